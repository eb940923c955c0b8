// The pull requests under their headings, and what the pointer and the keyboard do to them.

import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { PullGroup } from '../../generated/protocol';
import { type PullsPicture, ROW_COMMANDS, type RowCommand } from '../../pulls/messages';
import { t } from '../../text';
import { request } from '../to-extension';
import { useCurrent, useViewport } from '../lines';
import { isMenuKey, keyIn, placeAfter, showMenu, useFocusOf, within } from '../list-behavior';
import { usePeek } from '../peek-timing';
import { Heading } from './heading';
import { keyOf, layOut, type Line } from './layout';
import { PullPeek } from './peek';
import { Row } from './row';

interface Props {
  picture: PullsPicture;
  groups: PullGroup[];
}

export function Tree({ picture: { folds, showsPeek }, groups }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const peek = usePeek(showsPeek);
  const { isInView, reveal, setScrolled, width } = useViewport(list);
  const lines = useMemo(() => layOut(groups, folds), [groups, folds]);
  const { current, at, setChosen, choose } = useCurrent(lines, 0, reveal, peek);
  useFocusOf(list);

  function fold({ group }: Line, isFolded: boolean): void {
    request({ kind: 'foldPulls', key: keyOf(group), isFolded });
  }

  function open(line: Line, command: RowCommand = 'openPull'): void {
    peek.hide();
    if (line.pull) request({ kind: 'run', command, pull: line.pull.id });
    else fold(line, !line.isFolded);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyIn(event);
    const place = placeAfter(key, at, list.current);
    if (place !== undefined) choose(place);
    else if (key === 'Enter' || (key === ' ' && !current.pull)) open(current);
    else if (key === ' ') peek.toggle(current.id);
    else if (isMenuKey(event)) showMenu(current.id);
    else if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    else if (!current.pull && key === 'ArrowRight' && !current.isFolded) choose(at + 1);
    else if (!current.pull) fold(current, key === 'ArrowLeft');
    else if (key === 'ArrowLeft' && current.group.kind !== 'checked_out')
      choose(at - current.number);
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
    if (!line || (line.pull && event.detail > 1)) return;
    const named = within(event, '[data-command]')?.getAttribute('data-command');
    open(
      line,
      ROW_COMMANDS.find((command) => command === named),
    );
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
                line,
                isCurrent: line === current,
                isPeeked: line === peeked,
                hasTooltip: !showsPeek,
              };
              return line.pull ? (
                <Row key={line.id} pull={line.pull} width={width} {...shared} />
              ) : (
                <Heading key={line.id} {...shared} />
              );
            })}
        </div>
      </div>
      {peeked && <PullPeek line={peeked} controls={peek} />}
    </>
  );
}
