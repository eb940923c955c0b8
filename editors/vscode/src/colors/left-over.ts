// The first release also tinted settings that the engine cannot reach: a remote window's User settings,
// and those of a workspace that is untitled or on the other side. They are edited as the user would.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import { LEGACY_PALETTE } from '../generated/protocol';
import { t } from '../text';
import { tintWorkspace } from './settings-files';

type Scope = 'user' | 'workspace';

/** The editor's types leave out the first, which has no Remote settings merged into it. */
interface Inspected {
  globalLocalValue?: object | null;
  workspaceValue?: object | null;
}

function inspect(name: string): Inspected {
  return vscode.workspace.getConfiguration().inspect<object | null>(name) ?? {};
}

function scopesWithLeftOver(): Scope[] {
  const colors = inspect('workbench.colorCustomizations');
  const isOfHeat = (color: string) => LEGACY_PALETTE.includes(color);
  const isOfProject = (color: string) => color.slice(7) === 'fe';
  const values = (all?: object | null) => Object.values(all ?? {}).map(String);
  const scopes: Scope[] = [];
  if (vscode.env.remoteName && values(colors.globalLocalValue).some(isOfHeat)) scopes.push('user');
  const { kind } = tintWorkspace();
  const isOutOfReach = kind === 'untitled' || kind === 'unreachable';
  if (isOutOfReach && values(colors.workspaceValue).some((it) => isOfHeat(it) || isOfProject(it))) {
    scopes.push('workspace');
  }
  return scopes;
}

export async function offerToRemoveLeftOver(engine: Engine): Promise<void> {
  if (scopesWithLeftOver().length === 0) return;
  if (await vscode.window.showWarningMessage(t('tint-left-over'), t('tint-remove'))) {
    await removeLeftOver(engine);
  }
}

export async function removeLeftOver(engine: Engine): Promise<void> {
  for (const scope of scopesWithLeftOver()) {
    const document = await openSettings(scope);
    const { version, isDirty: hadUnsavedChanges } = document;
    const text = document.getText();
    const params = { text, is_workspace: scope === 'workspace' };
    const untinted = await engine.call('tint/removeFromText', params);
    if (document.version !== version) throw new Error(t('tint-file-busy'));
    if (untinted === text) continue;
    const edit = new vscode.WorkspaceEdit();
    const whole = new vscode.Range(document.positionAt(0), document.positionAt(text.length));
    edit.replace(document.uri, whole, untinted);
    await vscode.workspace.applyEdit(edit);
    // Changes of the user's own are theirs to save.
    if (hadUnsavedChanges) continue;
    await vscode.commands.executeCommand('workbench.action.files.saveWithoutFormatting');
  }
}

/** No API says where these settings are. */
async function openSettings(scope: Scope): Promise<vscode.TextDocument> {
  const command = scope === 'user' ? 'openSettingsJson' : 'openWorkspaceSettingsFile';
  await vscode.commands.executeCommand(`workbench.action.${command}`);
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId !== 'jsonc') throw new Error(t('tint-file-busy'));
  return document;
}
