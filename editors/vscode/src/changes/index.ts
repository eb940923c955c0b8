// Review Changes: the engine's texts in the editor's own diff of several files. They are kept in memory
// for as long as their tab is open.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import { hasKey, keyOf } from '../engine/rows';
import type { Feature } from '../feature';
import type { ChangesScope, FileChange, SessionKey } from '../generated/protocol';
import { pickSession } from '../pick';
import { forDocument, forToast, t } from '../text';
import { dotted } from '../words';

const SCHEME = 'bellboard-changes';
const COMMANDS = { turn: 'reviewChanges', checkout: 'reviewAllWork' } as const;

export const changes: Feature = ({ engine }) => {
  const { commands, window } = vscode;
  /** By the query of their address. */
  const texts = new Map<string, string>();
  /** The queries of each review, by the start of its tab's label. */
  const reviews = new Map<string, string[]>();

  function sidesOf(file: FileChange, queries: string[]): (vscode.Uri | undefined)[] {
    const address = (text: string | null): vscode.Uri | undefined => {
      if (text === null) return undefined;
      const query = crypto.randomUUID();
      texts.set(query, text);
      queries.push(query);
      return vscode.Uri.file(file.path).with({ scheme: SCHEME, query });
    };
    const note = file.note && `${forDocument(file.note)}\n`;
    const isLeftOut = file.before === null && file.after === null;
    const noted = (text: string | null): string | null => (note ? note + (text ?? '') : text);
    const before = address(isLeftOut ? '' : noted(file.before));
    const after = address(noted(file.after));
    return [after ?? before, before, after];
  }

  async function review(scope: ChangesScope, key?: SessionKey): Promise<void> {
    const session = key?.id
      ? engine.listed.find((it) => hasKey(it, key))
      : await pickSession(engine.listed, t(`command-${COMMANDS[scope]}`));
    if (!session && key?.id) throw new Error(t('session-closed'));
    if (!session) return;
    const found = await engine.call('changes', { session: keyOf(session), scope });
    const caveat = found.may_be_incomplete && t('changes-incomplete');
    const title = dotted(session.name, found.summary, caveat);
    if (found.files.length === 0) {
      const offers = scope === 'turn' ? [t('command-reviewAllWork')] : [];
      void window.showInformationMessage(forToast(title), ...offers).then(async (taken) => {
        if (taken) await commands.executeCommand('bellboard.reviewAllWork', keyOf(session));
      });
      return;
    }
    const queries: string[] = [];
    const sides = found.files.map((file) => sidesOf(file, queries));
    await commands.executeCommand('vscode.changes', title, sides);
    reviews.set(title, [...(reviews.get(title) ?? []), ...queries]);
  }

  function forgetClosed(): void {
    const labels = window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label));
    for (const [title, queries] of reviews) {
      if (labels.some((label) => label.startsWith(title))) continue;
      for (const query of queries) texts.delete(query);
      reviews.delete(title);
    }
  }

  return [
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => texts.get(query),
    }),
    window.tabGroups.onDidChangeTabs(({ closed }) => {
      if (closed.length > 0) forgetClosed();
    }),
    ...(['turn', 'checkout'] as const).map((scope) =>
      commands.registerCommand(`bellboard.${COMMANDS[scope]}`, (key?: SessionKey) =>
        review(scope, key).catch(
          (error: unknown) => void window.showWarningMessage(forToast(messageOf(error))),
        ),
      ),
    ),
  ];
};
