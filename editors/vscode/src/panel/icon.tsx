import type { JSX } from 'preact';
import type { BadgeColor } from '../generated/protocol';

export function Icon({ name, kind = '' }: { name: string; kind?: string }): JSX.Element {
  return <span class={`${kind} codicon codicon-${name}`} aria-hidden="true" />;
}

/** The style of an element whose class is `hued`, which makes `--hue` the variant for the theme. */
export function hue({ dark, light }: Pick<BadgeColor, 'dark' | 'light'>): Record<string, string> {
  return { '--on-dark': dark, '--on-light': light };
}
