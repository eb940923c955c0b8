// A quick pick of sessions under their headings.

import * as vscode from 'vscode';
import type { ListedSession } from './engine/rows';
import { grouped, STYLES } from './states';
import { withoutIcons } from './text';
import { age, dotted, headingText, model, note, percent, tags } from './words';

interface Item extends vscode.QuickPickItem {
  session?: ListedSession;
}

export async function pickSession(
  sessions: readonly ListedSession[],
  placeHolder: string,
): Promise<ListedSession | undefined> {
  const items = grouped(sessions).flatMap(({ heading, sessions }): Item[] => [
    { label: headingText(heading), kind: vscode.QuickPickItemKind.Separator },
    ...sessions.map(item),
  ]);
  const options = { placeHolder, matchOnDescription: true, matchOnDetail: true };
  return (await vscode.window.showQuickPick(items, options))?.session;
}

function item(session: ListedSession): Item {
  const wait = session.state === 'needs_you' && age(Date.now() - Date.parse(session.since));
  const detail = dotted(wait, note(session, Date.now()));
  return {
    session,
    label: withoutIcons(session.name),
    description: withoutIcons(dotted(tags(session, process.pid), model(session), percent(session))),
    detail: detail ? withoutIcons(detail) : undefined,
    // A quick pick would turn a spinner about the wrong point.
    iconPath: new vscode.ThemeIcon(
      session.state === 'working' ? 'sync' : STYLES[session.state].icon,
    ),
  };
}
