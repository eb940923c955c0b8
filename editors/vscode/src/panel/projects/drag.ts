// Dragging a row with the pointer.

import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Line } from './layout';

/** A press that moves by fewer pixels than this is a click. */
const DRAG_THRESHOLD = 5;
/** The list scrolls while the pointer is within this many pixels of its edge. */
const EDGE = 24;
const SCROLL_MS = 30;

interface Drag {
  id: string;
  /** Where the row is drawn. */
  top: number;
}

interface DragControls {
  drag: Drag | undefined;
  press: (event: PointerEvent, line: Line) => void;
  /** The browser ends a drag with a click, which must not open the project. */
  hasDragged: () => boolean;
}

export function useDrag(list: RefObject<HTMLElement | null>, onDrop: () => void): DragControls {
  const [drag, setDrag] = useState<Drag>();
  const gesture = useRef({ stop: new AbortController(), hasDragged: false, onDrop });
  gesture.current.onDrop = onDrop;
  useEffect(
    () => () => {
      gesture.current.stop.abort();
    },
    [],
  );

  function press(start: PointerEvent, { id, top }: Line): void {
    const element = list.current;
    const own = gesture.current;
    own.stop.abort();
    own.stop = new AbortController();
    own.hasDragged = false;
    if (!element || start.button !== 0 || start.pointerType === 'touch') return;
    const offset = start.clientY + element.scrollTop - top;
    let y = start.clientY;

    const moveRow = (): void => {
      if (own.hasDragged) setDrag({ id, top: y + element.scrollTop - offset });
    };
    const scrolling = setInterval(() => {
      const edges = element.getBoundingClientRect();
      const beyond = Math.min(0, y - edges.top - EDGE) + Math.max(0, y - edges.bottom + EDGE);
      if (own.hasDragged) element.scrollBy(0, beyond / 2);
    }, SCROLL_MS);
    const end = (): void => {
      own.stop.abort();
    };
    const onMove = (event: PointerEvent): void => {
      y = event.clientY;
      own.hasDragged ||= Math.abs(y - start.clientY) > DRAG_THRESHOLD;
      if (own.hasDragged) element.setPointerCapture(event.pointerId);
      if (event.buttons === 0) end();
      else moveRow();
    };
    const onUp = (): void => {
      if (own.hasDragged) own.onDrop();
      end();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      end();
    };
    const options = { capture: true, signal: own.stop.signal };
    own.stop.signal.addEventListener('abort', () => {
      clearInterval(scrolling);
      setDrag(undefined);
    });
    window.addEventListener('pointermove', onMove, options);
    window.addEventListener('pointerup', onUp, options);
    window.addEventListener('pointercancel', end, options);
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('scroll', moveRow, options);
  }

  function hasDragged(): boolean {
    const has = gesture.current.hasDragged;
    gesture.current.hasDragged = false;
    return has;
  }

  return { drag, press, hasDragged };
}
