// A view of the side bar whose page is a list with a peek.

import * as vscode from 'vscode';
import { loadPage } from './page';
import { closePeek, notePeek } from './peeking';
import { warn } from './warn';

interface Listeners<Request> {
  receive: (request: Request) => Promise<unknown>;
  /** It has been made, shown or hidden; or closed, and is then undefined. */
  changed: (view: vscode.WebviewView | undefined) => void;
}

export function sideView<Request>(
  id: string,
  extension: vscode.Uri,
  name: 'panel' | 'projects' | 'pulls',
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
    loadPage(page, extension, name);
  }

  // A page takes a second or more to load, which is too long to wait at each visit.
  const webviewOptions = { retainContextWhenHidden: true };
  return vscode.window.registerWebviewViewProvider(id, { resolveWebviewView }, { webviewOptions });
}
