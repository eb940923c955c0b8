// Which of a row's verdicts have room for their words. The others show only their icons.

import type { Facet, Tone } from '../../generated/protocol';
import { noteWidth } from '../text-width';

/** The width of the line without its labels: its margins, the three icons and the gaps. */
const FRAME = 114;
const FRAME_WHEN_NARROW = 94;
/** The width of a fourth icon, with its gaps. */
const EXTRA_ICON = 23;
const NARROW = 200;
/** The tones from least to most urgent. The least urgent verdict loses its label first. */
const PRIORITY: Tone[] = ['plain', 'good', 'busy', 'warning', 'bad'];

export function withLabels(facets: Facet<string>[], listWidth: number): Facet<string>[] {
  const frame = listWidth < NARROW ? FRAME_WHEN_NARROW : FRAME;
  const room = listWidth - frame - (facets.length - 3) * EXTRA_ICON;
  const priority = ({ tone, state }: Facet<string>): number => {
    if (state === 'none' || state === 'up_to_date') return -1;
    if (state === 'your_review' || state === 'assigned') return PRIORITY.length + 1;
    // Their icons alone would not be understood.
    if (state === 'queued' || state === 'auto_merge') return PRIORITY.length;
    return PRIORITY.indexOf(tone);
  };
  const kept = facets.toSorted((a, b) => priority(a) - priority(b));
  while (kept.length > 1 && kept.reduce((sum, it) => sum + noteWidth(it.label), 0) > room)
    kept.shift();
  return kept;
}
