// The icons in their sections, narrowed by plain words.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { iconName } from '../../badges/words';
import type { BadgeChoices, IconChoice } from '../../generated/protocol';
import { t } from '../../text';
import { request } from '../to-extension';
import { Icon } from '../icon';
import { Grid, type Option } from './grid';

interface Props {
  choices: BadgeChoices;
  onTry: (icon: string | undefined) => void;
}

function pick({ isAuto, value }: Option<string>): void {
  request({ kind: 'pickIcon', icon: isAuto ? null : value });
}

/** Each typed word begins one of the icon's, so "cat" does not find "certificate". */
function matches({ icon, name, words }: IconChoice, query: string): boolean {
  const split = (text: string): string[] =>
    text
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .toLowerCase()
      .split(/[\s,-]+/);
  const own = split(`${name} ${words} ${icon}`);
  return split(query).every((typed) => own.some((word) => word.startsWith(typed)));
}

export function Icons({ choices, onTry }: Props): JSX.Element {
  const { badge, automatic, is_icon_picked: isPicked } = choices;
  const [query, setQuery] = useState('');
  const search = useRef<HTMLInputElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => search.current?.focus({ preventScroll: true }), []);

  const option = ({ icon, name, used_by: usedBy }: IconChoice): Option<string> => ({
    id: `icon-${icon}`,
    value: icon,
    name,
    usedBy,
    isPicked: isPicked && icon === badge.icon,
    content: <Icon name={icon} />,
  });
  const auto: Option<string> = {
    id: 'icon-auto',
    value: automatic.icon,
    name: t('badge-auto-is', { value: iconName(choices, automatic.icon) }),
    usedBy: [],
    isPicked: !isPicked,
    isAuto: true,
    content: [<Icon name={automatic.icon} />, t('badge-auto')],
  };
  const found = choices.sections
    .map(({ title, icons }) => ({
      title,
      options: icons.filter((it) => matches(it, query)).map(option),
    }))
    .filter(({ options }) => options.length > 0);
  const isSearching = query.trim() !== '';
  const first = isSearching ? found[0]?.options[0] : undefined;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown') grid.current?.focus({ preventScroll: true });
    else if (event.key === 'Enter' && first) pick(first);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <input
        ref={search}
        type="search"
        spellcheck={false}
        placeholder={t('badge-search')}
        aria-label={t('badge-search')}
        value={query}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
        }}
      />
      <p class="faint" role="status">
        {found.length === 0 && t('badge-no-match', { query })}
      </p>
      <Grid
        label={t('badge-icon')}
        firstMatch={first?.id}
        element={grid}
        sections={isSearching ? found : [{ options: [auto] }, ...found]}
        onTry={onTry}
        onPick={pick}
      />
    </>
  );
}
