// The projects under their headings, and what the pointer and the keyboard do to them.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ProjectListing } from '../../generated/protocol';
import type { ProjectsPicture } from '../../projects/messages';
import { t } from '../../text';
import { request } from '../to-extension';
import { useCurrent, useViewport } from '../lines';
import {
  classes,
  isMenuKey,
  keyIn,
  placeAfter,
  showMenu,
  useFocusOf,
  within,
} from '../list-behavior';
import { usePeek } from '../peek-timing';
import { useDrag } from './drag';
import { idOf, layOut, type Line, rowAt, type Move, withMove } from './layout';
import { ProjectPeek } from './peek';
import { Heading, Row } from './row';

interface Props {
  picture: ProjectsPicture;
  listing: ProjectListing;
}

export function Tree({ picture, listing }: Props): JSX.Element {
  const { folded, own } = picture;
  const list = useRef<HTMLDivElement>(null);
  const peek = usePeek(picture.showsPeek);
  const { isInView, reveal, setScrolled, width } = useViewport(list);
  useFocusOf(list);

  // A move is drawn at once, and gives way to the engine's order when that has the outcome.
  const [asked, setAsked] = useState<Move & { id: number }>();
  const pending = asked?.id === picture.answeredMove ? undefined : asked;
  const projects = withMove(listing.projects, pending);
  const resting = layOut(projects, folded);
  const { drag, press, hasDragged } = useDrag(list, () => {
    move(held, target);
  });
  const held = resting.find(({ id }) => id === drag?.id);
  const target = drag && held && rowAt(resting, held.group, drag.top + held.height / 2);
  const lines = drag ? layOut(withMove(projects, moveOf(held, target)), folded) : resting;

  const first = lines.findIndex(({ project }) => project?.path === own);
  const { current, at, setChosen, choose } = useCurrent(lines, Math.max(0, first), reveal, peek);

  const canMove = (line: Line): boolean =>
    line.project?.repository === null &&
    !pending &&
    (line.group === 'open' || listing.sort !== 'desktop');

  function move(line: Line | undefined, onto: Line | undefined): void {
    const wanted = moveOf(line, onto);
    if (!wanted || !onto) return;
    const id = Date.now();
    setAsked({ ...wanted, id });
    request({ kind: 'move', id, ...wanted });
    reveal(onto);
  }

  function open({ project, group }: Line): void {
    peek.hide();
    if (project) request({ kind: 'go', path: project.path });
    else request({ kind: 'fold', group, isFolded: !folded.includes(group) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || drag || event.ctrlKey || event.metaKey) return;
    const key = keyIn(event);
    const place = placeAfter(key, at, list.current);
    if (event.altKey) {
      if (key !== 'ArrowUp' && key !== 'ArrowDown') return;
      peek.hide();
      const movable = lines.filter(({ project }) => !project?.repository);
      const neighbour = movable[movable.indexOf(current) + (key === 'ArrowUp' ? -1 : 1)];
      if (!pending && !current.project?.repository) move(current, neighbour);
    } else if (place !== undefined) choose(place);
    else if (key === 'Enter' || (key === ' ' && !current.project)) open(current);
    else if (key === ' ') peek.toggle(current.id);
    else if (isMenuKey(event)) showMenu(current.id);
    else if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    else if (!current.project)
      request({ kind: 'fold', group: current.group, isFolded: key === 'ArrowLeft' });
    else if (key === 'ArrowLeft') {
      const { repository } = current.project;
      choose(lines.findIndex(({ id }) => id === (repository ? idOf(repository) : current.group)));
    }
    event.preventDefault();
    event.stopPropagation();
  }

  function lineAt(event: Event): Line | undefined {
    const element = within(event, '[role=treeitem]');
    return lines.find(({ id }) => id === element?.id);
  }

  function onClick(event: MouseEvent): void {
    const line = lineAt(event);
    if (hasDragged() || !line) return;
    // The second click of a double one would open a second window.
    if (line.project && event.detail > 1) return;
    if (line.project && within(event, '.action'))
      request({ kind: 'openInNewWindow', path: line.project.path });
    else open(line);
  }

  const drawn = lines.filter((line) => isInView(line) || line === current || line.id === drag?.id);
  const owned = drawn.map(({ id }) => id).join(' ');
  // An element that changes its place among its siblings would jump instead of sliding.
  drawn.sort((a, b) => (a.id < b.id ? -1 : 1));
  const zone = lines.find(({ id }) => id === drag?.id);
  const last = lines.at(-1);
  const peeked = drag ? undefined : lines.find(({ id }) => id === peek.id);
  const [spoken, setSpoken] = useState('');
  const moved = lines.find(({ project }) => project && project.path === asked?.path);
  useEffect(() => {
    if (pending || !moved?.project || moved.project.moving) return;
    setSpoken(
      t('move-announced', { name: moved.project.name, number: moved.number, count: moved.count }),
    );
    setAsked(undefined);
  });
  return (
    <>
      <div
        ref={list}
        class={classes('list', drag && 'dragging')}
        role="tree"
        tabIndex={0}
        aria-label={t('view-projects')}
        aria-owns={owned}
        aria-activedescendant={current?.id}
        onKeyDown={onKeyDown}
        onClick={onClick}
        onPointerDown={(event) => {
          const line = lineAt(event);
          hasDragged();
          if (line) setChosen(line.id);
          if (line && canMove(line)) press(event, line);
        }}
        onPointerMove={(event) => {
          peek.point(event.buttons === 0 ? lineAt(event)?.id : undefined);
        }}
        onPointerLeave={peek.leave}
        onWheel={peek.hide}
        onScroll={({ currentTarget }) => {
          setScrolled(currentTarget.scrollTop);
          peek.scrolled();
        }}
      >
        <div class="lines" role="none" style={{ height: `${last ? last.top + last.height : 0}px` }}>
          {zone && (
            <div class="zone" style={{ top: `${zone.top}px`, height: `${zone.height}px` }} />
          )}
          {drawn.map((line) =>
            line.project ? (
              <Row
                key={line.id}
                line={line}
                project={line.project}
                width={width}
                heldAt={line.id === drag?.id ? drag.top : undefined}
                isOwn={line.project.path === own}
                isCurrent={line === current}
                isMoving={line.project.moving || line.project.path === pending?.path}
                isPeeked={line === peeked}
                hasTooltip={!picture.showsPeek}
              />
            ) : (
              <Heading
                key={line.id}
                line={line}
                isFolded={folded.includes(line.group)}
                isCurrent={line === current}
              />
            ),
          )}
        </div>
      </div>
      {peeked?.project && <ProjectPeek row={peeked.id} project={peeked.project} controls={peek} />}
      <p class="spoken" role="status">
        {spoken}
      </p>
    </>
  );
}

function moveOf(line: Line | undefined, onto: Line | undefined): Move | undefined {
  if (!line?.project || !onto?.project || line.group !== onto.group || line.id === onto.id)
    return undefined;
  return { path: line.project.path, onto: onto.project.path };
}
