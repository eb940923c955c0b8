// The Sessions view of one window.

import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';

export class Panel {
  readonly frame: FrameLocator;
  readonly body: Locator;
  readonly list: Locator;
  /** Headings and rows, from the top. */
  readonly lines: Locator;
  readonly peek: Locator;
  readonly badge: Locator;

  constructor(private readonly page: Page) {
    this.frame = page
      .locator('iframe.webview.ready')
      .first()
      .contentFrame()
      .frameLocator('#active-frame');
    this.body = this.frame.locator('body');
    this.list = this.frame.getByRole('listbox');
    this.lines = this.list.locator('> *');
    this.peek = this.frame.getByRole('tooltip');
    const item = page.locator('.activitybar .action-item', { has: page.getByLabel('Bellboard') });
    this.badge = item.locator('.badge-content');
  }

  row(name: string): Locator {
    return this.frame
      .getByRole('option')
      .filter({ has: this.frame.locator('.name', { hasText: name }) });
  }

  /** The texts that a person can see on the lines, in order. */
  async reads(...lines: (string | RegExp)[]): Promise<void> {
    await expect(this.lines).toHaveText(lines, { useInnerText: true });
  }

  /** The row that the keyboard points at. */
  async pointsAt(name: string): Promise<void> {
    await expect(this.row(name)).toHaveClass(/current/);
    await expect(this.list).toHaveAttribute(
      'aria-activedescendant',
      (await this.row(name).getAttribute('id')) ?? '',
    );
  }

  async openMenu(name: string): Promise<void> {
    await this.row(name).click({ button: 'right', position: { x: 24, y: 10 } });
    await expect(this.page.getByRole('menuitem', { name: 'Open', exact: true })).toBeVisible();
  }

  /** The menu's items, with the greyed ones in brackets. It is closed again. */
  async menuOf(name: string): Promise<string> {
    await this.openMenu(name);
    const items = await this.page
      .locator('.monaco-menu')
      .getByRole('menuitem')
      .evaluateAll((all) =>
        all.map((it) => (it.closest('.disabled') ? `(${it.textContent})` : it.textContent)),
      );
    await this.page.keyboard.press('Escape');
    return items.join(', ');
  }

  async choose(name: string, item: string): Promise<void> {
    await this.openMenu(name);
    await this.pick(item);
  }

  /** By Enter, since the editor's menus ignore clicks for a moment after they open. */
  async pick(item: string): Promise<void> {
    const entry = this.page.getByRole('menuitem', { name: item, exact: true });
    await entry.hover();
    await this.page.keyboard.press('Enter');
    await expect(entry).toBeHidden();
  }

  /** A button of the view's header, which shows them while it has the pointer. */
  async press(name: string): Promise<void> {
    const header = this.page.locator('.part.sidebar .pane-header').first();
    await header.hover();
    await header.getByRole('button', { name }).click();
  }

  /** Drags the side bar's edge. */
  async resize(width: number, page = this.body): Promise<void> {
    const box = await this.page.locator('.part.sidebar').boundingBox();
    if (!box) throw new Error('The side bar is closed.');
    const { mouse } = this.page;
    await mouse.move(box.x + box.width + 1, 300);
    await mouse.down();
    await mouse.move(box.x + width + 1, 300, { steps: 4 });
    await mouse.up();
    await expect
      .poll(async () => Math.abs(((await page.boundingBox())?.width ?? 0) - width))
      .toBeLessThan(6);
  }
}
