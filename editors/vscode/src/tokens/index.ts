// Tokens and Cost, in a tab of the editor. Its page is in ../panel/tokens.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import { readHistory } from '../engine/history';
import type { Feature } from '../feature';
import { loadPage } from '../page';
import { t } from '../text';
import type { TokensChoice, TokensPicture, TokensRequest, TokensResult } from './messages';

export const tokens: Feature = ({ context, engine }) => {
  let panel: vscode.WebviewPanel | undefined;
  let running: AbortController | undefined;
  let choice: TokensChoice = { by: 'day', period: '30d' };
  let result: TokensResult = { kind: 'reading', percent: 0 };

  function show(next: TokensResult): void {
    result = next;
    const live = engine.sessions.map(({ id }) => id);
    void panel?.webview.postMessage({ choice, result, live } satisfies TokensPicture);
  }

  /** A count that runs is left to finish, since only then does it fill the cache. */
  async function count(): Promise<void> {
    if (running?.signal.aborted === false) {
      show(result);
      return;
    }
    const own = new AbortController();
    const counted = choice;
    running = own;
    show({ kind: 'reading', percent: 0 });
    const since = counted.period === 'all' ? [] : ['--since', counted.period];
    const command: [string, ...string[]] = ['usage', '--by', counted.by, ...since];
    try {
      await readHistory(engine.binary, command, own.signal, (line) => {
        if (line.kind === 'progress') show({ kind: 'reading', percent: line.percent });
        if (line.kind === 'tokens' && counted === choice) {
          show({ kind: 'report', report: line.report });
        }
      });
    } catch (error) {
      show({ kind: 'failed', cause: messageOf(error) });
    }
    if (own.signal.aborted) return;
    running = undefined;
    if (counted !== choice) await count();
  }

  async function receive(request: TokensRequest): Promise<void> {
    switch (request.kind) {
      case 'picture':
        show(result);
        return;
      case 'count':
        ({ choice } = request);
        return count();
      case 'cancel':
        running?.abort();
        show({ kind: 'failed', cause: t('tokens-cancelled') });
        return;
      case 'goTo': {
        const session = engine.sessions.find(({ id }) => id === request.id);
        if (session) await vscode.commands.executeCommand('bellboard.open', session);
      }
    }
  }

  function create(): vscode.WebviewPanel {
    const { ViewColumn, window } = vscode;
    const created = window.createWebviewPanel(
      'bellboard.tokens',
      t('tokens-title'),
      ViewColumn.Active,
    );
    created.webview.onDidReceiveMessage(receive);
    created.onDidDispose(() => {
      running?.abort();
      panel = undefined;
    });
    loadPage(created, context.extensionUri, 'tokens');
    return created;
  }

  return [
    { dispose: () => running?.abort() },
    vscode.commands.registerCommand('bellboard.showTokens', () => {
      panel?.reveal();
      panel ??= create();
      void count();
    }),
  ];
};
