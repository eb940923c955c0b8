import { expect, test } from 'vitest';
import { type Ending, RefusalDetector } from './refusal';

const unstarted = (code: string): Ending => ({
  kind: 'unstarted',
  error: Object.assign(new Error('spawn'), { code }),
});
const exited = (code: number | null, signal: string | null = null): Ending => ({
  kind: 'exited',
  code,
  signal,
  lastWords: 'last words',
});
const judge = (ending: Ending) => new RefusalDetector().judge(ending, 'bin', false);

test('a binary that cannot be spawned is refused, unless that may pass', () => {
  expect(judge(unstarted('UNKNOWN'))).toEqual({ kind: 'error', cause: 'bin: UNKNOWN' });
  expect(judge(exited(126))).toEqual({ kind: 'error', cause: 'last words' });
  expect(judge(unstarted('EMFILE'))).toBeUndefined();
  expect(judge(exited(1))).toBeUndefined();
  expect(judge({ kind: 'dropped' })).toBeUndefined();
});

test('only kills in a row, each before any answer, are a refusal', () => {
  const detector = new RefusalDetector();
  const kill = (wasGreeted: boolean) => detector.judge(exited(null, 'SIGKILL'), 'bin', wasGreeted);
  const judged = [false, false, true, false, false, false].map((it) => kill(it)?.kind);
  expect(judged).toEqual([undefined, undefined, undefined, undefined, undefined, 'killed']);
});

test('a missing binary is refused only if it has never run', () => {
  expect(judge(unstarted('ENOENT'))).toEqual({ kind: 'error', cause: 'bin: ENOENT' });
  const detector = new RefusalDetector();
  detector.judge(exited(0), 'bin', true);
  expect(detector.judge(unstarted('ENOENT'), 'bin', false)).toBeUndefined();
});
