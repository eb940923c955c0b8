// The pull requests under their headings, and what the pointer and the keyboard do to them.

import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { PullListing } from '../../generated/protocol';
import { type PullsPicture, REPOSITORY_COMMANDS, ROW_COMMANDS } from '../../pulls/messages';
import { t } from '../../text';
import { request } from '../to-extension';
import { useCurrent, useViewport } from '../lines';
import { isMenuKey, keyIn, placeAfter, showMenu, useFocusOf, within } from '../list-behavior';
import { usePeek } from '../peek-timing';
import { Heading } from './heading';
import { type HeadingLine, layOut, type Line } from './layout';
import { PullPeek } from './peek';
import { Row } from './row';

interface Props {
  picture: PullsPicture;
  listing: PullListing;
}

export function Tree({ picture: { folds, showsPeek }, listing }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const peek = usePeek(showsPeek);
  const { isInView, reveal, setScrolled, width } = useViewport(list);
  const lines = useMemo(() => layOut(listing, folds), [listing, folds]);
  const { current, at, setChosen, choose } = useCurrent(lines, 0, reveal, peek);
  useFocusOf(list);

  function fold({ key }: HeadingLine, isFolded: boolean): void {
    request({ kind: 'foldPulls', key, isFolded });
  }

  /** `named` is the command of the button that has been clicked. */
  function open(line: Line, named?: string | null): void {
    peek.hide();
    if (line.kind === 'pull') {
      const command = ROW_COMMANDS.find((it) => it === named) ?? 'openPull';
      request({ kind: 'run', command, pull: line.pull.id });
      return;
    }
    const command = REPOSITORY_COMMANDS.find((it) => it === named);
    if (command) request({ kind: 'runOnRepository', command, repository: line.repository.name });
    else fold(line, !line.isFolded);
  }

  function goIn(line: Line): void {
    if (line.kind === 'pull') return;
    if (line.isFolded) fold(line, false);
    else choose(at + 1);
  }

  function goOut(line: Line): void {
    if (line.kind !== 'pull' && !line.isFolded) fold(line, true);
    else if (line.parent) choose(lines.indexOf(line.parent));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyIn(event);
    const place = placeAfter(key, at, list.current);
    if (place !== undefined) choose(place);
    else if (key === 'Enter' || (key === ' ' && current.kind !== 'pull')) open(current);
    else if (key === ' ') peek.toggle(current.id);
    else if (isMenuKey(event)) showMenu(current.id);
    else if (key === 'ArrowRight') goIn(current);
    else if (key === 'ArrowLeft') goOut(current);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function lineAt(event: Event): Line | undefined {
    const element = within(event, '[role=treeitem]');
    return lines.find(({ id }) => id === element?.id);
  }

  function onClick(event: MouseEvent): void {
    const line = lineAt(event);
    // The second click of a double one would open a second tab.
    const named = within(event, '[data-command]')?.getAttribute('data-command');
    if (!line || ((line.kind === 'pull' || named) && event.detail > 1)) return;
    open(line, named);
  }

  const last = lines.at(-1);
  const peeked = lines.find(({ id }) => id === peek.id);
  return (
    <>
      <div
        ref={list}
        class="list"
        role="tree"
        tabIndex={0}
        aria-label={t('view-pulls')}
        aria-activedescendant={current?.id}
        onKeyDown={onKeyDown}
        onClick={onClick}
        onPointerDown={(event) => {
          setChosen(lineAt(event)?.id ?? current?.id);
        }}
        onPointerMove={(event) => {
          peek.point(lineAt(event)?.id);
        }}
        onPointerLeave={peek.leave}
        onWheel={peek.hide}
        onScroll={({ currentTarget }) => {
          setScrolled(currentTarget.scrollTop);
          peek.scrolled();
        }}
      >
        <div class="lines" role="none" style={{ height: `${last ? last.top + last.height : 0}px` }}>
          {lines
            .filter((line) => isInView(line) || line === current)
            .map((line) => {
              const shared = {
                isCurrent: line === current,
                isPeeked: line === peeked,
                hasTooltip: !showsPeek,
              };
              return line.kind === 'pull' ? (
                <Row key={line.id} line={line} width={width} {...shared} />
              ) : (
                <Heading key={line.id} line={line} {...shared} />
              );
            })}
        </div>
      </div>
      {peeked && <PullPeek line={peeked} controls={peek} />}
    </>
  );
}
