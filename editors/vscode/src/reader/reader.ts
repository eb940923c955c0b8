// The reader's tab, and the session that it shows.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import { keyOf, type ListedSession } from '../engine/rows';
import type { Services } from '../feature';
import type { Answer, ReaderPage } from '../generated/protocol';
import { showHint } from '../hint';
import { loadPage } from '../page';
import { forToast, t, withoutIcons } from '../text';
import { warn } from '../warn';
import type { AnswerKey, ReaderOrder, ReaderRequest } from './messages';

const VIEW_TYPE = 'bellboard.reader';

export function isReaderInSight(): boolean {
  const inputs = vscode.window.tabGroups.all.map((group) => group.activeTab?.input);
  // The editor puts a prefix of its own before the type.
  return inputs.some(
    (it) => it instanceof vscode.TabInputWebview && it.viewType.endsWith(VIEW_TYPE),
  );
}

/** What is known of the row that is shown. It is dropped with the tab. */
interface Shown {
  row: string;
  /** As it was when its reading was asked for. */
  readAs?: ListedSession;
  page: ReaderPage | null;
  error: string | null;
  isReading: boolean;
  isAnswering: boolean;
}

export class Reader implements vscode.Disposable {
  private panel?: vscode.WebviewPanel;
  private shown?: Shown;
  private readonly subscription: vscode.Disposable;

  constructor(private readonly services: Services) {
    this.subscription = services.engine.onDidChange(() => void this.refresh());
  }

  isShowing(row: string): boolean {
    return this.panel?.visible === true && this.shown?.row === row;
  }

  open(row: string): void {
    this.panel?.reveal(undefined, true);
    this.panel ??= this.create();
    this.follow(row);
  }

  /** It does nothing while the reader is closed. */
  follow(row: string): void {
    if (!this.panel || this.shown?.row === row) return;
    this.shown = { row, page: null, error: null, isReading: false, isAnswering: false };
    this.draw();
    void this.refresh();
  }

  focus(): void {
    this.panel?.reveal();
    this.post({ kind: 'focus' });
  }

  press(key: AnswerKey): void {
    this.post({ kind: 'key', ...key });
  }

  private create(): vscode.WebviewPanel {
    const { window, ViewColumn } = vscode;
    const hasEditor = window.tabGroups.activeTabGroup.tabs.length > 0;
    const panel = window.createWebviewPanel(
      VIEW_TYPE,
      t('reader-title'),
      { viewColumn: hasEditor ? ViewColumn.Beside : ViewColumn.Active, preserveFocus: true },
      // A hidden page keeps what the user has typed.
      { retainContextWhenHidden: true },
    );
    panel.webview.onDidReceiveMessage((request: ReaderRequest) =>
      this.receive(request).catch(warn),
    );
    panel.onDidChangeViewState(() => void this.refresh());
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.shown = undefined;
    });
    loadPage(panel, this.services.context.extensionUri, 'reader');
    return panel;
  }

  private session(): ListedSession | undefined {
    return this.services.engine.listed.find(({ rowId }) => rowId === this.shown?.row);
  }

  /** Reads again if the row has changed. One reading runs at a time. */
  private async refresh(): Promise<void> {
    const { shown } = this;
    const session = this.session();
    if (!shown || !this.panel?.visible || shown.isReading || session === shown.readAs) return;
    shown.readAs = session;
    shown.isReading = true;
    try {
      shown.page = session ? await this.services.engine.call('read', keyOf(session)) : null;
      shown.error = null;
    } catch (error) {
      shown.page = null;
      shown.error = messageOf(error);
    }
    shown.isReading = false;
    this.draw();
    await this.refresh();
  }

  private draw(): void {
    if (!this.shown) return;
    const { page, error, isAnswering } = this.shown;
    const session = this.session() ?? null;
    this.post({ kind: 'picture', session, page, error, isAnswering, now: Date.now() });
  }

  private post(order: ReaderOrder): void {
    void this.panel?.webview.postMessage(order);
  }

  private async receive(request: ReaderRequest): Promise<unknown> {
    const { commands } = vscode;
    if (request.kind === 'picture') {
      this.draw();
      return;
    }
    if (request.kind === 'leave') return commands.executeCommand('bellboard.showSessions');
    if (request.kind === 'setUp') return commands.executeCommand('bellboard.setUpAnswers');
    const session = this.services.engine.listed.find(({ rowId }) => rowId === request.row);
    if (!session) throw new Error(t('session-closed'));
    switch (request.kind) {
      case 'goToTerminal':
        return commands.executeCommand('bellboard.open', keyOf(session));
      case 'resume':
      case 'reviewChanges':
      case 'reviewAllWork':
        return commands.executeCommand(`bellboard.${request.kind}`, keyOf(session));
      case 'markSeen':
        await this.services.engine.call('lookAtSession', keyOf(session));
        return this.moveOn(session);
      case 'answer':
        return this.answer(session, request.request, request.answer);
    }
  }

  private async answer(session: ListedSession, request: string, answer: Answer): Promise<void> {
    const { shown } = this;
    if (!shown || shown.isAnswering) return;
    const hasOthers = (shown.page?.reading.other_requests.length ?? 0) > 0;
    shown.isAnswering = true;
    this.draw();
    try {
      const params = { session: keyOf(session), request, answer };
      showHint(withoutIcons(await this.services.engine.call('answer', params)));
      if (!hasOthers) await this.moveOn(session);
    } catch (error) {
      // Not in the page, which is about to show something else.
      void vscode.window.showWarningMessage(forToast(messageOf(error)));
    }
    shown.isAnswering = false;
    shown.readAs = undefined;
    await this.refresh();
  }

  private async moveOn({ rowId }: ListedSession): Promise<void> {
    if (this.shown?.row !== rowId) return;
    if (this.panel?.active) await vscode.commands.executeCommand('bellboard.showSessions');
    await vscode.commands.executeCommand('bellboard.sessions.moveOn', rowId);
  }

  dispose(): void {
    this.subscription.dispose();
    this.panel?.dispose();
  }
}
