import { expect, test } from 'vitest';
import { PALETTE } from '../generated/protocol';
import { layer } from './layer';

const [first = '', second = ''] = PALETTE;

test("the user's colours come back, whatever was laid over them", () => {
  const own = { a: '#111111', b: '#222222', '[Some Theme]': { a: '#333333' } };
  const warm = layer(own, {}, { a: `${first}4d`, c: first });
  expect(warm.colors).toEqual({ ...own, a: `${first}4d`, c: first });
  const hot = layer(warm.colors, warm.covered, { b: second });
  expect(hot.colors).toEqual({ ...own, b: second });
  expect(JSON.stringify(layer(hot.colors, hot.covered, {}).colors)).toBe(JSON.stringify(own));
});

test('a colour that the user sets meanwhile is the one that is kept', () => {
  const warm = layer({ a: '#111111' }, {}, { a: first, b: first });
  const edited = { a: '#444444', b: '#555555', c: '#666666' };
  expect(layer(edited, warm.covered, {}).colors).toEqual(edited);
  const hot = layer(edited, warm.covered, { a: second, b: second });
  expect(layer(hot.colors, hot.covered, {}).colors).toEqual(edited);
});

test("ours are never taken for the user's, even with no record of them", () => {
  const hot = layer({ a: `${first}a6`, b: '#222222' }, {}, { a: second });
  expect(layer(hot.colors, hot.covered, {}).colors).toEqual({ b: '#222222' });
});
