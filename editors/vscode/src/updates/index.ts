// After an update. The engine says when a reload would disturb none of this window's agents.

import fs from 'node:fs/promises';
import path from 'node:path';
import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { t } from '../text';

export const updates: Feature = ({ context, engine }) => {
  /** Each engine that starts would offer it again. */
  const offered = new Set<string>();

  async function offer(version: string): Promise<void> {
    if (offered.has(version)) return;
    offered.add(version);
    // The engine may be that of another editor, or of the command line.
    const installed = await fs.readdir(path.dirname(context.extensionPath));
    if (!installed.some((it) => `${it}-`.startsWith(`${context.extension.id}-${version}-`))) return;
    const message = t('update-ready', { version });
    if (await vscode.window.showInformationMessage(message, t('outdated-reload'))) {
      await vscode.commands.executeCommand('workbench.action.reloadWindow');
    }
  }

  return [
    engine.onDidSendCommand((it) => (it.kind === 'offerReload' ? offer(it.version) : undefined)),
  ];
};
