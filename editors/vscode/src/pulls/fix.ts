// What a window does for a fix that the engine runs: its terminals, its report, and the update of a
// local branch that has gone stale.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { BranchUpdate, WindowCommand, FixReport } from '../generated/protocol';
import { launch } from '../launch';
import { openFolder } from '../projects/open';
import { forDocument, t, forToast } from '../text';
import { warn } from '../warn';
import { discardFix } from './dialogs';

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
      engine.onDidSendCommand((command) => this.run(command).catch(warn)),
      vscode.window.onDidCloseTerminal((closed) => {
        for (const [id, terminal] of this.trustTerminals) {
          if (terminal !== closed) continue;
          this.trustTerminals.delete(id);
          engine.tell('fixes/trustClosed', { id });
        }
      }),
    ];
  }

  async watch(id: string): Promise<void> {
    const watch = await this.engine.call('fixes/watch', { id });
    if (watch.kind === 'attach') launch(watch.launch).show();
    else await vscode.commands.executeCommand('bellboard.open', watch.key);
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
    return await this.engine.call('fixes/report', { id });
  }

  private async run(command: WindowCommand): Promise<void> {
    if (command.kind === 'askForTrust') {
      const terminal = launch(command.launch);
      this.trustTerminals.set(command.id, terminal);
      terminal.show();
      vscode.window.setStatusBarMessage(t('fix-trust'), REMARK_MS);
    }
    if (command.kind === 'offerBranchUpdate') {
      const message = forToast(command.message);
      const chosen = await vscode.window.showWarningMessage(message, t('branch-update'));
      if (chosen) await this.updateBranch(command.update);
    }
    if (command.kind !== 'endTrust' && command.kind !== 'fixEnded') return;
    const terminal = this.trustTerminals.get(command.id);
    this.trustTerminals.delete(command.id);
    terminal?.dispose();
    if (command.kind === 'fixEnded') await this.tell(command.id);
  }

  private async tell(id: string): Promise<void> {
    const { text, summary, kept, update, is_warning: isWarning } = await this.report(id);
    const buttons = new Map<string, () => Thenable<unknown>>();
    if (update) buttons.set(t('branch-update'), () => this.updateBranch(update));
    if (kept) {
      buttons.set(t('fix-open-worktree'), () => openFolder(this.engine, kept, 'new_window'));
      buttons.set(t('fix-discard'), () => discardFix(this.engine, id));
    }
    if (summary) buttons.set(t('command-showFixSummary'), () => this.showSummary(id));
    const { window } = vscode;
    const chosen = await (isWarning
      ? window.showWarningMessage(forToast(text), ...buttons.keys())
      : window.showInformationMessage(forToast(text), ...buttons.keys()));
    if (chosen) await buttons.get(chosen)?.();
  }

  private async updateBranch(update: BranchUpdate): Promise<void> {
    const done = await this.engine.call('fixes/updateBranch', update);
    void vscode.window.showInformationMessage(forToast(done));
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
