// Bellboard's colours as a layer over the user's own.

import { PALETTE, WATERMARK } from '../generated/protocol';

export type Customizations = Record<string, unknown>;

export function isOurs(value: unknown): boolean {
  return (
    typeof value === 'string' &&
    (PALETTE.includes(value.slice(0, 7)) || value.slice(7) === WATERMARK)
  );
}

/** `covered` holds the user's own values for the keys that have ours, before and after. */
export function layer(
  current: Customizations,
  covered: Customizations,
  wanted: Record<string, string>,
): { colors: Customizations; covered: Customizations } {
  const own = Object.entries(current).flatMap(([key, value]): [string, unknown][] => {
    if (!isOurs(value)) return [[key, value]];
    return key in covered ? [[key, covered[key]]] : [];
  });
  return {
    colors: { ...Object.fromEntries(own), ...wanted },
    covered: Object.fromEntries(own.filter(([key]) => key in wanted)),
  };
}
