// "Pause Alerts", and the item that shows a pause and ends it.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import { statusItem } from '../status-item';
import { spoken, t, forToast } from '../text';

const CHOICES = [15, 30, 60, 120, 240, 480, 1440];
const HALF_A_DAY_MS = 12 * 3_600_000;

function choice(minutes: number): vscode.QuickPickItem & { minutes: number } {
  const label =
    minutes % 60 === 0
      ? t('pause-hours', { count: minutes / 60 })
      : t('pause-minutes', { count: minutes });
  return { label, minutes };
}

function pickMinutes(): Promise<number | undefined> {
  const pick = vscode.window.createQuickPick<ReturnType<typeof choice>>();
  pick.placeholder = t('pause-pick');
  pick.items = CHOICES.map(choice);
  pick.onDidChangeValue((typed) => {
    const minutes = Number(typed.replace(',', '.'));
    pick.items = minutes > 0 ? [{ ...choice(minutes), alwaysShow: true }] : CHOICES.map(choice);
  });
  pick.show();
  return new Promise<number | undefined>((resolve) => {
    pick.onDidAccept(() => {
      resolve(pick.selectedItems[0]?.minutes);
    });
    pick.onDidHide(() => {
      resolve(undefined);
    });
  }).finally(() => {
    pick.dispose();
  });
}

export const pause: Feature = ({ engine }) => {
  const { commands, window } = vscode;
  const item = statusItem('pause', 9.5, 'pause-name');
  item.command = 'bellboard.resumeAlerts';
  let drawn: string | null = null;

  function draw(): void {
    if (drawn !== engine.pausedUntil)
      void commands.executeCommand('setContext', 'bellboard.isPaused', engine.pausedUntil !== null);
    else if (drawn === null) return;
    drawn = engine.pausedUntil;
    if (drawn === null) {
      item.hide();
      return;
    }
    const end = new Date(drawn);
    const weekday = end.getTime() - Date.now() > HALF_A_DAY_MS ? 'short' : undefined;
    const form = { weekday, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
    const time = end.toLocaleString(spoken().tag, form);
    item.text = `$(bell-slash) ${t('pause-until', { time })}`;
    item.tooltip = t('pause-hint');
    item.accessibilityInformation = { label: t('pause-begun', { time }) };
    item.show();
  }

  async function pauseFor(minutes: number | undefined): Promise<void> {
    if (minutes === undefined) return;
    try {
      await engine.call('pause', { seconds: Math.min(minutes * 60, 1e12) });
    } catch (error) {
      void window.showWarningMessage(forToast(messageOf(error)));
    }
  }

  return [
    item,
    engine.onDidChange(draw),
    commands.registerCommand('bellboard.pauseAlerts', () => pickMinutes().then(pauseFor)),
    commands.registerCommand('bellboard.resumeAlerts', () => pauseFor(0)),
  ];
};
