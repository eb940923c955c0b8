// The count of sessions that need the user, on the activity bar.
//
// A webview view has no badge until it is first shown. Until then a tree view that is never shown
// carries it, as that needs no opening. The real view takes over so that the badge moves with it.

import * as vscode from 'vscode';
import type { Session } from '../generated/protocol';
import { t } from '../text';

export class Badge implements vscode.Disposable {
  private readonly standIn = vscode.window.createTreeView<vscode.TreeItem>('bellboard.badge', {
    treeDataProvider: { getChildren: () => [], getTreeItem: (item) => item },
  });

  show(sessions: readonly Session[], view: vscode.WebviewView | undefined): void {
    const count = sessions.filter((it) => it.state === 'needs_you' && !it.muted).length;
    set(this.standIn, view ? 0 : count);
    if (view) set(view, count);
  }

  dispose(): void {
    this.standIn.dispose();
  }
}

/** The editor hides a badge of 0, but does not take one off a webview view for `undefined`. */
function set(view: { badge?: vscode.ViewBadge | undefined }, value: number): void {
  const tooltip = value > 0 ? t('count-needs_you', { count: value }) : '';
  if ((view.badge?.value ?? 0) === value && (view.badge?.tooltip ?? '') === tooltip) return;
  view.badge = { value, tooltip };
}
