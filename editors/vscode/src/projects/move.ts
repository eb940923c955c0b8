// Moving a project's row, and on macOS the offer to move its desktop too.

import * as vscode from 'vscode';
import type { Services } from '../feature';
import { t } from '../text';

const OFFERED = 'offeredToMoveDesktops.v1';
const ACCESSIBILITY =
  'x-apple.systempreferences:com.apple.preference.security?Privacy_Accessibility';

export async function moveProject(
  { context, engine }: Pick<Services, 'context' | 'engine'>,
  path: string,
  onto: string,
): Promise<void> {
  const move = (): Promise<boolean> =>
    engine.call('projects/move', {
      path,
      onto,
      was_offered: context.globalState.get(OFFERED, false),
    });
  if (await move()) return;
  const answer = await vscode.window.showInformationMessage(
    t('move-offer'),
    { modal: true, detail: t('move-offer-detail') },
    t('move-offer-yes'),
    t('move-offer-no'),
  );
  if (!answer) return;
  await context.globalState.update(OFFERED, true);
  if (answer === t('move-offer-yes')) {
    await engine.call('configure', { name: 'move_spaces', value: true });
  }
  await move();
}

export function openAccessibilitySettings(): void {
  void vscode.env.openExternal(vscode.Uri.parse(ACCESSIBILITY));
}
