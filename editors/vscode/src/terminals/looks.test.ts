import { beforeEach, expect, test, vi } from 'vitest';
import { LookDetector } from './looks';

beforeEach(() => {
  vi.useFakeTimers();
});

function rig() {
  const a = { name: 'a' };
  const b = { name: 'b' };
  const c = { name: 'c' };
  const window = { terminals: [a, b, c], activeTerminal: a };
  const looks: string[] = [];
  const detector = new LookDetector(window, ({ name }) => looks.push(name));
  const settled = () => {
    vi.advanceTimersByTime(10_000);
    return looks;
  };
  return { a, b, c, window, detector, settled };
}

test('selecting another tab is a look', () => {
  const { b, detector, settled } = rig();
  settled();
  detector.activated(b);
  expect(settled()).toEqual(['b']);
});

test('a terminal that is activated while it is restored was not looked at', () => {
  const { b, c, detector, settled } = rig();
  detector.activated(b);
  settled();
  c.name = '';
  detector.activated(c);
  expect(settled()).toEqual([]);
});

test('the neighbour of a terminal that closes was not looked at', () => {
  const { b, c, window, detector, settled } = rig();
  settled();
  detector.activated(b);
  window.terminals = [b, c];
  expect(settled()).toEqual([]);
});

test('a tab that is only passed through was not looked at', () => {
  const { b, c, detector, settled } = rig();
  settled();
  detector.activated(b);
  detector.activated(c);
  expect(settled()).toEqual(['c']);
});

test('going from a file to a terminal in the editor area is a look, unless the file closed', () => {
  const { detector, settled } = rig();
  const change = (tabCount: number, terminalIsActive: boolean) => {
    detector.editorsChanged({ tabCount, terminalIsActive });
  };
  change(2, false);
  settled();
  change(2, true);
  expect(settled()).toEqual(['a']);
  change(2, false);
  change(2, true);
  change(1, true);
  expect(settled()).toEqual(['a']);
});

test('a terminal that Bellboard shows was not looked at, but the next selection of it is', () => {
  const { a, b, detector, settled } = rig();
  detector.editorsChanged({ tabCount: 2, terminalIsActive: false });
  settled();
  detector.willShow(b);
  detector.activated(b);
  detector.editorsChanged({ tabCount: 2, terminalIsActive: true });
  expect(settled()).toEqual([]);
  detector.activated(a);
  detector.activated(b);
  expect(settled()).toEqual(['b']);
});
