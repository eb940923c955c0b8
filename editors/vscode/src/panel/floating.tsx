// The box of a peek, beside its row.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { request } from './to-extension';
import type { PeekControls } from './peek-timing';

const MARGIN = 4;

interface Props {
  /** The id of its row. */
  row: string;
  kind?: string;
  controls: PeekControls;
  children: ComponentChildren;
}

export function Floating({ row, kind = '', controls, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ row: string; rect: DOMRect | undefined }>(null);
  useLayoutEffect(() => {
    // It stays where it opened, even if its row moves: the pointer may be on it.
    if (anchor.current?.row !== row) {
      anchor.current = { row, rect: document.getElementById(row)?.getBoundingClientRect() };
    }
    if (box.current && anchor.current.rect) place(box.current, anchor.current.rect);
  });
  useEffect(() => {
    request({ kind: 'peek', isOpen: true });
    return () => {
      request({ kind: 'peek', isOpen: false });
    };
  }, []);
  return (
    <div
      ref={box}
      id="peek"
      class={`peek ${kind}`}
      role="tooltip"
      onPointerEnter={controls.stay}
      onPointerLeave={controls.leave}
    >
      {children}
    </div>
  );
}

/** Below the row, else above it, else as low as fits. */
function place(box: HTMLElement, row: DOMRect): void {
  const height = box.offsetHeight;
  const lowest = window.innerHeight - MARGIN - height;
  const fitting = [row.bottom, row.top - height].find((top) => top >= MARGIN && top <= lowest);
  box.style.top = `${fitting ?? Math.max(MARGIN, lowest)}px`;
}
