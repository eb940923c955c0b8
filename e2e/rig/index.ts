// Each test gets a machine of its own, with the packaged extension in a real code-server, the real
// Claude Code on the PATH, and a window in Chromium.

import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';
import manifest from '../../editors/vscode/package.json' with { type: 'json' };
import { Desktop } from './desktop';
import { Editor } from './editor';
import { GitHub } from './github';
import { noteKinds } from './kinds';
import { Machine } from './machine';
import { Model } from './model';
import { type CodeServer, programs } from './programs';
import { Server } from './server';

export { expect };
export { BareWindow } from './bare-window';
export { kill } from './machine';
export { Gate } from './model';
export { StandIn } from './stand-in';

export interface Options {
  server: CodeServer | undefined;
  /** The user's own settings. */
  settings: Record<string, unknown>;
  /** The test has the user change a setting. All others check that no settings file changed. */
  changesSettings: boolean;
  /** The engine's `config.toml`. By default it turns alerts off, whose toasts would cover the tabs. */
  config: string;
  /** The machine has a screen and a notification daemon. */
  hasDesktop: boolean;
  /** The editor's display language. Its own texts stay English, since it has no language pack. */
  editorLanguage: string | undefined;
  /** The source of another extension, which the command "Run the Test Extension" activates. */
  extension: string | undefined;
}

interface Fixtures {
  model: Model;
  machine: Machine;
  github: GitHub;
  desktop: Desktop;
  editorServer: Server;
  openWindow: (folder: string) => Promise<Editor>;
  editor: Editor;
}

/** What the tests of one worker share. */
interface Shared {
  scratch: string;
}

/** None of these touches the terminal's tabs. The first puts the terminal's text in the DOM. */
const SETTINGS = {
  'terminal.integrated.gpuAcceleration': 'off',
  // On a slow start it changes the environment after a terminal has opened, which earns that a triangle.
  'git.enabled': false,
  'chat.disableAIFeatures': true,
  // Its question would cover the tabs.
  'bellboard.offerExtras': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** The editor takes in the folders that it finds when it first installs an extension. */
function addExtension(machine: Machine, source: string): void {
  const other = {
    name: 'other',
    publisher: 'test',
    version: '1.0.0',
    engines: { vscode: '^1.97.0' },
    main: 'main.js',
    contributes: { commands: [{ command: 'test.run', title: 'Run the Test Extension' }] },
  };
  machine.write('extensions/test.other-1.0.0/package.json', JSON.stringify(other));
  machine.write('extensions/test.other-1.0.0/main.js', source);
}

function keepLogs(machine: Machine, folder: string): void {
  const files = fs.readdirSync(machine.home, { recursive: true, encoding: 'utf8' });
  for (const [number, file] of files
    .filter((it) =>
      /(engine|Bellboard)\.log$|(hooks|sessions|projects\/.*)\/[^/]*\.jsonl?$/.test(it),
    )
    .entries()) {
    fs.cpSync(path.join(machine.home, file), path.join(folder, `${number}-${path.basename(file)}`));
  }
}

export const test = base.extend<Options & Fixtures, Shared>({
  scratch: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
    async ({}, use) => {
      const scratch = fs.mkdtempSync(path.join(tmpdir(), 'bb-'));
      await use(scratch);
      fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
    },
    { scope: 'worker' },
  ],

  server: [undefined, { option: true }],
  settings: [{}, { option: true }],
  changesSettings: [false, { option: true }],
  extension: [undefined, { option: true }],
  config: [
    'alert_needs_you = false\nalert_finished = false\nalert_failed = false\n',
    { option: true },
  ],
  hasDesktop: [false, { option: true }],
  editorLanguage: [undefined, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  model: async ({}, use) => {
    const model = new Model();
    await use(model);
    model.stop();
  },

  machine: async ({ model, config }, use, info) => {
    const machine = new Machine(await model.start());
    machine.write('.config/bellboard/config.toml', config);
    await use(machine);
    try {
      if (info.status !== 'passed') keepLogs(machine, info.outputDir);
      if (programs.kinds) await noteKinds(machine, programs.kinds);
    } finally {
      await machine.stop();
    }
  },

  github: async ({ machine }, use) => {
    const github = new GitHub(machine);
    await github.start();
    await use(github);
    github.stop();
    expect(github.violations).toEqual([]);
  },

  desktop: [
    async ({ machine, hasDesktop }, use) => {
      const desktop = new Desktop(machine);
      if (hasDesktop) await desktop.start();
      await use(desktop);
    },
    { auto: true },
  ],

  editorServer: async ({ machine, server, settings, extension, scratch }, use) => {
    if (!server) throw new Error('The project names no editor.');
    if (extension) addExtension(machine, extension);
    // This is a remote window, which takes settings of machine scope from the server's own file.
    const scopes = Object.fromEntries(
      manifest.contributes.configuration.flatMap(({ properties }) =>
        Object.entries<{ scope: string } | undefined>(properties),
      ),
    );
    const all = Object.entries({ ...SETTINGS, ...settings });
    for (const file of ['User', 'Machine']) {
      const isIn = (name: string) => (scopes[name]?.scope === 'machine') === (file === 'Machine');
      machine.write(
        `editor/${file}/settings.json`,
        JSON.stringify(Object.fromEntries(all.filter(([name]) => isIn(name)))),
      );
    }
    const editorServer = new Server(machine, server);
    await editorServer.install(extension ? undefined : scratch);
    await use(editorServer);
  },

  openWindow: async (
    { machine, model, editorServer, changesSettings, editorLanguage },
    use,
    info,
  ) => {
    let before: Record<string, string> | undefined;
    // Launched with no window, Chromium takes itself to be starting for three minutes, and holds
    // back a service worker's updates. A view that opens behind one stays blank until then.
    const first = await chromium.launchPersistentContext('', {
      executablePath: programs.chromium,
      args: ['--disable-gpu', '--disable-quic'],
      env: { HOME: machine.home, TMPDIR: machine.home, PATH: '/usr/bin:/bin' },
    });
    try {
      const browser = first.browser();
      if (!browser) throw new Error('The first window has no browser.');
      const context = await browser.newContext({
        viewport: { width: 1280, height: 900 },
        // Compressing the editor's code would be a large part of each test.
        extraHTTPHeaders: { 'accept-encoding': 'identity' },
      });
      const faults: string[] = [];
      context.on('weberror', (it) => faults.push(String(it.error().stack)));
      context.on('console', (it) => it.type() === 'error' && faults.push(it.text()));
      if (editorLanguage)
        await context.addInitScript(`globalThis._VSCODE_NLS_LANGUAGE = '${editorLanguage}'`);
      context.setDefaultTimeout(60_000);
      await use(async (folder) => {
        before ??= machine.settingsFiles();
        const url = await editorServer.address();
        await context.request.post(`${url}login`, { form: { password: editorServer.password } });
        const page = await context.newPage();
        const kind = folder.endsWith('.code-workspace') ? 'workspace' : 'folder';
        await page.goto(`${url}?${kind}=${encodeURIComponent(folder)}`);
        await page.locator('.activitybar').getByLabel('Bellboard').first().waitFor();
        await expect.poll(() => machine.enginePid(), { timeout: 90_000 }).toBeDefined();
        return new Editor(page, model);
      });
      for (const [number, page] of context.pages().entries()) {
        await page.screenshot({ path: info.outputPath(`end-${number}.png`) });
      }
      if (info.status !== 'passed') {
        const frames = context.pages().flatMap((page) => page.frames().map((it) => it.url()));
        fs.writeFileSync(info.outputPath('browser.log'), [...faults, ...frames].join('\n'));
      }
      if (!changesSettings) expect(machine.settingsFiles()).toEqual(before);
    } finally {
      await first.close();
    }
  },

  editor: async ({ machine, openWindow }, use) => {
    await use(await openWindow(machine.project));
  },
});
