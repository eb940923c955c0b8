// The field that appears when the user types in the list, and the line about what it hides.

import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ListedSession } from '../engine/rows';
import { t } from '../text';

interface Props {
  filter: string;
  setFilter: (filter: string) => void;
  list: RefObject<HTMLElement | null>;
}

export function FilterField({ filter, setFilter, list }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
  }, [filter]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    list.current?.focus();
    const opens = event.key === 'Enter' && !event.ctrlKey && !event.metaKey;
    if (opens) list.current?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  }

  return (
    <input
      ref={field}
      class="filter"
      type="text"
      aria-label={t('view-filter')}
      value={filter}
      onInput={({ currentTarget }) => {
        setFilter(currentTarget.value);
      }}
      onKeyDown={onKeyDown}
    />
  );
}

/** A wait that the filter hides must not go unnoticed. */
export function FilteredOut(props: { sessions: ListedSession[]; clear: () => void }): JSX.Element {
  const count = props.sessions.filter((it) => it.state === 'needs_you' && !it.muted).length;
  return (
    <p class="foot">
      <button class={count > 0 ? 'link needs_you' : 'link'} onClick={props.clear}>
        {count > 0
          ? t('view-filtered-out-waiting', { count })
          : t('view-filtered-out', { count: props.sessions.length })}
      </button>
    </p>
  );
}
