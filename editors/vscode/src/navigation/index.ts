// "Go to Next Waiting Agent" and "Switch Session".

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { pickSession } from '../pick';
import { t } from '../text';

export const navigation: Feature = ({ engine }) => {
  const { commands, window } = vscode;

  async function goToNext(options?: { fromTerminal?: boolean }): Promise<void> {
    const terminal = options?.fromTerminal ? await window.activeTerminal?.processId : undefined;
    const call = engine.call('nextWaiting', { terminal: terminal ?? null });
    const next = await call.catch(() => undefined);
    if (next) await commands.executeCommand('bellboard.open', next, true);
    else window.setStatusBarMessage(t(next === null ? 'next-none' : 'status-bar-away'), 4000);
  }

  async function switchSession(): Promise<void> {
    if (engine.sessions.length === 0) {
      void window.showInformationMessage(
        t(engine.presence === 'ready' ? 'view-empty' : 'status-bar-away'),
      );
      return;
    }
    const session = await pickSession(engine.sessions, t('switch-pick'));
    if (session) await commands.executeCommand('bellboard.open', session);
  }

  return [
    commands.registerCommand('bellboard.goToNext', goToNext),
    commands.registerCommand('bellboard.switchSession', switchSession),
  ];
};
