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
const REVIEW = 'bellboard.reviewFromToast';
const DISMISS = 'bellboard.dismissToast';

export const alerts: Feature = (services) => {
  const { context, engine } = services;
  const { commands, window } = vscode;
  let open: OpenToast | undefined;
  let bellLinks: string[] = [];

  function linksOf(toast: Toast): string[] {
    const session = engine.sessions.find((it) => hasKey(it, toast.session));
    const isFinish =
      toast.sessions === 1 && session?.state === 'unseen' && session.agent !== 'other';
    return [
      ...(isFinish ? [link(t('command-reviewChanges'), REVIEW, toast.session)] : []),
      ...(toast.sessions > 1 ? [link(t('command-showSessions'), 'bellboard.showSessions')] : []),
      ...(toast.is_reminder ? [link(t('alert-snooze'), SNOOZE, toast.id)] : []),
      link(t('alert-dismiss'), DISMISS),
      ...bellLinks,
    ];
  }

  function show(toast: Toast, rang: boolean): void {
    bellLinks = rang ? silentBellLink(context) : [];
    // One that the user has hidden would stay hidden if it were only updated.
    open?.close('bellboard');
    const shown = new OpenToast(toast, linksOf(toast), (by, last) => {
      if (open === shown) open = undefined;
      if (by !== 'bellboard') engine.tell('dismiss', { id: last.id });
    });
    open = shown;
  }

  function keep(toast: Toast | null): void {
    if (toast) open?.update(toast, linksOf(toast));
    else open?.close('bellboard');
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
      if (engine.presence !== 'ready') keep(null);
    }),
    engine.onDidSendCommand((command) => {
      if (command.kind === 'toast') show(command.toast, command.rang);
      if (command.kind === 'keepToast') keep(command.toast);
      if (command.kind === 'goTo') void goTo(command.session);
    }),
    commands.registerCommand(DISMISS, () => open?.close('user')),
    commands.registerCommand(REVIEW, (session: SessionKey) => {
      open?.close('user');
      return commands.executeCommand('bellboard.reviewChanges', session);
    }),
    commands.registerCommand(SNOOZE, (id: number) => {
      engine.tell('snooze', { id });
    }),
  ];
};
