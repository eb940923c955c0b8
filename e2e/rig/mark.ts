export type Mark = 'needs_you' | 'unseen' | 'working' | 'none' | 'hidden';

/**
 * Runs in the page. A mark that is cut off is still in the DOM, so this compares boxes, and gives
 * `hidden` for one that a person cannot see.
 */
export function visibleMark(tab: Element): Mark {
  const ELLIPSIS = 13;
  const icons: Record<string, Mark> = { error: 'needs_you', alert: 'unseen', loading: 'working' };
  // Codex spins with braille.
  const glyphs: [RegExp, Mark][] = [
    [/⊗/, 'needs_you'],
    [/⚠/, 'unseen'],
    [/[◐◑\u2800-\u28ff]/, 'working'],
  ];
  const found: [Mark, DOMRect][] = [];
  for (const [name, mark] of Object.entries(icons)) {
    const icon = tab.querySelector(`.codicon-${name}`);
    if (icon) found.push([mark, icon.getBoundingClientRect()]);
  }
  const texts = document.createTreeWalker(tab, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (const [glyph, mark] of glyphs) {
      const at = text.textContent?.search(glyph) ?? -1;
      if (at < 0) continue;
      const range = document.createRange();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      found.push([mark, range.getBoundingClientRect()]);
    }
  }
  if (!found[0]) return 'none';
  const label = tab.querySelector('.monaco-icon-label-container') ?? tab;
  const { left, right } = label.getBoundingClientRect();
  const edge = label.scrollWidth > label.clientWidth ? right - ELLIPSIS : right;
  const isVisible = ([, box]: [Mark, DOMRect]) => {
    // A spinner's box swells as it turns, so its centre is compared.
    const centre = box.left + box.width / 2;
    return box.width > 0 && centre > left && centre + 5 <= edge;
  };
  return found.find(isVisible)?.[0] ?? 'hidden';
}
