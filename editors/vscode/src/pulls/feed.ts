// Tells the engine while this window shows the pull requests, and holds the listing that it sends.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { isWindowAlive, onDidChangeLiveness } from '../liveness';
import { type Engine, messageOf } from '../engine/engine';
import { Subscription } from '../engine/subscription';
import { environmentVariables } from '../environment';
import type { Disposable } from '../feature';
import type { PullListing, PullRow } from '../generated/protocol';
import { workspace } from '../workspace';
import { proxySettings } from './proxy';
import { signIn, type Token } from './sign-in';

/** The host for which the user has signed in because the token of `gh` saw too little. */
const CHOSEN = 'preferredSignIn.v1';

export class Feed implements vscode.Disposable {
  listing: PullListing | null = null;
  private isShown = false;
  private shownOthers: string[] = [];
  /** The editor is asked for a token only once `gh` has given none that sees everything. */
  private editors?: { host: string; isAnswered: boolean; signIn?: Token };
  /** GitHub has taken the token of `gh`, and has held something back from it. */
  private seesTooLittle = false;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly topic: Subscription<'pulls'>;
  private readonly subscriptions: Disposable[];

  constructor(
    engine: Engine,
    private readonly log: vscode.LogOutputChannel,
    private readonly state: vscode.Memento,
  ) {
    this.topic = new Subscription(engine, 'pulls', (listing) => {
      this.listing = listing;
      this.seesTooLittle ||= this.wantsToken && listing.trouble?.kind === 'partial';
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
    return this.listing?.trouble?.wants_sign_in ?? false;
  }

  get offersSignIn(): boolean {
    return this.wantsToken && !this.listing?.fetching && this.editors?.isAnswered === true;
  }

  row(id: unknown): PullRow | undefined {
    return this.listing?.groups.flatMap((it) => it.pull_requests).find((it) => it.id === id);
  }

  /** `shownOthers` are the repositories whose Others are unfolded. */
  show(isShown: boolean, shownOthers: string[] = []): void {
    if (isShown === this.isShown && isDeepStrictEqual(shownOthers, this.shownOthers)) return;
    this.isShown = isShown;
    this.shownOthers = shownOthers;
    this.tell();
  }

  async signIn(): Promise<void> {
    if (!this.listing) return;
    const { host } = this.listing;
    const given = await signIn(
      host,
      this.editors?.signIn || this.seesTooLittle ? 'anew' : 'asking',
    );
    if (given && this.seesTooLittle) await this.state.update(CHOSEN, host);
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
    this.changed.fire();
  }

  private tell(): void {
    if (!this.isShown || !isWindowAlive()) {
      this.topic.stop();
      return;
    }
    const token = this.editors?.signIn;
    // The editor's account may be another than that of `gh`, so only the user can prefer it.
    const isPreferred = this.seesTooLittle && this.state.get(CHOSEN) === this.editors?.host;
    this.topic.start({
      folders: workspace()?.folders ?? [],
      variables: environmentVariables(),
      sign_in: token ? { ...token, is_preferred: isPreferred } : null,
      shown_others: this.shownOthers,
      proxy_settings: proxySettings(),
      is_one_off: false,
    });
  }

  dispose(): void {
    this.show(false);
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
