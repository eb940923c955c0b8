// The offer of the window's tint, with its preview.

import * as vscode from 'vscode';
import type { TintScope } from '../generated/protocol';
import { t } from '../text';

const OFFERED = 'offeredTint.v1';
const SCOPES: TintScope[] = ['workspace', 'global', 'off'];

/** Offers it once, and never to someone who has chosen a value. */
export async function offerTint({ globalState }: vscode.ExtensionContext): Promise<void> {
  if (!vscode.window.state.focused || globalState.get(OFFERED)) return;
  const setting = vscode.workspace.getConfiguration('bellboard').inspect('tint');
  if ((setting?.globalValue ?? setting?.workspaceValue) !== undefined) return;
  await globalState.update(OFFERED, true);
  const preview = t('tint-offer-preview');
  const answer = await vscode.window.showInformationMessage(
    t('tint-offer'),
    preview,
    t('tint-offer-no'),
  );
  if (answer === preview) await vscode.commands.executeCommand('bellboard.chooseTint');
}

/** Asks for the tint's scope, and sets it. The caller shows the preview meanwhile. */
export async function chooseTint({ globalState }: vscode.ExtensionContext): Promise<void> {
  await globalState.update(OFFERED, true);
  const items = SCOPES.map((scope) => ({
    scope,
    label: t(`tint-choice-${scope}`),
    detail: scope === 'off' ? undefined : t(`tint-choice-${scope}-detail`),
  }));
  const picked = await vscode.window.showQuickPick(items, { title: t('tint-choose') });
  const settings = vscode.workspace.getConfiguration('bellboard');
  if (!picked || picked.scope === settings.get('tint')) return;
  const isForUser = settings.inspect('tint')?.workspaceValue === undefined;
  await settings.update('tint', picked.scope, isForUser);
}
