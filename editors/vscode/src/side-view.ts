// A view of the side bar whose page is a list with a peek.

import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Engine } from './engine/engine';
import type { WindowSettings } from './generated/protocol';
import { loadPage } from './page';
import { closePeek, notePeek } from './peeking';
import { windowSetting } from './settings/window';
import { t } from './text';
import { warn } from './warn';

const VIEW_CHANGE_MS = 50;

interface Listeners<Request> {
  receive: (request: Request) => Promise<unknown>;
  /** It has been made, shown or hidden; or closed, and is then undefined. */
  changed: (view: vscode.WebviewView | undefined) => void;
}

export function sideView<Request>(
  id: string,
  extension: vscode.Uri,
  name: string,
  { receive, changed }: Listeners<Request>,
): vscode.Disposable {
  function resolveWebviewView(view: vscode.WebviewView): void {
    const page = view.webview;
    page.onDidReceiveMessage((request: Request) => receive(request).catch(warn));
    view.onDidChangeVisibility(() => {
      closePeek(page);
      changed(view);
    });
    view.onDidDispose(() => {
      void notePeek(page, false);
      changed(undefined);
    });
    changed(view);
    loadPage(view, extension, name);
  }

  // A page takes a second or more to load, which is too long to wait at each visit.
  const webviewOptions = { retainContextWhenHidden: true };
  return vscode.window.registerWebviewViewProvider(id, { resolveWebviewView }, { webviewOptions });
}

/** When the engine comes or goes, or a setting changes. */
export function onChangeOfFrame(engine: Engine, draw: () => void): vscode.Disposable {
  let { presence } = engine;
  return vscode.Disposable.from(
    engine.onDidChange(() => {
      if (presence === engine.presence) return;
      ({ presence } = engine);
      draw();
    }),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('bellboard')) draw();
    }),
  );
}

export async function showView(
  id: string,
  setting: keyof WindowSettings & `show${string}View`,
): Promise<void> {
  if (windowSetting(setting) !== false) return vscode.commands.executeCommand(`${id}.focus`);
  if (!(await vscode.window.showInformationMessage(t('view-off'), t('view-turn-on')))) return;
  const settings = vscode.workspace.getConfiguration('bellboard');
  const isForAll = settings.inspect(setting)?.workspaceValue === undefined;
  // The editor would remove a setting together with the comments before it.
  await settings.update(setting, true, isForAll);
  return showView(id, setting);
}

/**
 * The editor unfolds a view to its least height, and has no command that resizes one. But when a view
 * goes, it shares the height evenly among those that are unfolded, so one is made to come and go.
 */
export async function showWithRoom(...view: Parameters<typeof showView>): Promise<void> {
  await showView(...view);
  await vscode.commands.executeCommand('setContext', 'bellboard.isMakingRoom', true);
  await sleep(VIEW_CHANGE_MS);
  await vscode.commands.executeCommand('setContext', 'bellboard.isMakingRoom', false);
}
