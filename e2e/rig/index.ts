// Each test gets a machine of its own, with the packaged extension in a real code-server, the real
// Claude Code on the PATH, and a window in Chromium.

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, chromium, expect } from '@playwright/test';
import { Editor } from './editor';
import { Machine } from './machine';
import { Model } from './model';
import { type CodeServer, programs } from './programs';

export { expect };
export { kill } from './machine';
export { Gate } from './model';

export interface Options {
  server: CodeServer | undefined;
  /** The user's own settings. */
  settings: Record<string, unknown>;
  /** The test has the user change a setting. All others check that no settings file changed. */
  changesSettings: boolean;
}

interface Fixtures {
  model: Model;
  machine: Machine;
  openWindow: (folder: string) => Promise<Editor>;
  editor: Editor;
}

/** None of these touches the terminal's tabs. The first puts the terminal's text in the DOM. */
const SETTINGS = {
  'terminal.integrated.gpuAcceleration': 'off',
  'chat.disableAIFeatures': true,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};
const SWITCHED_OFF = ['telemetry', 'update-check', 'workspace-trust', 'getting-started-override'];

async function serve(machine: Machine, server: CodeServer, password: string): Promise<string> {
  const folders = ['--user-data-dir', 'editor', '--extensions-dir', 'extensions'].map((it) =>
    it.startsWith('--') ? it : path.join(machine.home, it),
  );
  await machine.run(server.node, server.entry, ...folders, '--install-extension', programs.vsix);
  const flags = ['--bind-addr', '127.0.0.1:0', ...SWITCHED_OFF.map((it) => `--disable-${it}`)];
  const args = [server.entry, ...folders, ...flags];
  const { stdout } = machine.start(server.node, args, { PASSWORD: password });
  return new Promise((resolve, reject) => {
    const lines = createInterface(stdout).on('close', () => {
      reject(new Error('code-server has ended.'));
    });
    lines.on('line', (line) => {
      const url = /listening on (http:\S+)/.exec(line)?.[1];
      if (url) resolve(url);
    });
  });
}

function keepLogs(machine: Machine, folder: string): void {
  const files = fs.readdirSync(machine.home, { recursive: true, encoding: 'utf8' });
  for (const [number, file] of files
    .filter((it) => /(engine|Bellboard)\.log$/.test(it))
    .entries()) {
    fs.cpSync(path.join(machine.home, file), path.join(folder, `${number}-${path.basename(file)}`));
  }
}

export const test = base.extend<Options & Fixtures>({
  server: [undefined, { option: true }],
  settings: [{}, { option: true }],
  changesSettings: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  model: async ({}, use) => {
    const model = new Model();
    await use(model);
    model.stop();
  },

  machine: async ({ model }, use, info) => {
    const machine = new Machine(await model.start());
    await use(machine);
    try {
      if (info.status !== 'passed') keepLogs(machine, info.outputDir);
    } finally {
      await machine.stop();
    }
  },

  openWindow: async ({ machine, model, server, settings, changesSettings }, use, info) => {
    if (!server) throw new Error('The project names no editor.');
    machine.write('editor/User/settings.json', JSON.stringify({ ...SETTINGS, ...settings }));
    let before: Record<string, string> | undefined;
    const password = randomUUID();
    const url = await serve(machine, server, password);
    const browser = await chromium.launch({
      executablePath: programs.chromium,
      args: ['--disable-gpu', '--disable-quic'],
      env: { HOME: machine.home, TMPDIR: machine.home, PATH: '/usr/bin:/bin' },
    });
    try {
      const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
      context.setDefaultTimeout(90_000);
      await context.request.post(`${url}login`, { form: { password } });
      await use(async (folder) => {
        before ??= machine.settingsFiles();
        const page = await context.newPage();
        await page.goto(`${url}?folder=${encodeURIComponent(folder)}`);
        await page.locator('.activitybar').getByLabel('Bellboard').first().waitFor();
        return new Editor(page, model);
      });
      for (const [number, page] of context.pages().entries()) {
        await page.screenshot({ path: info.outputPath(`end-${number}.png`) });
      }
      if (!changesSettings) expect(machine.settingsFiles()).toEqual(before);
    } finally {
      await browser.close();
    }
  },

  editor: async ({ machine, openWindow }, use) => {
    const editor = await openWindow(machine.project);
    await expect.poll(() => machine.enginePid()).toBeDefined();
    await use(editor);
  },
});
