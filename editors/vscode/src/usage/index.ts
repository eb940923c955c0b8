// The Usage view, and the report that a warning opens. Their page is in ../panel/usage.

import * as vscode from 'vscode';
import { Subscription } from '../engine/subscription';
import type { Feature } from '../feature';
import type { UsageReport } from '../generated/protocol';
import { loadPage } from '../page';
import { showWithRoom } from '../side-view';
import { t, forToast } from '../text';
import { limitItem } from './item';
import type { UsagePicture, UsageRequest, Warning } from './messages';

const VIEW = 'bellboard.usage';

export const usage: Feature = (services) => {
  const { context, engine } = services;
  const { commands, window } = vscode;
  let view: vscode.WebviewView | undefined;
  let panel: vscode.WebviewPanel | undefined;
  let warnings: Warning[] = [];
  let report: UsageReport | null = null;
  let drawnPresence = engine.presence;
  const topic = new Subscription(engine, 'usage', (next) => {
    report = next;
    draw();
  });

  /** The engine answers a subscription with the report, which is then drawn. */
  function follow(): void {
    if (!view?.visible && !panel) topic.stop();
    else topic.start(null);
    if (engine.presence !== 'ready') draw();
  }

  function draw(): void {
    drawnPresence = engine.presence;
    const live = engine.sessions.map(({ id }) => id);
    const picture: UsagePicture = { presence: engine.presence, report, warnings: [], live };
    void view?.webview.postMessage(picture);
    if (panel) {
      panel.title = title(warnings.at(-1), report) ?? panel.title;
      void panel.webview.postMessage({ ...picture, warnings });
    }
  }

  async function receive(request: UsageRequest): Promise<void> {
    if (request.kind === 'setUp') return commands.executeCommand('bellboard.setUp');
    if (request.kind === 'goTo') {
      const session = engine.sessions.find(({ id }) => id === request.id);
      if (session) await commands.executeCommand('bellboard.open', session);
    }
    follow();
  }

  function open(holder: vscode.WebviewView | vscode.WebviewPanel): void {
    holder.webview.onDidReceiveMessage(receive);
    loadPage(holder, context.extensionUri, 'usage');
  }

  function resolveWebviewView(resolved: vscode.WebviewView): void {
    view = resolved;
    resolved.onDidChangeVisibility(follow);
    resolved.onDidDispose(() => {
      view = undefined;
      follow();
    });
    open(resolved);
  }

  async function warn(warning: Warning): Promise<void> {
    const isOther = (it: Warning): boolean =>
      it.account !== warning.account || it.window !== warning.window;
    warnings = [...warnings.filter(isOther), warning];
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (!panel) {
      panel = window.createWebviewPanel('bellboard.quota', t('view-usage'), place);
      panel.onDidDispose(() => {
        panel = undefined;
        warnings = [];
        follow();
        engine.tell('warningClosed');
      });
      open(panel);
    } else if (!panel.visible) {
      // It may be behind the file that the user is typing in.
      panel.reveal(vscode.ViewColumn.Beside, true);
    }
    follow();
    // This travels by way of the editor's client, which may be gone while the extension lives on.
    await commands.executeCommand('noop');
    engine.tell('warningShown', warning);
  }

  async function fetchLimits(): Promise<void> {
    const { failure } = await engine.run(['usage', '--refresh']);
    if (failure) void window.showWarningMessage(forToast(failure));
  }

  return [
    topic,
    ...limitItem(services),
    window.registerWebviewViewProvider(VIEW, { resolveWebviewView }),
    engine.onDidChange(() => {
      if (engine.presence === drawnPresence) return;
      if (engine.presence !== 'ready') report = null;
      draw();
    }),
    engine.onDidSendCommand((command) => {
      if (command.kind === 'warnOfQuota') void warn(command);
    }),
    commands.registerCommand('bellboard.showUsage', () => showWithRoom(VIEW, 'showUsageView')),
    commands.registerCommand('bellboard.refreshUsage', async () => {
      await window.withProgress({ location: { viewId: VIEW } }, fetchLimits);
      follow();
    }),
  ];
};

function title(warning: Warning | undefined, report: UsageReport | null): string | undefined {
  const limits = report?.accounts.flatMap((account) => account.limits);
  const limit = limits?.find((it) => it.window === warning?.window)?.label;
  return warning && limit && t('usage-warning-title', { limit, percent: warning.threshold });
}
