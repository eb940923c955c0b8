// When the peek comes and goes.

import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Order } from '../sessions/messages';

const DWELL_MS = 500;
/** Long enough for the pointer to cross from a row to its peek. */
const GRACE_MS = 200;

export interface PeekControls {
  showSoon: (id: string) => void;
  toggle: (id: string) => void;
  hide: () => void;
  /** The pointer has moved, over this row or over none. Another row's peek stays for `graceMs`. */
  point: (id: string | undefined, graceMs?: number) => void;
  /** The pointer has reached the peek. */
  stay: () => void;
  leave: () => void;
  scrolled: () => void;
}

/** `id` is that of the row whose peek is open. */
export function usePeek(isOn: boolean): PeekControls & { id: string | undefined } {
  const [id, setId] = useState<string>();
  const controls = useMemo(() => createControls(setId), []);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // The editor would send a `closePeek` of its own, late enough to close the next peek.
      if (document.getElementById('peek')) event.stopPropagation();
      controls.hide();
    };
    const onOrder = ({ data }: MessageEvent<Order>): void => {
      if (data.kind === 'closePeek') controls.hide();
    };
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('message', onOrder, options);
    for (const event of ['click', 'contextmenu', 'resize', 'blur']) {
      window.addEventListener(event, controls.hide, options);
    }
    return () => {
      stop.abort();
    };
  }, []);
  return { ...controls, id: isOn ? id : undefined };
}

function createControls(setId: (id: string | undefined) => void): PeekControls {
  let shown: string | undefined;
  let pointed: string | undefined;
  let showing: number | undefined;
  let hiding: number | undefined;
  /** Where the peek's row was on the screen, as far as the user has put it there. */
  let top: number | undefined;
  const topOf = (id: string | undefined): number | undefined =>
    id ? document.getElementById(id)?.getBoundingClientRect().top : undefined;

  function show(id: string | undefined): void {
    clearTimeout(showing);
    clearTimeout(hiding);
    shown = id;
    top = topOf(id);
    setId(id);
  }

  function showSoon(id: string): void {
    clearTimeout(showing);
    showing = setTimeout(show, DWELL_MS, id);
  }

  function point(id: string | undefined, graceMs = GRACE_MS): void {
    if (id === pointed) return;
    pointed = id;
    clearTimeout(showing);
    clearTimeout(hiding);
    if (id !== undefined && id === shown) return;
    hiding = setTimeout(() => {
      shown = undefined;
      setId(undefined);
    }, graceMs);
    if (id) showSoon(id);
  }

  return {
    showSoon,
    point,
    toggle: (id) => {
      show(shown === id ? undefined : id);
    },
    hide: () => {
      show(undefined);
    },
    stay: () => {
      point(shown);
    },
    leave: () => {
      point(undefined);
    },
    // The browser also scrolls by itself, to keep rows in place when others come and go above them.
    scrolled: () => {
      if (shown && Math.abs((topOf(shown) ?? 0) - (top ?? 0)) > 1) show(undefined);
    },
  };
}
