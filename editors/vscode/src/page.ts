// A view's page, which may load its own files and nothing else.

import * as vscode from 'vscode';

export function loadPage(
  webview: vscode.Webview,
  extension: vscode.Uri,
  name: 'panel' | 'usage' | 'projects' | 'pulls' | 'customize',
): void {
  const folder = vscode.Uri.joinPath(extension, 'dist');
  const address = (file: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  const [nonce, own] = [crypto.randomUUID(), webview.cspSource];
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${own}; font-src ${own}`;
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <link rel="stylesheet" href="${address(`${name}.css`)}">
      </head>
      <body data-vscode-context='{"preventDefaultContextMenuItems": true}'>
        <div id="${name}"></div>
        <script nonce="${nonce}" src="${address(`${name}.js`)}"></script>
      </body>
    </html>`;
}
