// What a window does for a fix that the engine runs: the terminal for trust, and the report.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { Errand, FixReport } from '../generated/protocol';
import { launch } from '../launch';
import { openFolder } from '../projects/open';
import { forDocument, t, forToast } from '../text';
import { warn } from '../warn';

const SCHEME = 'bellboard-fix';
const REMARK_MS = 5000;

export class Fixes implements vscode.Disposable {
  /** By the pull request's id. */
  private readonly trustTerminals = new Map<string, vscode.Terminal>();
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly engine: Engine) {
    const provideTextDocumentContent = async ({ query }: vscode.Uri): Promise<string> =>
      (await this.report(query)).summary ?? forDocument(t('fix-no-words'));
    this.subscriptions = [
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, { provideTextDocumentContent }),
      engine.onDidSendErrand((errand) => this.run(errand).catch(warn)),
      vscode.window.onDidCloseTerminal((closed) => {
        for (const [id, terminal] of this.trustTerminals) {
          if (terminal !== closed) continue;
          this.trustTerminals.delete(id);
          engine.tell({ method: 'pulls', params: { kind: 'trustClosed', id } });
        }
      }),
    ];
  }

  /** As text, since a preview would fetch any picture that it names. */
  async showSummary(id: string): Promise<void> {
    const { name, summary } = await this.report(id);
    if (!summary) throw new Error(t('fix-no-words'));
    const path = `${name.replace('/', ' ')}.md`;
    // The editor keeps what it has once read under an address.
    const uri = vscode.Uri.from({ scheme: SCHEME, path, query: id, fragment: `${Date.now()}` });
    await vscode.window.showTextDocument(uri);
  }

  private async report(id: string): Promise<FixReport> {
    return (await this.engine.aboutPulls({ kind: 'report', id })) as FixReport;
  }

  private async run(errand: Errand): Promise<void> {
    if (errand.kind === 'askForTrust') {
      const terminal = launch(errand.launch);
      this.trustTerminals.set(errand.id, terminal);
      terminal.show();
      vscode.window.setStatusBarMessage(t('fix-trust'), REMARK_MS);
    }
    if (errand.kind !== 'endTrust' && errand.kind !== 'fixEnded') return;
    const terminal = this.trustTerminals.get(errand.id);
    this.trustTerminals.delete(errand.id);
    terminal?.dispose();
    if (errand.kind === 'fixEnded') await this.tell(errand.id);
  }

  private async tell(id: string): Promise<void> {
    const { text, summary, kept } = await this.report(id);
    const [show, open] = [t('command-showFixSummary'), t('fix-open-worktree')];
    const choices = [...(summary ? [show] : []), ...(kept ? [open] : [])];
    const { window } = vscode;
    const chosen = await (kept
      ? window.showWarningMessage(forToast(text), ...choices)
      : window.showInformationMessage(forToast(text), ...choices));
    if (chosen === show) await this.showSummary(id);
    if (chosen === open && kept) await openFolder(this.engine, kept, 'new_window');
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
