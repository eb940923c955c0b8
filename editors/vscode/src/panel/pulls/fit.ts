// Which of a row's verdicts have room for their words. The others show only their icons.

import type { Facet, Tone } from '../../generated/protocol';

/** All of the line that is not words: its margins, the three icons and the gaps. */
const FRAME = 114;
const FRAME_WHEN_NARROW = 94;
/** A fourth icon, with its gaps. */
const EXTRA_ICON = 23;
const NARROW = 200;
const FONT_SHARE = 0.9;
/** The least pressing gives up its words first. */
const PRESSURE: Tone[] = ['plain', 'good', 'busy', 'warning', 'bad'];

const widths = new Map<string, number>();
let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

function widthOf(text: string): number {
  if (ruler === undefined) {
    ruler = new OffscreenCanvas(1, 1).getContext('2d');
    const { fontSize, fontFamily } = getComputedStyle(document.body);
    if (ruler) ruler.font = `${parseFloat(fontSize) * FONT_SHARE}px ${fontFamily}`;
  }
  const width = widths.get(text) ?? ruler?.measureText(text).width ?? 0;
  widths.set(text, width);
  return width;
}

export function worded(facets: Facet<string>[], listWidth: number): Facet<string>[] {
  const frame = listWidth < NARROW ? FRAME_WHEN_NARROW : FRAME;
  const room = listWidth - frame - (facets.length - 3) * EXTRA_ICON;
  const pressure = ({ tone, state }: Facet<string>): number => {
    if (state === 'none' || state === 'up_to_date') return -1;
    // Their icons alone would not be understood.
    if (state === 'queued' || state === 'auto_merge') return PRESSURE.length;
    return PRESSURE.indexOf(tone);
  };
  const kept = facets.toSorted((a, b) => pressure(a) - pressure(b));
  while (kept.length > 1 && kept.reduce((sum, it) => sum + widthOf(it.label), 0) > room)
    kept.shift();
  return kept;
}
