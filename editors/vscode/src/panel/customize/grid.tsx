// Options that wrap into rows. The pointer or the arrows try one, and a click or Enter picks it.

import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { users } from '../../badges/words';
import { dotted } from '../../words';
import { classes, keyIn } from '../list-behavior';

export interface Option<Value> {
  /** The id of the option's element. */
  id: string;
  value: Value;
  name: string;
  usedBy: string[];
  isPicked: boolean;
  isAuto?: boolean;
  content: ComponentChildren;
}

interface Props<Value> {
  label: string;
  sections: { title?: string; options: Option<Value>[] }[];
  /** The id of the option that a search has found first. */
  firstMatch?: string;
  element?: RefObject<HTMLDivElement | null>;
  onTry: (value: Value | undefined) => void;
  onPick: (option: Option<Value>) => void;
}

export function Grid<Value>({
  label,
  sections,
  firstMatch,
  element,
  onTry,
  onPick,
}: Props<Value>): JSX.Element {
  const options = sections.flatMap((section) => section.options);
  const find = (id: string | undefined): Option<Value> | undefined =>
    options.find((it) => it.id === id);
  const [chosen, setChosen] = useState<string>();
  const [tried, setTried] = useState<string>();
  const current = find(chosen) ?? options.find((it) => it.isPicked) ?? options[0];
  // A layout effect runs before the next key. An effect after the paint could undo that key.
  useLayoutEffect(() => {
    setChosen(firstMatch);
    setTried(firstMatch);
  }, [firstMatch]);
  useEffect(() => {
    onTry(find(tried)?.value);
  }, [find(tried)?.id]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || event.ctrlKey || event.altKey || event.metaKey) return;
    const next = neighbour(
      options.map(({ id }) => id),
      current.id,
      keyIn(event),
    );
    if (next) {
      setChosen(next);
      setTried(next);
      document.getElementById(next)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' || event.key === ' ') onPick(current);
    else if (event.key === 'Escape') setTried(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const optionAt = ({ target }: Event): Option<Value> | undefined =>
    find(target instanceof Element ? target.closest('[role=option]')?.id : undefined);
  const stopTrying = (): void => {
    setTried(undefined);
  };
  return (
    <div
      ref={element}
      class="grid"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={current?.id}
      onKeyDown={onKeyDown}
      onBlur={stopTrying}
      onPointerLeave={stopTrying}
      onPointerMove={(event) => {
        setTried(optionAt(event)?.id);
      }}
      onClick={(event) => {
        const option = optionAt(event);
        if (!option) return;
        setChosen(option.id);
        onPick(option);
      }}
    >
      {sections.map(({ title, options }) => (
        <div key={title} role="group" aria-label={title}>
          {title && <h3 aria-hidden="true">{title}</h3>}
          {options.map((option) => (
            <div
              key={option.id}
              id={option.id}
              class={classes(
                'option',
                option.isAuto && 'auto',
                option.usedBy.length > 0 && 'used',
                option === current && 'current',
                option.id === tried && 'tried',
              )}
              role="option"
              aria-selected={option.isPicked}
              aria-label={dotted(option.name, users(option.usedBy))}
              title={dotted(option.name, users(option.usedBy))}
            >
              {option.content}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

/** The option that a key goes to. Undefined for a key that does not move. */
function neighbour(ids: string[], from: string, key: string): string | undefined {
  const at = ids.indexOf(from);
  const place = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: ids.length - 1 }[key];
  if (place !== undefined) return ids[place] ?? from;
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const box = (id: string): DOMRect =>
    document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect();
  const onward = key === 'ArrowDown' ? ids.slice(at + 1) : ids.slice(0, at).reverse();
  const beyond = onward.filter((id) => box(id).top !== box(from).top);
  const row = beyond.filter((id) => box(id).top === box(beyond[0] ?? id).top);
  const distance = (id: string): number => Math.abs(box(id).left - box(from).left);
  return row.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}
