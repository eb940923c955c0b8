// The Sessions view and its commands.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import type { Session } from '../generated/protocol';
import { t } from '../text';
import { keyOf, SessionTree } from './tree';

export const sessions: Feature = ({ engine }) => {
  const tree = new SessionTree();

  function open(clicked: Session): void {
    const session = engine.sessions.find((it) => keyOf(it) === keyOf(clicked));
    if (!session) return;
    if (session.terminal_pid !== null) {
      engine.tell({ method: 'open', params: { terminal: session.terminal_pid } });
    } else {
      engine.tell({ method: 'lookAtSession', params: { id: session.id } });
      void vscode.window.showInformationMessage(t('open-no-terminal'));
    }
  }

  /** From the palette there is no row, and the active terminal is meant. */
  async function markSeen(session?: Session): Promise<void> {
    if (session) {
      engine.tell({ method: 'lookAtSession', params: { id: session.id } });
      return;
    }
    const terminal = await vscode.window.activeTerminal?.processId;
    if (terminal !== undefined) engine.tell({ method: 'lookAtTerminal', params: { terminal } });
  }

  return [
    tree,
    vscode.window.createTreeView('bellboard.sessions', { treeDataProvider: tree }),
    engine.onDidChange(() => {
      tree.show(engine.sessions);
    }),
    vscode.commands.registerCommand('bellboard.showSessions', () =>
      vscode.commands.executeCommand('bellboard.sessions.focus'),
    ),
    vscode.commands.registerCommand('bellboard.openSession', open),
    vscode.commands.registerCommand('bellboard.markSeen', markSeen),
  ];
};
