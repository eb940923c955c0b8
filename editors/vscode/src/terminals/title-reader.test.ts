import { expect, test } from 'vitest';
import { TitleReader } from './title-reader';

test('the last title counts, wherever the output is cut', () => {
  const output = 'a\x1b]0;one\x07\x1b]9;4;3;0\x07b\x1b]2;two é\x1b\\\x1b]8;;link\x07c';
  for (let cut = 0; cut <= output.length; cut++) {
    const reader = new TitleReader();
    reader.take(output.slice(0, cut));
    reader.take(output.slice(cut));
    expect(reader.title).toBe('two é');
  }
});

test('a turning spinner is no change', () => {
  const reader = new TitleReader();
  const titles = ['⠙ app', '⠹ app', 'app', 'app'];
  const changes = titles.map((title) => reader.take(`\x1b]0;${title}\x07`));
  expect(changes).toEqual([true, false, true, false]);
});

test('a sequence that is never closed does not hide the next', () => {
  const reader = new TitleReader();
  reader.take(`\x1b]0;${'x'.repeat(5000)}`);
  reader.take('\x07');
  expect(reader.title).toBeNull();
  reader.take('\x1b]0;next\x07');
  expect(reader.title).toBe('next');
});
