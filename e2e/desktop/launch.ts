// Starts desktop VS Code, with the packaged extension installed.

import { execSync } from 'node:child_process';
import path from 'node:path';
import { _electron as electron, type Page } from '@playwright/test';
import type { Home } from './home';
import { programs, type VsCode } from './programs';

const FLAGS = [
  '--disable-experiments',
  '--disable-telemetry',
  '--disable-updates',
  '--disable-workspace-trust',
  '--skip-release-notes',
  '--skip-welcome',
  // A temporary home has no keychain, and macOS would ask for one in a dialog.
  '--use-inmemory-secretstorage',
  '--use-mock-keychain',
];

export interface RunningEditor {
  page: Page;
  /** Quitting hangs up on all that runs in its terminals. */
  quit: () => Promise<void>;
}

export async function launch(vsCode: VsCode, home: Home): Promise<RunningEditor> {
  const folders = [
    `--user-data-dir=${path.join(home.folder, 'editor')}`,
    `--extensions-dir=${path.join(home.folder, 'extensions')}`,
  ];
  // On Windows the command is a batch file, which takes a shell.
  const install = [vsCode.cli, ...folders, '--install-extension', programs.vsix];
  const commandLine = install.map((word) => `"${word}"`).join(' ');
  execSync(commandLine, { env: home.env, timeout: 120_000 });

  const application = await electron.launch({
    executablePath: vsCode.executable,
    args: [home.project, ...folders, ...FLAGS],
    env: home.env,
    timeout: 120_000,
  });
  const page = await application.firstWindow({ timeout: 120_000 });
  return { page, quit: () => application.close() };
}
