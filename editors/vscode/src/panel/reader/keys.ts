// The keys that answer, whether they are pressed here or in the list.

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnswerKey, ReaderOrder } from '../../reader/messages';
import { answerKeyOf } from '../answer-keys';

/** A key or a click that was meant for what was shown before must not answer what has taken its place. */
const INERT_MS = 600;

/** Returns whether the component has been on show for long enough to take an answer. */
export function useAnswerKeys(onKey: (key: AnswerKey['key']) => void): boolean {
  const readyAt = useRef(Infinity);
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    readyAt.current = Date.now() + INERT_MS;
    const timer = setTimeout(setReady, INERT_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  useLayoutEffect(() => {
    const take = ({ key, at }: AnswerKey): void => {
      if (at >= readyAt.current) onKey(key);
    };
    const onOrder = ({ data }: MessageEvent<ReaderOrder>): void => {
      if (data.kind === 'key') take(data);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = answerKeyOf(event);
      if (!key) return;
      event.preventDefault();
      event.stopPropagation();
      take(key);
    };
    const stop = new AbortController();
    window.addEventListener('message', onOrder, { signal: stop.signal });
    window.addEventListener('keydown', onKeyDown, { signal: stop.signal, capture: true });
    return () => {
      stop.abort();
    };
  });
  return isReady;
}
