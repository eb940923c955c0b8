// The rows under their headings, and what the pointer and the keyboard do to them.
//
// The list itself keeps the focus and points at a row, as the editor's own lists do. Rows can then
// move between headings without the focus being lost.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ListedSession } from '../engine/rows';
import { rowId } from '../sessions/delta';
import type { Picture } from '../sessions/messages';
import type { Group } from '../states';
import { t } from '../text';
import { headingText } from '../words';
import { request } from './to-extension';
import { isMenuKey, placeAfter, showMenu, useFocusOf } from './list-behavior';
import { Peek } from './peek';
import { usePeek } from './peek-timing';
import { Row } from './row';

export function List({ groups, picture }: { groups: Group[]; picture: Picture }): JSX.Element {
  const { windowPid, activeTerminal } = picture;
  const list = useRef<HTMLDivElement>(null);
  const peek = usePeek(picture.showsPeek);
  const sessions = groups.flatMap((group) => group.sessions);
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

  function choose(id: string): void {
    setChosen(id);
    // The heading above the first row belongs in view too.
    if (sessions[0] && rowId(sessions[0]) === id) list.current?.scrollTo(0, 0);
    else document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
  }

  // With tmux, several rows can share the active terminal.
  const active = current && isActive(current) ? current : sessions.find(isActive);
  useLayoutEffect(() => {
    if (active) choose(rowId(active));
  }, [active?.terminal_pid]);

  useFocusOf(list);

  function open({ id, pid, host }: ListedSession): void {
    peek.hide();
    request({ kind: 'open', session: { id, pid, host } });
  }

  function move(to: number): void {
    const session = sessions[Math.max(0, Math.min(to, sessions.length - 1))];
    if (!session) return;
    choose(rowId(session));
    peek.hide();
    peek.showSoon(rowId(session));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || event.ctrlKey || event.altKey || event.metaKey) return;
    const target = placeAfter(event.key, position.current, list.current);
    if (target !== undefined) move(target);
    else if (event.key === 'Enter') open(current);
    else if (event.key === ' ') peek.toggle(rowId(current));
    else if (isMenuKey(event)) showMenu(rowId(current));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const sessionAt = ({ target }: Event): ListedSession | undefined =>
    find(target instanceof Element ? target.closest('.row')?.id : undefined);
  const peeked = find(peek.id);
  return (
    <>
      <div
        ref={list}
        class="list"
        role="listbox"
        tabIndex={0}
        aria-multiselectable={sessions.filter(isActive).length > 1}
        aria-label={t('view-sessions')}
        aria-activedescendant={currentId}
        onKeyDown={onKeyDown}
        onClick={(event) => {
          const session = sessionAt(event);
          // The second click of a double one would attach a second terminal.
          if (session && event.detail < 2) open(session);
        }}
        onPointerDown={(event) => {
          const session = sessionAt(event);
          if (session) setChosen(rowId(session));
        }}
        onPointerMove={(event) => {
          const session = sessionAt(event);
          peek.point(session && rowId(session));
        }}
        onPointerLeave={peek.leave}
        onWheel={peek.hide}
        onScroll={peek.scrolled}
      >
        {groups.flatMap(({ heading, sessions }) => [
          <div key={heading} class={`heading ${heading}`} aria-hidden="true">
            {headingText(heading)} <span class="count">{sessions.length}</span>
          </div>,
          ...sessions.map((session) => (
            <Row
              key={rowId(session)}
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
