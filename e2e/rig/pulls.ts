// The Pull Requests view of one window.

import { expect, type Frame, type Locator } from '@playwright/test';
import type { Panel } from './panel';

export class Pulls {
  readonly tree: Locator;
  readonly peek: Locator;
  readonly footer: Locator;

  constructor(
    readonly frame: Frame,
    private readonly panel: Panel,
  ) {
    this.tree = frame.getByRole('tree');
    this.peek = frame.getByRole('tooltip');
    this.footer = frame.locator('footer');
  }

  /** A pull request by its title, or a heading by its repository's name. */
  row(name: string): Locator {
    const has = this.frame.locator('.name').getByText(name, { exact: true });
    return this.frame.getByRole('treeitem').filter({ has });
  }

  async lists(...names: string[]): Promise<void> {
    await expect(this.tree.locator('.name')).toHaveText(names);
  }

  async choose(name: string, item: string): Promise<void> {
    await this.row(name).click({ button: 'right', position: { x: 24, y: 10 } });
    await this.panel.pick(item);
  }
}
