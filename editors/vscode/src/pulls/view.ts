// The Pull Requests view. Its page is in ../panel/pulls; this side feeds it and carries out what it asks.

import * as vscode from 'vscode';
import type { Disposable, Services } from '../feature';
import { notePeek } from '../peeking';
import { windowSetting } from '../settings/window';
import { onChangeOfFrame, sideView } from '../side-view';
import type { Feed } from './feed';
import { type Folds, shownOthers } from './folds';
import {
  type PullsPicture,
  type PullsRequest,
  REPOSITORY_COMMANDS,
  ROW_COMMANDS,
} from './messages';

export const VIEW = 'bellboard.pulls';
const FOLDS = 'pullFolds.v1';

export function view({ context, engine }: Services, feed: Feed): Disposable[] {
  const { commands } = vscode;
  let folds = context.workspaceState.get<Folds>(FOLDS, {});
  let view: vscode.WebviewView | undefined;

  function draw(): void {
    feed.show(view?.visible ?? false, shownOthers(feed.listing?.repositories ?? [], folds));
    if (!view?.visible) return;
    const picture: PullsPicture = {
      kind: 'picture',
      presence: engine.presence,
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
      case 'runOnRepository': {
        const { command, repository } = request;
        if (!REPOSITORY_COMMANDS.includes(command)) return;
        return commands.executeCommand(`bellboard.${command}`, { repository });
      }
      case 'authorize': {
        const url = feed.listing?.trouble?.authorize_url;
        return url && vscode.env.openExternal(vscode.Uri.parse(url));
      }
      case 'foldPulls':
        folds = { ...folds, [request.key]: request.isFolded };
        draw();
        return context.workspaceState.update(FOLDS, folds);
      case 'refresh':
        return engine.call('pulls/refresh');
      case 'signIn':
        return feed.signIn();
    }
  }

  function changed(next: vscode.WebviewView | undefined): void {
    view = next;
    draw();
  }

  return [
    sideView(VIEW, context.extensionUri, 'pulls', { receive, changed }),
    feed.onDidChange(draw),
    onChangeOfFrame(engine, draw),
  ];
}
