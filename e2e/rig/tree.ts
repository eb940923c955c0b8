// What the Projects view and the Pull Requests view have in common.

import type { Frame, Locator } from '@playwright/test';
import type { Panel } from './panel';

export class Tree {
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

  async choose(name: string, item: string): Promise<void> {
    await this.row(name).click({ button: 'right', position: { x: 24, y: 10 } });
    await this.panel.pick(item);
  }
}
