// The quick picks of heat.

import * as vscode from 'vscode';
import type { Band, Heat, Level } from '../generated/protocol';
import { t, withoutIcons } from '../text';
import { dotted } from '../words';
import { colorOf } from './item';

function icon(band: Band, level: Level): vscode.ThemeIcon {
  return new vscode.ThemeIcon(band === 'cold' ? 'dashboard' : 'flame', colorOf(level));
}

export async function pickReading({ readings, tint_scope: tintScope }: Heat): Promise<void> {
  if (readings.length === 0) {
    void vscode.window.showInformationMessage(t('heat-readings-none'));
    return;
  }
  const items = readings.map(
    ({ session, name, project, band, level, says, is_followed: isFollowed }) => ({
      session,
      label: withoutIcons(name),
      description: withoutIcons(
        dotted(project, !session && t('heat-has-ended'), isFollowed && t('heat-followed')),
      ),
      detail: dotted(t(`band-${band}`), says),
      iconPath: icon(band, level),
    }),
  );
  const offer = {
    session: null,
    label: t('command-chooseTint'),
    iconPath: new vscode.ThemeIcon('symbol-color'),
  };
  const picked = await vscode.window.showQuickPick(
    tintScope === 'off' ? [...items, offer] : items,
    { placeHolder: t('heat-readings-pick') },
  );
  if (picked === offer) await vscode.commands.executeCommand('bellboard.chooseTint');
  if (picked?.session) await vscode.commands.executeCommand('bellboard.open', picked.session);
}

/** A band's first percent, or one that is typed. */
export function pickTemperature({ bands }: Heat): Promise<number | undefined> {
  const pick = vscode.window.createQuickPick<vscode.QuickPickItem & { percent: number }>();
  const ofBands = bands.map(([band, percent, level]) => ({
    percent,
    label: t(`band-${band}`),
    description: t('heat-from', { percent }),
    iconPath: icon(band, level),
  }));
  pick.placeholder = t('heat-simulate-pick');
  pick.items = ofBands;
  pick.onDidChangeValue((text) => {
    const percent = Number(/^\s*(\d{1,3})\s*%?\s*$/.exec(text)?.[1]);
    const typed = { percent, label: t('percent', { percent }), alwaysShow: true };
    pick.items = percent <= 100 ? [typed] : ofBands;
  });
  pick.show();
  return new Promise((resolve) => {
    pick.onDidAccept(() => {
      resolve(pick.selectedItems[0]?.percent);
      pick.hide();
    });
    pick.onDidHide(() => {
      resolve(undefined);
      pick.dispose();
    });
  });
}
