// The engine runs git only while some window shows its states, so each view says when it does.

import type * as vscode from 'vscode';
import { isThere, onDidComeOrGo } from '../attendance';
import type { GitView } from '../generated/protocol';
import type { Engine } from './engine';

export class Showing implements vscode.Disposable {
  private isShown = false;
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly engine: Engine,
    private readonly view: GitView,
  ) {
    const tellAgain = (): void => {
      if (this.isShown) this.tell();
    };
    this.subscriptions = [engine.onDidConnect(tellAgain), onDidComeOrGo(tellAgain)];
  }

  set(isShown: boolean): void {
    if (isShown === this.isShown) return;
    this.isShown = isShown;
    this.tell();
  }

  private tell(): void {
    const params = { kind: 'show', view: this.view, is_shown: this.isShown && isThere() } as const;
    this.engine.tell({ method: 'projects', params });
  }

  dispose(): void {
    this.set(false);
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
