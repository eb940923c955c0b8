// The Usage view, and the report that a warning opens. Their page is in ../panel/usage.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import type { UsageReport } from '../generated/protocol';
import { loadPage } from '../page';
import { showView } from '../side-view';
import { t, forToast } from '../text';
import type { UsagePicture, UsageRequest, Warning } from './messages';

const VIEW = 'bellboard.usage';
/** Times are to the minute, and a reading can be renewed without a change. */
const REDRAW_MS = 30_000;

export const usage: Feature = ({ context, engine }) => {
  const { commands, window } = vscode;
  let view: vscode.WebviewView | undefined;
  let panel: vscode.WebviewPanel | undefined;
  let warnings: Warning[] = [];
  let timer: NodeJS.Timeout | undefined;
  let drawnFor = '';

  async function draw(): Promise<void> {
    clearTimeout(timer);
    if (!view?.visible && !panel) return;
    const report = (await engine.call({ method: 'usage' }).catch(() => null)) as UsageReport | null;
    const picture: UsagePicture = { presence: engine.presence, report, warnings: [] };
    void view?.webview.postMessage(picture);
    if (panel) {
      panel.title = title(warnings.at(-1), report) ?? panel.title;
      void panel.webview.postMessage({ ...picture, warnings });
    }
    clearTimeout(timer);
    timer = setTimeout(() => void draw(), REDRAW_MS);
  }

  async function receive(request: UsageRequest): Promise<void> {
    if (request.kind === 'setUp') return commands.executeCommand('bellboard.setUp');
    if (request.kind === 'choose') {
      const params = { name: 'usage_limit', value: request.window };
      await engine.call({ method: 'configure', params }).catch((error: unknown) => {
        void window.showWarningMessage(t('setting-refused', { cause: forToast(messageOf(error)) }));
      });
    }
    return draw();
  }

  function open(holder: vscode.WebviewView | vscode.WebviewPanel): void {
    holder.webview.onDidReceiveMessage(receive);
    loadPage(holder, context.extensionUri, 'usage');
  }

  function resolveWebviewView(resolved: vscode.WebviewView): void {
    view = resolved;
    resolved.onDidChangeVisibility(draw);
    resolved.onDidDispose(() => (view = undefined));
    open(resolved);
  }

  function warn(warning: Warning): Promise<void> {
    const isOther = (it: Warning): boolean =>
      it.account !== warning.account || it.window !== warning.window;
    warnings = [...warnings.filter(isOther), warning];
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (!panel) {
      panel = window.createWebviewPanel('bellboard.quota', t('view-usage'), place);
      panel.onDidDispose(() => {
        [panel, warnings] = [undefined, []];
        engine.tell({ method: 'warningClosed' });
      });
      open(panel);
    } else if (!panel.visible) {
      // It may be behind the file that the user is typing in.
      panel.reveal(vscode.ViewColumn.Beside, true);
    }
    return draw();
  }

  async function fetchLimits(): Promise<void> {
    const { trouble } = await engine.run(['usage', '--refresh']);
    if (trouble) void window.showWarningMessage(forToast(trouble));
  }

  return [
    {
      dispose: () => {
        clearTimeout(timer);
      },
    },
    window.registerWebviewViewProvider(VIEW, { resolveWebviewView }),
    engine.onDidChange(() => {
      const before = drawnFor;
      drawnFor = JSON.stringify([engine.presence, engine.limits]);
      if (drawnFor !== before) void draw();
    }),
    engine.onDidSendErrand((errand) => (errand.kind === 'warnOfQuota' ? warn(errand) : undefined)),
    commands.registerCommand('bellboard.showUsage', () => showView(VIEW, 'showUsageView')),
    commands.registerCommand('bellboard.refreshUsage', async () => {
      await window.withProgress({ location: { viewId: VIEW } }, fetchLimits);
      await draw();
    }),
  ];
};

function title(warning: Warning | undefined, report: UsageReport | null): string | undefined {
  const limits = report?.accounts.flatMap((account) => account.limits);
  const limit = limits?.find((it) => it.window === warning?.window)?.label;
  return warning && limit && t('usage-warning-title', { limit, percent: warning.threshold });
}
