// The sessions under their states, as a tree.

import * as vscode from 'vscode';
import type { Session } from '../generated/protocol';
import { byState, type Group, STYLES } from '../states';
import { t } from '../text';
import { row } from './row';

export type Node = Group | Session;

export class SessionTree implements vscode.TreeDataProvider<Node>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private groups: Group[] = [];
  private drawn = '[]';

  /** A redraw closes hovers and can swallow a click, so it happens only if a row has changed. */
  show(sessions: readonly Session[]): void {
    const rows = JSON.stringify(sessions.map((it) => [keyOf(it), it.state, row(it)]));
    if (rows === this.drawn) return;
    this.drawn = rows;
    this.groups = byState(sessions);
    this.changed.fire(undefined);
  }

  getChildren(parent?: Node): Node[] {
    if (!parent) return this.groups;
    return 'sessions' in parent ? parent.sessions : [];
  }

  getTreeItem(node: Node): vscode.TreeItem {
    return 'sessions' in node ? heading(node) : leaf(node);
  }

  dispose(): void {
    this.changed.dispose();
  }
}

/** One session can be open in two processes. */
export function keyOf(session: Session): string {
  return `${session.id}/${session.pid ?? ''}`;
}

function heading({ state, sessions }: Group): vscode.TreeItem {
  const label = t(`count-${state}`, { count: sessions.length });
  const item = new vscode.TreeItem(t(`state-${state}`), vscode.TreeItemCollapsibleState.Expanded);
  item.id = state;
  item.description = String(sessions.length);
  item.tooltip = label;
  item.accessibilityInformation = { label };
  return item;
}

function leaf(session: Session): vscode.TreeItem {
  const { description, tooltip, spoken } = row(session);
  const { icon, color } = STYLES[session.state];
  const item = new vscode.TreeItem(session.name);
  item.id = `${session.state}/${keyOf(session)}`;
  item.description = description;
  item.tooltip = tooltip;
  item.accessibilityInformation = { label: spoken };
  item.iconPath = new vscode.ThemeIcon(icon, new vscode.ThemeColor(color));
  item.contextValue = session.state;
  item.command = {
    command: 'bellboard.openSession',
    title: t('command-openSession'),
    arguments: [session],
  };
  return item;
}
