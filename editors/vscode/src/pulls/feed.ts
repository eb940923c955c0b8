// Tells the engine while this window shows the pull requests, and holds the listing that it sends.

import * as vscode from 'vscode';
import { isWindowAlive, onDidChangeLiveness } from '../liveness';
import { type Engine, messageOf } from '../engine/engine';
import { Subscription } from '../engine/subscription';
import type { Disposable } from '../feature';
import type { PullListing, PullRow, SignIn } from '../generated/protocol';
import { workspace } from '../workspace';
import { proxySettings } from './proxy';
import { signIn } from './sign-in';

export class Feed implements vscode.Disposable {
  listing: PullListing | null = null;
  private isShown = false;
  /** The editor is asked for a token only once `gh` has given none that works. */
  private editors?: { host: string; isAnswered: boolean; signIn?: SignIn };
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly topic: Subscription<'pulls'>;
  private readonly subscriptions: Disposable[];

  constructor(
    engine: Engine,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.topic = new Subscription(engine, 'pulls', (listing) => {
      this.listing = listing;
      if (this.wantsToken && this.editors?.host !== listing.host) void this.ask(listing.host);
      this.changed.fire();
    });
    const tellAgain = (): void => {
      if (this.isShown) this.tell();
    };
    this.subscriptions = [
      this.changed,
      this.topic,
      onDidChangeLiveness(tellAgain),
      vscode.workspace.onDidChangeWorkspaceFolders(tellAgain),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('http')) tellAgain();
      }),
      vscode.authentication.onDidChangeSessions(({ provider }) => {
        if (this.editors && provider.id.startsWith('github')) void this.ask(this.editors.host);
      }),
    ];
  }

  private get wantsToken(): boolean {
    const kind = this.listing?.trouble?.kind;
    return kind === 'signed_out' || kind === 'refused';
  }

  get offersSignIn(): boolean {
    return this.wantsToken && !this.listing?.fetching && this.editors?.isAnswered === true;
  }

  row(id: unknown): PullRow | undefined {
    return this.listing?.groups.flatMap((it) => it.pull_requests).find((it) => it.id === id);
  }

  show(isShown: boolean): void {
    if (isShown === this.isShown) return;
    this.isShown = isShown;
    this.tell();
  }

  async signIn(): Promise<void> {
    if (!this.listing) return;
    const { host } = this.listing;
    const given = await signIn(host, this.editors?.signIn ? 'anew' : 'asking');
    this.editors = { host, isAnswered: true, signIn: given };
    this.tell();
  }

  private async ask(host: string): Promise<void> {
    const editors = (this.editors =
      this.editors?.host === host ? this.editors : { host, isAnswered: false });
    editors.signIn = await signIn(host, 'silently').catch((error: unknown) => {
      this.log.info(`The editor has no GitHub sign-in: ${messageOf(error)}`);
      return undefined;
    });
    editors.isAnswered = true;
    if (this.isShown) this.tell();
  }

  private tell(): void {
    if (!this.isShown || !isWindowAlive()) {
      this.topic.stop();
      return;
    }
    const variables = Object.entries(process.env).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, value] as const],
    );
    this.topic.start({
      folders: workspace()?.folders ?? [],
      variables: Object.fromEntries(variables),
      sign_in: this.editors?.signIn ?? null,
      proxy_settings: proxySettings(),
      is_one_off: false,
    });
  }

  dispose(): void {
    this.show(false);
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
