// How wide a text is on a row's second line.

const FONT_SHARE = 0.9;

const widths = new Map<string, number>();
let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

export function noteWidth(text: string): number {
  if (canvas === undefined) {
    canvas = new OffscreenCanvas(1, 1).getContext('2d');
    const { fontSize, fontFamily } = getComputedStyle(document.body);
    if (canvas) canvas.font = `${parseFloat(fontSize) * FONT_SHARE}px ${fontFamily}`;
  }
  const width = widths.get(text) ?? canvas?.measureText(text).width ?? 0;
  widths.set(text, width);
  return width;
}
