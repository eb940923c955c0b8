// A view's page, which may load its own files and nothing else.

import * as vscode from 'vscode';
import { onDidChangeLanguage } from './language';
import { spoken } from './text';

/** `name` is `panel`, or a folder within that. */
export function loadPage(
  holder: vscode.WebviewView | vscode.WebviewPanel,
  extension: vscode.Uri,
  name: string,
): void {
  const load = (): void => {
    fill(holder.webview, extension, name);
  };
  const following = onDidChangeLanguage(load);
  holder.onDidDispose(() => void following.dispose());
  load();
}

function fill(webview: vscode.Webview, extension: vscode.Uri, name: string): void {
  const { tag, source, isRightToLeft } = spoken();
  // A page has English already.
  const catalog = JSON.stringify(tag === 'en' ? '' : source).replaceAll('<', '\\u003c');
  const folder = vscode.Uri.joinPath(extension, 'dist');
  const address = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  const nonce = crypto.randomUUID();
  const own = webview.cspSource;
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${own}; font-src ${own}`;
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
    <html lang="${tag}" dir="${isRightToLeft ? 'rtl' : 'ltr'}">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <link rel="stylesheet" href="${address(`${name}.css`)}">
      </head>
      <body data-vscode-context='{"preventDefaultContextMenuItems": true}'>
        <div id="${name}"></div>
        <script id="catalog" type="application/json">${catalog}</script>
        <script nonce="${nonce}" src="${address(`${name}.js`)}"></script>
      </body>
    </html>`;
}
