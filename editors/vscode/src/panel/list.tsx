// The rows under their headings, and what the pointer and the keyboard do to them.
//
// The list itself keeps the focus and points at a row, as the editor's own lists do. Rows can then
// move between headings without the focus being lost.

import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keyOf, type ListedSession } from '../engine/rows';
import { rowId } from '../sessions/delta';
import type { Order, Picture, ReaderInput } from '../sessions/messages';
import { t } from '../text';
import { answerKeyOf } from './answer-keys';
import {
  classes,
  isMenuKey,
  keyIn,
  placeAfter,
  showMenu,
  useFocusOf,
  within,
} from './list-behavior';
import { Peek } from './peek';
import { usePeek } from './peek-timing';
import { Row } from './row';
import { differences, type Section } from './sections';
import { request } from './to-extension';

interface Props {
  sections: Section[];
  picture: Picture;
  list: RefObject<HTMLDivElement | null>;
  /** The user has started to type a filter. */
  onType: (letter: string) => void;
}

function tellReader(input: ReaderInput): void {
  request({ kind: 'reader', input });
}

function isWaiting({ state, muted }: ListedSession): boolean {
  return state === 'needs_you' && !muted;
}

export function List({ sections, picture, list, onType }: Props): JSX.Element {
  const { windowPid, activeTerminal } = picture;
  const peek = usePeek(picture.showsPeek);
  const sessions = sections.flatMap((section) => section.sessions);
  const find = (id: string | undefined): ListedSession | undefined =>
    sessions.find((it) => rowId(it) === id);
  const isActive = (it: ListedSession): boolean =>
    it.window_pid === windowPid && it.terminal_pid !== null && it.terminal_pid === activeTerminal;

  const [chosen, setChosen] = useState<string>();
  const position = useRef(0);
  // When the chosen row has gone, the one that has taken its place is next.
  const current = find(chosen) ?? sessions[Math.min(position.current, sessions.length - 1)];
  const currentId = current && rowId(current);
  position.current = current ? sessions.indexOf(current) : 0;
  if (currentId !== chosen) setChosen(currentId);

  function reveal(session: ListedSession): void {
    // The heading above the first row belongs in view too.
    if (session === sessions[0]) list.current?.scrollTo(0, 0);
    else document.getElementById(rowId(session))?.scrollIntoView({ block: 'nearest' });
  }

  function choose(session: ListedSession): void {
    setChosen(rowId(session));
    reveal(session);
    tellReader({ action: 'follow', row: session.rowId });
  }

  // With tmux, several rows can share the active terminal.
  const active = current && isActive(current) ? current : sessions.find(isActive);
  useLayoutEffect(() => {
    if (!active) return;
    setChosen(rowId(active));
    // The sessions that need the user stay in sight.
    if (!sessions.some(isWaiting)) reveal(active);
  }, [active?.terminal_pid]);

  /** A key that answers waits here until the editor has passed it back. */
  const heldKey = useRef<ReaderInput | null>(null);

  function passKey(isCovered: boolean): void {
    const input = heldKey.current;
    heldKey.current = null;
    if (input) read(isCovered ? { action: 'enter', row: input.row } : input);
  }

  useEffect(() => {
    const onOrder = ({ data }: MessageEvent<Order>): void => {
      if (data.kind === 'passKey') passKey(data.isCovered);
      if (data.kind !== 'moveOn') return;
      const others = sessions.filter((it) => it.rowId !== data.from && !it.muted);
      const next = others.find(isWaiting) ?? others.find(({ state }) => state === 'unseen');
      if (next) choose(next);
    };
    window.addEventListener('message', onOrder);
    return () => {
      window.removeEventListener('message', onOrder);
    };
  });

  useFocusOf(list);

  /** One whose agent has exited has no terminal to go to. */
  function open(session: ListedSession): void {
    peek.hide();
    if (session.ended_at === null) request({ kind: 'open', session: keyOf(session) });
    else tellReader({ action: 'open', row: session.rowId });
  }

  function read(input: ReaderInput): void {
    peek.hide();
    tellReader(input);
  }

  function move(to: number): void {
    const session = sessions[Math.max(0, Math.min(to, sessions.length - 1))];
    if (!session) return;
    choose(session);
    peek.hide();
    if (!picture.isReaderOpen) peek.showSoon(rowId(session));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!current) return;
    const row = current.rowId;
    const answerKey = answerKeyOf(event);
    const target = placeAfter(event.key, position.current, list.current);
    if (answerKey && typeof answerKey.key !== 'number') {
      heldKey.current = { action: 'key', row, key: answerKey };
      event.preventDefault();
      return;
    }
    if (answerKey) read({ action: 'key', row, key: answerKey });
    else if (event.ctrlKey || event.altKey || event.metaKey) return;
    else if (target !== undefined) move(target);
    else if (event.key === 'Enter') open(current);
    else if (event.key === ' ') read({ action: 'open', row });
    else if (keyIn(event) === 'ArrowRight') read({ action: 'enter', row });
    else if (isMenuKey(event)) showMenu(rowId(current));
    else if (event.key.length === 1) onType(event.key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const sessionAt = (event: Event): ListedSession | undefined => find(within(event, '.row')?.id);
  const peeked = find(peek.id);
  const different = differences(sessions, picture.isByProject);
  return (
    <>
      <div
        ref={list}
        class={classes('list', picture.alwaysShowsModel && 'keeps-model')}
        role="listbox"
        tabIndex={0}
        aria-multiselectable={sessions.filter(isActive).length > 1}
        aria-label={t('view-sessions')}
        aria-activedescendant={currentId}
        onKeyDown={onKeyDown}
        onFocus={() => {
          request({ kind: 'focus', hasFocus: true });
        }}
        onBlur={() => {
          heldKey.current = null;
          request({ kind: 'focus', hasFocus: false });
        }}
        onClick={(event) => {
          const session = sessionAt(event);
          // The second click of a double one would attach a second terminal.
          if (!session || event.detail > 1) return;
          if (within(event, '.resume')) request({ kind: 'resume', session: keyOf(session) });
          else if (within(event, '.headline')) read({ action: 'open', row: session.rowId });
          else open(session);
        }}
        onPointerDown={(event) => {
          const session = sessionAt(event);
          if (!session) return;
          setChosen(rowId(session));
          tellReader({ action: 'follow', row: session.rowId });
        }}
        onPointerMove={(event) => {
          const session = sessionAt(event);
          // The pointer never has to reach this peek.
          peek.point(session && rowId(session), 0);
        }}
        onPointerLeave={peek.leave}
        onWheel={peek.hide}
        onScroll={peek.scrolled}
      >
        {sections.flatMap(({ kind, title, sessions }) => [
          <div key={`${kind} ${title}`} class={`heading ${kind}`} aria-hidden="true">
            <bdi>{title}</bdi> <span class="count">{sessions.length}</span>
          </div>,
          ...sessions.map((session) => (
            <Row
              key={rowId(session)}
              {...different}
              session={session}
              windowPid={windowPid}
              isActive={isActive(session)}
              isCurrent={session === current}
              hasTooltip={!picture.showsPeek}
              isPeeked={session === peeked}
            />
          )),
        ])}
      </div>
      {peeked && <Peek session={peeked} controls={peek} />}
    </>
  );
}
