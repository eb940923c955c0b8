// The keys that answer, whether they are pressed here or in the list, and when they may.

import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnswerKey, ReaderOrder } from '../../reader/messages';
import { answerKeyOf } from '../answer-keys';

/** A key or a click that was meant for what was shown before must not answer what has taken its place. */
const INERT_MS = 600;

interface Sight {
  /** The element has been in sight for long enough to take a click. */
  isReady: boolean;
  /** The same, for a key that was pressed at this time. */
  wasReadyAt: (time: number) => boolean;
}

/** An element is out of sight if it is scrolled away, and also if the editor has hidden the page. */
export function useSight(element: RefObject<HTMLElement | null>): Sight {
  const readyAt = useRef(Infinity);
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    const observer = new IntersectionObserver((entries) => {
      const isInSight = entries.at(-1)?.isIntersecting === true;
      readyAt.current = isInSight ? Date.now() + INERT_MS : Infinity;
      clearTimeout(timer);
      if (isInSight) timer = setTimeout(setReady, INERT_MS, true);
      else setReady(false);
    });
    if (element.current) observer.observe(element.current);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, []);
  return { isReady, wasReadyAt: (time) => time >= readyAt.current };
}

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

export function pageDown(): void {
  window.scrollBy(0, window.innerHeight * 0.9);
}
