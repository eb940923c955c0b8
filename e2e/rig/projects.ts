// The Projects view of one window.

import { expect, type Frame, type Locator } from '@playwright/test';
import type { Panel } from './panel';

export class Projects {
  readonly tree: Locator;
  readonly peek: Locator;

  constructor(
    readonly frame: Frame,
    private readonly panel: Panel,
  ) {
    this.tree = frame.getByRole('tree');
    this.peek = frame.getByRole('tooltip');
  }

  row(name: string): Locator {
    const has = this.frame.locator('.name').getByText(name, { exact: true });
    return this.frame.getByRole('treeitem').filter({ has });
  }

  /** Waits until the headings and the names stand in this order on the screen. */
  async lists(...lines: string[]): Promise<void> {
    const read = () =>
      this.frame
        .getByRole('treeitem')
        .evaluateAll((all) =>
          all
            .toSorted((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
            .map((it) => (it.querySelector('.name') ?? it).textContent),
        );
    await expect.poll(read).toEqual(lines);
  }

  async choose(name: string, item: string): Promise<void> {
    await this.row(name).click({ button: 'right', position: { x: 24, y: 10 } });
    await this.panel.pick(item);
  }

  /** Takes a row to where another is, and keeps the button down. */
  async hold(name: string, over: string): Promise<void> {
    const { mouse } = this.frame.page();
    await expect(this.frame.locator('[aria-busy=true]')).toHaveCount(0);
    await this.row(over).hover({ trial: true });
    const [from, to] = [await this.row(name).boundingBox(), await this.row(over).boundingBox()];
    if (!from || !to) throw new Error('A row is not in view.');
    await mouse.move(from.x + 60, from.y + from.height / 2);
    await mouse.down();
    await mouse.move(to.x + 60, to.y + to.height / 2, { steps: 8 });
    await expect(this.frame.locator('.zone')).toBeVisible();
  }

  async drag(name: string, onto: string): Promise<void> {
    await this.hold(name, onto);
    await this.frame.page().mouse.up();
  }
}
