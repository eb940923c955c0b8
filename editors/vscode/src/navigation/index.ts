// "Go to Next Waiting Agent" and "Switch Session".

import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { hasKey } from '../engine/rows';
import type { Feature } from '../feature';
import type { SessionKey } from '../generated/protocol';
import { pickSession } from '../pick';
import { t } from '../text';

/** Another window has come forward by then, or the user has read why none will. */
const RAISING_MS = 1000;

async function giveFocusBackLater(terminal: vscode.Terminal): Promise<void> {
  await sleep(RAISING_MS);
  if (vscode.window.activeTerminal === terminal) terminal.show();
}

export const navigation: Feature = ({ engine }) => {
  const { commands, window } = vscode;
  let lastEnded: string | undefined;

  /**
   * In a terminal, the key first takes the focus out of it. The editor does that by itself and at once,
   * so no key that is meant for the next agent reaches this one, however long the rest takes.
   */
  async function goToNext(options?: { fromTerminal?: boolean }): Promise<void> {
    const left = options?.fromTerminal ? window.activeTerminal : undefined;
    const call = engine.call('nextWaiting', { terminal: (await left?.processId) ?? null });
    const next = await call.catch(() => undefined);
    if (next) {
      await commands.executeCommand('bellboard.open', next, true);
      if (left && !isInThisWindow(next)) await giveFocusBackLater(left);
      return;
    }
    left?.show();
    const ended = nextEnded();
    if (ended) await commands.executeCommand('bellboard.read', ended);
    else window.setStatusBarMessage(t(next === null ? 'next-none' : 'status-bar-away'), 4000);
  }

  function nextEnded(): SessionKey | undefined {
    const all = engine.listed.filter((it) => it.ended_at !== null);
    const next = all[(all.findIndex(({ id }) => id === lastEnded) + 1) % all.length];
    lastEnded = next?.id;
    return next;
  }

  function isInThisWindow(key: SessionKey): boolean {
    return engine.sessions.some((it) => hasKey(it, key) && it.window_pid === process.pid);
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
