// Whether the user can have seen the end of what they are to read. A page cannot tell that the editor
// covers it, so the manifest's key bindings see to that.

import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ReaderOrder } from '../../reader/messages';

/** A key or a click that was meant for what was shown before must not answer what has taken its place. */
const INERT_MS = 600;

interface Sight {
  /** The element has been in sight for long enough to take a click. */
  isReady: boolean;
  /** Acts on a key that was pressed at this time if the element had been in sight, or else pages towards it. */
  ifSeen: (pressedAt: number, act: () => void) => void;
}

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
    // The page may have been covered until it was given the focus.
    const startOver = ({ data }: MessageEvent<ReaderOrder>): void => {
      if (data.kind === 'focus') readyAt.current = Math.max(readyAt.current, Date.now() + INERT_MS);
    };
    if (element.current) observer.observe(element.current);
    window.addEventListener('message', startOver);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      window.removeEventListener('message', startOver);
    };
  }, []);

  function ifSeen(pressedAt: number, act: () => void): void {
    if (pressedAt >= readyAt.current) act();
    else if (readyAt.current === Infinity) window.scrollBy(0, window.innerHeight * 0.9);
  }

  return { isReady, ifSeen };
}
