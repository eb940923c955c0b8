// The Pull Requests view of one window.

import { expect } from '@playwright/test';
import { Tree } from './tree';

export class Pulls extends Tree {
  readonly footer = this.frame.locator('footer');

  /** Pull requests by their titles, and headings by their repositories' names. */
  async lists(...names: string[]): Promise<void> {
    await expect(this.tree.locator('.name')).toHaveText(names);
  }
}
