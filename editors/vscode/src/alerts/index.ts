// Alerts. The engine decides each one, and says when it no longer holds; this shows them.

import * as vscode from 'vscode';
import { hasKey } from '../engine/rows';
import type { Feature } from '../feature';
import type { SessionKey, Toast } from '../generated/protocol';
import { raiseWindow } from '../raise-window';
import { silentBellLink } from '../sounds/bell';
import { t } from '../text';
import { pause } from './pause';
import { pin } from './pin';
import { link, OpenToast } from './toast';

const SNOOZE = 'bellboard.snoozeToast';
const DISMISS = 'bellboard.dismissToast';

export const alerts: Feature = (services) => {
  const { context, engine } = services;
  const { commands, window } = vscode;
  const open = new Map<number, OpenToast>();

  function show(toast: Toast, rang: boolean): void {
    const session = engine.sessions.find((it) => hasKey(it, toast.session));
    const isFinish =
      toast.sessions === 1 && session?.state === 'unseen' && session.agent !== 'other';
    const links = [
      ...(isFinish
        ? [link(t('command-reviewChanges'), 'bellboard.reviewChanges', toast.session)]
        : []),
      ...(toast.is_reminder ? [link(t('alert-snooze'), SNOOZE, toast.id)] : []),
      link(t('alert-dismiss'), DISMISS, toast.id),
      ...(rang ? silentBellLink(context) : []),
    ];
    const shown = new OpenToast(toast, links, (by) => {
      if (open.get(toast.id) === shown) open.delete(toast.id);
      if (by === 'user') engine.tell('dismiss', { id: toast.id });
    });
    open.set(toast.id, shown);
  }

  function keep(toasts: Toast[]): void {
    for (const [id, shown] of open) {
      const toast = toasts.find((it) => it.id === id);
      if (toast) shown.update(toast);
      else shown.close('bellboard');
    }
  }

  async function goTo(session: SessionKey): Promise<void> {
    await raiseWindow();
    await commands.executeCommand('bellboard.open', session);
  }

  /** A click on a notification of Windows opens a link that ends in the session's id. */
  async function handleUri({ path }: vscode.Uri): Promise<void> {
    if (path === '/test') engine.tell('selfTest/linkOpened');
    const session = engine.sessions.find(({ id }) => path === `/open/${id}`);
    if (session) await commands.executeCommand('bellboard.open', session);
  }

  return [
    ...pin(services),
    ...pause(services),
    window.registerUriHandler({ handleUri }),
    engine.onDidChange(() => {
      if (engine.presence !== 'ready') keep([]);
    }),
    engine.onDidSendCommand((command) => {
      if (command.kind === 'toast') show(command.toast, command.rang);
      if (command.kind === 'keepToasts') keep(command.toasts);
      if (command.kind === 'goTo') void goTo(command.session);
    }),
    commands.registerCommand(DISMISS, (id: number) => open.get(id)?.close('user')),
    commands.registerCommand(SNOOZE, (id: number) => {
      engine.tell('snooze', { id });
    }),
  ];
};
