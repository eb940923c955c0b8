import { expect, test } from 'vitest';
import { hasVisibleText } from './visible-text';

test.each([
  ['\x1b(B\x0f\x1b[?2004h\x1b[<u\x1b[>5u\x1b[>4;2m\x1b[?1006h\x1b[H\r\x1b[2C\x1b[K', false],
  ['\x1b]0;A title\x07\x1b]104;255\x1b\\\x1b[7m \x1b[27m\x1b[0 q\x1b7', false],
  ['\x1bP+q544e\x1b\\', false],
  ['\x1b[2C\x1b[12Bx\x1b[7m \x1b[27m', true],
  ['\x1b]0;A title\x07é', true],
])('%j draws text: %s', (output, expected) => {
  expect(hasVisibleText(output)).toBe(expected);
});
