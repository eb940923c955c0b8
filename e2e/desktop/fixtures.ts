// Each test gets a temporary home, the mock model, and a window of desktop VS Code.

import { test as base, expect } from '@playwright/test';
import { Editor } from '../rig/editor';
import { Model } from '../rig/model';
import { Home } from './home';
import { launch } from './launch';
import type { VsCode } from './programs';

export interface Options {
  vsCode: VsCode | undefined;
}

interface Fixtures {
  model: Model;
  home: Home;
  editor: Editor;
}

/** None of these touches the terminal's tabs. The first puts the terminal's text in the DOM. */
const SETTINGS = {
  'terminal.integrated.gpuAcceleration': 'off',
  // It is the one that Windows comes with, and its long name leaves a tab the least room.
  'terminal.integrated.defaultProfile.windows': 'Windows PowerShell',
  // Its hint would follow the prompt.
  'terminal.integrated.initialHint': false,
  // On a slow start it changes the environment after a terminal has opened, which earns that a triangle.
  'git.enabled': false,
  'chat.disableAIFeatures': true,
  // Its question would cover the tabs.
  'bellboard.offerExtras': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** Its terminals have zsh or PowerShell, whose prompts differ from the rig's bash. */
class DesktopEditor extends Editor {
  override async newTerminal(): Promise<number> {
    await this.command('Terminal: Create New Terminal');
    this.terminals++;
    // A lone terminal has no list of tabs.
    if (this.terminals > 1) await expect(this.tabs).toHaveCount(this.terminals);
    await expect(this.screen).toHaveText(/app>\s*$/);
    return this.terminals - 1;
  }
}

export const test = base.extend<Options & Fixtures>({
  vsCode: [undefined, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  model: async ({}, use) => {
    const model = new Model();
    await use(model);
    model.stop();
  },

  home: async ({ model }, use) => {
    const home = new Home(await model.start());
    await use(home);
    await home.remove();
  },

  editor: async ({ vsCode, home, model }, use, info) => {
    if (!vsCode) throw new Error('The project names no editor.');
    home.write('editor/User/settings.json', JSON.stringify(SETTINGS));
    const { page, quit } = await launch(vsCode, home);
    try {
      page.setDefaultTimeout(60_000);
      const editor = new DesktopEditor(page, model);
      await use(editor);
      if (info.status !== 'passed') home.keepEvidence(info.outputDir);
      await editor.screenshot('end');
    } finally {
      await quit();
    }
  },
});
