// The keys that answer, whether they are pressed here or in the list.

import { useLayoutEffect } from 'preact/hooks';
import type { AnswerKey, ReaderOrder } from '../../reader/messages';
import { answerKeyOf } from '../answer-keys';

export function useAnswerKeys(onKey: (key: AnswerKey) => void): void {
  useLayoutEffect(() => {
    const onOrder = ({ data }: MessageEvent<ReaderOrder>): void => {
      if (data.kind === 'key') onKey(data);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = answerKeyOf(event);
      if (!key) return;
      event.preventDefault();
      event.stopPropagation();
      onKey(key);
    };
    const stop = new AbortController();
    window.addEventListener('message', onOrder, { signal: stop.signal });
    window.addEventListener('keydown', onKeyDown, { signal: stop.signal, capture: true });
    return () => {
      stop.abort();
    };
  });
}
