// The extension's defaults put `${progress}` in the tabs' title and description, but a user's own value wins.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import { t, forToast } from '../text';
import { PROGRESS, readLabels, TABS } from './labels';

const OFFERED = 'offeredProgress.v1';

export const progressSetting: Feature = ({ context }) => {
  async function offerOnce(): Promise<void> {
    // Of several windows, the one that the user is in asks.
    if (context.globalState.get(OFFERED) || !vscode.window.state.focused) return;
    if (readLabels().showsProgress) return;
    await context.globalState.update(OFFERED, true);
    if (await vscode.window.showWarningMessage(t('progress-missing'), t('progress-add'))) {
      await add();
    }
  }

  void offerOnce();
  return [
    vscode.commands.registerCommand('bellboard.showMarks', add),
    vscode.window.onDidChangeWindowState(offerOnce),
    vscode.workspace.onDidChangeConfiguration(offerOnce),
  ];
};

/** Puts it before the user's own text, in the scope that the text comes from. */
async function add(): Promise<void> {
  if (readLabels().showsProgress) {
    void vscode.window.showInformationMessage(t('progress-present'));
    return;
  }
  const tabs = vscode.workspace.getConfiguration(TABS);
  const value = [PROGRESS, tabs.get('description', '')].filter(Boolean).join('${separator}');
  const inWorkspace = tabs.inspect('description')?.workspaceValue !== undefined;
  try {
    await tabs.update('description', value, !inWorkspace);
  } catch (error) {
    const cause = forToast(messageOf(error));
    void vscode.window.showErrorMessage(t('setting-failed', { cause }));
  }
}
