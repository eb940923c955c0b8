// Offers the extras where the engine says that they would add something.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { Disposable } from '../feature';
import { windowSetting } from '../settings/window';
import { t } from '../text';

export class Offer implements vscode.Disposable {
  /** The Sessions view shows a line while this holds. */
  isUseful = false;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: Disposable[];
  private situation = '';

  constructor(private readonly engine: Engine) {
    const follow = this.follow.bind(this);
    this.subscriptions = [
      this.changed,
      engine.onDidChange(follow),
      vscode.window.onDidChangeWindowState(follow),
      vscode.workspace.onDidChangeConfiguration(follow),
    ];
  }

  /** An exact context means that the status line has been set up meanwhile. */
  private follow(): void {
    const { sessions } = this.engine;
    const accounts = new Set(
      sessions.map((it) => `${it.account} ${it.context?.estimated === false}`),
    );
    const situation = [
      ...accounts,
      vscode.window.state.focused,
      windowSetting('offerExtras'),
    ].sort();
    if (situation.join() === this.situation) return;
    this.situation = situation.join();
    void this.review();
  }

  async review(): Promise<void> {
    const params = { may_ask: vscode.window.state.focused };
    const isWanted = windowSetting('offerExtras') !== false && this.engine.sessions.length > 0;
    const asking = isWanted ? this.engine.call('offer', params) : undefined;
    const answer = await asking?.catch(() => undefined);
    if (this.isUseful !== (answer?.is_useful ?? false)) {
      this.isUseful = !this.isUseful;
      this.changed.fire();
    }
    if (answer?.asks) await this.ask();
  }

  private async ask(): Promise<void> {
    const review = t('setup-offer-review');
    const never = t('setup-offer-never');
    const answer = await vscode.window.showInformationMessage(t('setup-offer'), review, never);
    if (answer === review) await vscode.commands.executeCommand('bellboard.setUp');
    if (answer !== never) return;
    await this.engine.call('declineOffer');
    await this.review();
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
