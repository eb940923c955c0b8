// What the user is asked before an action.

import * as vscode from 'vscode';
import type { Action, Outcome } from '../generated/protocol';
import { t } from '../text';

export async function confirm(
  action: Action,
  { question, detail }: Outcome & { kind: 'confirm' },
): Promise<boolean> {
  const options = { modal: true, detail };
  const answer = await vscode.window.showWarningMessage(question, options, t(`command-${action}`));
  return answer !== undefined;
}

export function askForName(prompt: string, value: string): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    prompt,
    value,
    ignoreFocusOut: true,
    validateInput: (text) => (text.trim() ? undefined : t('ask-rename-empty')),
  });
}
