// A list whose lines are placed by numbers, so that only those in view need to exist.

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PeekControls } from './peek-timing';

/** Lines exist this far beyond the part that is in view. */
const OVERHANG = 200;

export interface Placed {
  /** Of its element. */
  id: string;
  top: number;
  height: number;
}

interface Viewport {
  width: number;
  isInView: (line: Placed) => boolean;
  reveal: (line: Placed) => void;
  setScrolled: (top: number) => void;
}

export function useViewport(list: RefObject<HTMLElement | null>): Viewport {
  const [scrolled, setScrolled] = useState(0);
  const [[width, height], setSize] = useState<[number, number]>([
    window.innerWidth,
    window.innerHeight,
  ]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      setSize([list.current?.clientWidth ?? 0, list.current?.clientHeight ?? 0]);
    });
    if (list.current) observer.observe(list.current);
    return () => {
      observer.disconnect();
    };
  }, []);
  return {
    width,
    isInView: (line) =>
      line.top + line.height > scrolled - OVERHANG && line.top < scrolled + height + OVERHANG,
    reveal: ({ top, height: own }) => {
      const now = list.current?.scrollTop ?? 0;
      list.current?.scrollTo(0, Math.max(Math.min(now, top), top + own - height));
    },
    setScrolled,
  };
}

interface Current<Line> {
  current: Line | undefined;
  /** Its place among the lines. */
  at: number;
  setChosen: (id: string | undefined) => void;
  /** Moves to this place, or as near as there is a line. */
  choose: (to: number) => void;
}

/** The line that the keyboard points at. When it has gone, the one that has taken its place is next. */
export function useCurrent<Line extends Placed>(
  lines: Line[],
  first: number,
  reveal: Viewport['reveal'],
  peek: PeekControls,
): Current<Line> {
  const [chosen, setChosen] = useState<string>();
  const position = useRef(first);
  const current =
    lines.find(({ id }) => id === chosen) ?? lines[Math.min(position.current, lines.length - 1)];
  position.current = current ? lines.indexOf(current) : 0;
  if (current?.id !== chosen) setChosen(current?.id);

  function choose(to: number): void {
    const line = lines[Math.max(0, Math.min(to, lines.length - 1))];
    if (!line) return;
    setChosen(line.id);
    reveal(line);
    peek.hide();
    peek.showSoon(line.id);
  }
  return { current, at: position.current, setChosen, choose };
}
