// The words of Customize and of the quick picks.

import type { BadgeChoices } from '../generated/protocol';
import { t } from '../text';

const MOST_NAMES = 3;

export function listed(names: string[]): string {
  return [...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? ['…'] : [])].join(
    t('list-separator'),
  );
}

export function users(names: string[]): string | undefined {
  return names.length > 0 ? t('badge-in-use', { names: listed(names) }) : undefined;
}

export function iconName({ sections }: BadgeChoices, icon: string): string {
  return sections.flatMap(({ icons }) => icons).find((it) => it.icon === icon)?.name ?? icon;
}

/** The colour that a text is, if it is one. Three letters without `#` may begin a word. */
export function digitsOf(text: string): string | undefined {
  const digits = /^\s*(?:#([\da-f]{3})|#?([\da-f]{6}))\s*$/i.exec(text);
  return digits ? `#${digits[1] ?? digits[2] ?? ''}`.toLowerCase() : undefined;
}
