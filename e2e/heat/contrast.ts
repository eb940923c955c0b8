// The contrast of what a window shows, from the colours that the browser has computed.

export interface Reading {
  /** The part of the window, and the element's text or icon. */
  name: string;
  part: string;
  isIcon: boolean;
  /** The editor draws it see-through, as it does all in the title bar of a window with no focus. */
  isDimmed: boolean;
  ratio: number;
}

/** Runs in the page. `parts` gives a selector for each part of the window. */
export function readContrasts(parts: Record<string, string>): Reading[] {
  /** Red, green and blue, multiplied by the alpha that follows them. */
  type Color = number[];

  function parse(text: string): Color {
    const [red = 0, green = 0, blue = 0, alpha = 1] = (text.match(/[\d.]+/g) ?? []).map(Number);
    const full = text.startsWith('color(') ? 1 : 255;
    return [...[red, green, blue].map((it) => (it / full) * alpha), alpha];
  }

  function over(top: Color, bottom: Color): Color {
    return top.map((it, at) => it + (bottom[at] ?? 0) * (1 - (top[3] ?? 0)));
  }

  function luminance(color: Color): number {
    const linear = (it: number) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
    const [red = 0, green = 0, blue = 0] = color.map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function read(part: string, element: Element): Reading | undefined {
    const style = getComputedStyle(element);
    const isMask = style.maskImage !== 'none';
    const hasGlyph = /[\ue000-\uf8ff]/.test(getComputedStyle(element, '::before').content);
    const texts = Array.from(element.childNodes).filter((it) => it instanceof Text);
    const text = texts.map((it) => it.data.trim()).join('');
    const { width, height } = element.getBoundingClientRect();
    const isShown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isShown || width * height === 0 || element.closest('.disabled')) return undefined;
    if (!isMask && !hasGlyph && !text) return undefined;

    // The activity bar draws a selected icon's background beside it in the page, not around it.
    const indicator = element.parentElement?.querySelector(':scope > .active-item-indicator');
    const none = [0, 0, 0, 0];
    let back = isMask ? none : parse(style.backgroundColor);
    if (indicator) back = over(back, parse(getComputedStyle(indicator).backgroundColor));
    let front = over(parse(isMask ? style.backgroundColor : style.color), back);
    let isDimmed = false;
    for (let inner = element; inner.parentElement; inner = inner.parentElement) {
      const opacity = Number(getComputedStyle(inner).opacity);
      const behind = parse(getComputedStyle(inner.parentElement).backgroundColor);
      const dim = (color: Color) => color.map((it) => it * opacity);
      isDimmed ||= opacity < 1;
      front = over(dim(front), behind);
      back = over(dim(back), behind);
    }
    const lights = [front, back].map((it) => luminance(it) + 0.05);
    const icon = /codicon-(?!mod)\S+/.exec(element.className)?.[0] ?? element.ariaLabel;
    const name = `${part}: ${text || (icon ?? element.className)}`;
    const ratio = Math.max(...lights) / Math.min(...lights);
    return { name, part, isIcon: !text, isDimmed, ratio };
  }

  return Object.entries(parts).flatMap(([part, selector]) =>
    Array.from(document.querySelectorAll(`${selector} *`)).flatMap((it) => read(part, it) ?? []),
  );
}
