// The Pull Requests view. Its page is in ../panel/pulls; this side feeds it and carries out what it asks.

import * as vscode from 'vscode';
import type { Disposable, Host } from '../feature';
import { loadPage } from '../page';
import { closePeek, notePeek } from '../peeking';
import { windowSetting } from '../settings/window';
import { warn } from '../warn';
import type { Feed } from './feed';
import { type Folds, type PullsPicture, type PullsRequest, ROW_COMMANDS } from './messages';

export const VIEW = 'bellboard.pulls';
const FOLDS = 'pullFolds.v1';

export function view({ context, engine }: Host, feed: Feed): Disposable[] {
  const { commands, window } = vscode;
  let folds = context.workspaceState.get<Folds>(FOLDS, {});
  let view: vscode.WebviewView | undefined;
  let { presence } = engine;

  function draw(): void {
    feed.show(view?.visible ?? false);
    if (!view?.visible) return;
    const picture: PullsPicture = {
      kind: 'picture',
      presence,
      listing: feed.listing,
      now: Date.now(),
      folds,
      showsPeek: windowSetting('showPeek') !== false,
      offersSignIn: feed.offersSignIn,
    };
    void view.webview.postMessage(picture);
  }

  async function receive(request: PullsRequest): Promise<unknown> {
    switch (request.kind) {
      case 'picture':
        draw();
        return;
      case 'peek':
        return view && notePeek(view.webview, request.isOpen);
      case 'run':
        if (!ROW_COMMANDS.includes(request.command)) return;
        return commands.executeCommand(`bellboard.${request.command}`, { pull: request.pull });
      case 'foldPulls':
        folds = { ...folds, [request.key]: request.isFolded };
        draw();
        return context.workspaceState.update(FOLDS, folds);
      case 'refresh':
        return engine.aboutPulls({ kind: 'refresh' });
      case 'signIn':
        return feed.signIn();
    }
  }

  function resolveWebviewView(resolved: vscode.WebviewView): void {
    const page = resolved.webview;
    view = resolved;
    page.onDidReceiveMessage((request: PullsRequest) => receive(request).catch(warn));
    resolved.onDidChangeVisibility(() => {
      closePeek(page);
      draw();
    });
    resolved.onDidDispose(() => {
      view = undefined;
      void notePeek(page, false);
      draw();
    });
    feed.show(true);
    loadPage(page, context.extensionUri, 'pulls');
  }

  const webviewOptions = { retainContextWhenHidden: true };
  return [
    window.registerWebviewViewProvider(VIEW, { resolveWebviewView }, { webviewOptions }),
    feed.onDidChange(draw),
    engine.onDidChange(() => {
      if (presence === engine.presence) return;
      ({ presence } = engine);
      draw();
    }),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('bellboard')) draw();
    }),
  ];
}
