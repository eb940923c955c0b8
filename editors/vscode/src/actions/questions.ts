// What the user is asked before an action.

import * as vscode from 'vscode';
import type { Action, Session } from '../generated/protocol';
import { t, withoutIcons } from '../text';

/** Undefined if they decline. */
export async function ask(
  action: Action,
  session: Session,
): Promise<{ name?: string } | undefined> {
  switch (action) {
    case 'rename': {
      const name = await askForName(t('ask-rename'), withoutIcons(session.name));
      return name ? { name } : undefined;
    }
    case 'clearContext':
    case 'compact':
    case 'close': {
      const outlives = action === 'close' && session.place !== 'terminal';
      const usual =
        session.agent === 'other' ? 'ask-close-command' : (`ask-${action}-detail` as const);
      const detail = t(outlives ? 'ask-close-detached' : usual);
      const question = t(`ask-${action}`, { name: session.name });
      const options = { modal: true, detail };
      const agreed = await vscode.window.showWarningMessage(
        question,
        options,
        t(`command-${action}`),
      );
      return agreed ? {} : undefined;
    }
    default:
      return {};
  }
}

export function askForName(prompt: string, value: string): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    prompt,
    value,
    ignoreFocusOut: true,
    validateInput: (text) => (text.trim() ? undefined : t('ask-rename-empty')),
  });
}
