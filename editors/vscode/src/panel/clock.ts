// The engine's time, which in a remote window is not this page's.

import { useEffect, useReducer } from 'preact/hooks';

let skew = 0;

export function setClock(now: number): void {
  // Less than this is the message's own delay, and would make ages stutter.
  if (Math.abs(now - Date.now() - skew) > 2000) skew = now - Date.now();
}

/** The time now. The component is drawn again whenever the age of `since` changes, if it is given. */
export function useNow(since: string | null): number {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const now = Date.now() + skew;
  useEffect(() => {
    if (!since) return undefined;
    const age = Math.max(0, now - Date.parse(since));
    const unit = age < 60_000 ? 1000 : 60_000;
    // On a whole second, so that all rows tick in one frame.
    const due = Math.ceil((now + unit - (age % unit)) / 1000) * 1000;
    const timer = setTimeout(redraw, due - now);
    return () => {
      clearTimeout(timer);
    };
  });
  return now;
}
