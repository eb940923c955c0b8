import { expect, test } from 'vitest';
import { EditorArea } from './editor-area';

const terminals = [
  { pid: 1, name: 'claude' },
  { pid: 2, name: 'claude' },
  { pid: 3, name: 'bash' },
];

function after(area: EditorArea, labels: string[], active?: number) {
  area.settle({ terminals, labels, active });
  return [...area.suspects({ terminals, labels, active })];
}

test('of two terminals with one name, only the one that moved is there', () => {
  const area = new EditorArea([]);
  expect(after(area, [], 2)).toEqual([]);
  expect(after(area, ['claude'], 2)).toEqual([2]);
  expect(after(area, ['claude'], 1)).toEqual([2]);
  expect(after(area, ['claude', 'claude'], 1)).toEqual([1, 2]);
  expect(after(area, ['claude'], 2)).toEqual([1]);
  expect(after(area, [], 1)).toEqual([]);
});

test('where the evidence does not decide, all of that name are suspect', () => {
  expect(after(new EditorArea([]), ['claude'], 3)).toEqual([1, 2]);
  expect(after(new EditorArea([]), ['bash'])).toEqual([3]);
});

test('what was known outlasts a reload, through which the tabs come before the terminals', () => {
  const area = new EditorArea([2]);
  area.settle({ terminals: [], labels: [], active: undefined });
  expect(after(area, ['claude'], 1)).toEqual([2]);
});
