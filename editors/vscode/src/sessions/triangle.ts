// The editor's own warning triangle on a terminal's tab looks like the Unseen mark. Older editors
// have a setting that turns it off.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import { t, forToast } from '../text';

const SECTION = 'terminal.integrated';
const SETTING = 'environmentChangesIndicator';
/** The user's own value, or null if they had none. */
const EARLIER = 'earlierIndicator.v1';

/** Null where the editor has no such setting. */
export function hidesTriangle(): boolean | null {
  const setting = vscode.workspace.getConfiguration(SECTION).inspect(SETTING);
  return setting?.defaultValue === undefined ? null : setting.globalValue === 'off';
}

export async function setTriangleHidden(
  context: vscode.ExtensionContext,
  hide: boolean,
): Promise<void> {
  if (hidesTriangle() !== !hide) return;
  const settings = vscode.workspace.getConfiguration(SECTION);
  try {
    if (hide)
      await context.globalState.update(EARLIER, settings.inspect(SETTING)?.globalValue ?? null);
    // The editor deletes the comments above a setting that it removes, so this one is never removed.
    const earlier = context.globalState.get(EARLIER) ?? settings.inspect(SETTING)?.defaultValue;
    await settings.update(SETTING, hide ? 'off' : earlier, true);
    if (!hide) await context.globalState.update(EARLIER, undefined);
  } catch (error) {
    const cause = forToast(messageOf(error));
    void vscode.window.showErrorMessage(t('setting-failed', { cause }));
  }
}
