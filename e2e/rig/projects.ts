// The Projects view of one window.

import { expect } from '@playwright/test';
import { Tree } from './tree';

export class Projects extends Tree {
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

  /** Takes a row to where another is, and keeps the button down. */
  async hold(name: string, over: string): Promise<void> {
    const { mouse } = this.frame.page();
    await expect(this.frame.locator('[aria-busy=true]')).toHaveCount(0);
    await this.row(over).hover({ trial: true });
    const from = await this.row(name).boundingBox();
    const to = await this.row(over).boundingBox();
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
