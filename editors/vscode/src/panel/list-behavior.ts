// What each of the views' lists does as the editor's own lists do.

import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';

export const ROW_HEIGHT = 22;

/** The list takes the focus when its view gets it. */
export function useFocusOf(list: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const takeFocus = (): void => {
      if (document.activeElement === document.body) list.current?.focus({ preventScroll: true });
    };
    if (document.hasFocus()) takeFocus();
    window.addEventListener('focus', takeFocus);
    return () => {
      window.removeEventListener('focus', takeFocus);
    };
  }, []);
}

/** The place that a key goes to from `at`, which may be beyond an end. */
export function placeAfter(key: string, at: number, list: HTMLElement | null): number | undefined {
  const page = Math.max(1, Math.floor((list?.clientHeight ?? 0) / ROW_HEIGHT) - 2);
  const places: Record<string, number> = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    PageUp: at - page,
    PageDown: at + page,
    Home: 0,
    End: Infinity,
  };
  return places[key];
}

const MIRRORED: Record<string, string> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

/** The key as a page that runs from left to right would mean it. */
export function keyIn({ key }: KeyboardEvent): string {
  return (document.dir === 'rtl' ? MIRRORED[key] : undefined) ?? key;
}

export function isMenuKey({ key, shiftKey }: KeyboardEvent): boolean {
  return key === 'ContextMenu' || (key === 'F10' && shiftKey);
}

/** The editor shows its menu for the element that the event comes from. */
export function showMenu(id: string): void {
  const row = document.getElementById(id);
  row?.scrollIntoView({ block: 'nearest' });
  const { left = 0, right = 0, bottom = 0 } = row?.getBoundingClientRect() ?? {};
  const clientX = document.dir === 'rtl' ? right - 36 : left + 36;
  const init = { bubbles: true, cancelable: true, clientX, clientY: bottom };
  row?.dispatchEvent(new MouseEvent('contextmenu', init));
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** The element of this kind that an event has happened in. */
export function within({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}
