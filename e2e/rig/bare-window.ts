// A window without an editor: it speaks to the engine as the extension does, for tests of what the
// engine does by itself.

import { expect } from '@playwright/test';
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/node';
import manifest from '../../editors/vscode/package.json' with { type: 'json' };
import type { Arguments, Method, Response } from '../../editors/vscode/src/engine/messages';
import type {
  PullListing,
  PullRow,
  SignIn,
  WindowCommand,
} from '../../editors/vscode/src/generated/protocol';
import { rowsOf } from './github';
import { kill, type Machine } from './machine';
import { programs } from './programs';

export class BareWindow {
  readonly commands: WindowCommand[] = [];
  private readonly connection: MessageConnection;
  private readonly pid: number;

  private constructor(
    private readonly machine: Machine,
    private readonly folder: string,
  ) {
    const child = machine.start(programs.bellboard, ['connect']);
    child.stdin.on('error', () => undefined);
    this.pid = child.pid ?? 0;
    this.connection = createMessageConnection(child.stdout, child.stdin);
    this.connection.onNotification('windowCommand', (command: WindowCommand) => {
      this.commands.push(command);
    });
    this.connection.listen();
  }

  static async open(
    machine: Machine,
    folder = machine.project,
    isTrusted = true,
  ): Promise<BareWindow> {
    const window = new BareWindow(machine, folder);
    const workspace = { name: 'app', folders: [folder] };
    const reach = {
      is_idle: false,
      is_remote: true,
      plays_bell: false,
      language: null,
      speaks: null,
      link: null,
    };
    const opening = {
      ...workspace,
      path: folder,
      at: new Date().toISOString(),
      is_trusted: isTrusted,
    };
    await window.call('hello', { version: manifest.version, capabilities: [] });
    await window.call('window', {
      pid: window.pid,
      editor: 'None',
      workspace,
      focused: true,
      reach,
      shows_progress: true,
      names_show_progress: true,
      terminals: [],
    });
    await window.call('projects/setOpen', { opening });
    return window;
  }

  call<M extends Method>(method: M, ...params: Arguments<M>): Promise<Response<M>> {
    return this.connection.sendRequest(method, ...params);
  }

  async hide(): Promise<void> {
    await this.connection.sendRequest('unsubscribe/pulls');
  }

  /** Shows the view, and returns the listing once it is fresh. */
  async show(signIn: SignIn | null = null, shownOthers = ['acme/app']): Promise<PullListing> {
    const subscriber = {
      folders: [this.folder],
      variables: this.machine.env,
      sign_in: signIn,
      shown_others: shownOthers,
      is_one_off: false,
    };
    await this.connection.sendRequest('subscribe/pulls', subscriber);
    return this.listing();
  }

  async refresh(): Promise<PullListing> {
    await this.call('pulls/refresh');
    return this.listing();
  }

  async listing(): Promise<PullListing> {
    for (;;) {
      const { listing, is_settled: isSettled } = await this.call('pulls/current');
      if (listing && isSettled && !listing.fetching) return listing;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  async row(number: number): Promise<PullRow> {
    const row = rowsOf(await this.listing()).find((it) => it.number === number);
    if (!row) throw new Error(`#${number} is not listed.`);
    return row;
  }

  /** Waits for the next window command of this kind, and takes it. */
  async command<Kind extends WindowCommand['kind']>(
    kind: Kind,
  ): Promise<WindowCommand & { kind: Kind }> {
    await expect
      .poll(() => this.commands, { timeout: 60_000 })
      .toContainEqual(expect.objectContaining({ kind }));
    const at = this.commands.findIndex((it) => it.kind === kind);
    return this.commands.splice(at, 1)[0] as WindowCommand & { kind: Kind };
  }

  close(): void {
    this.connection.dispose();
    kill(this.pid);
  }
}
