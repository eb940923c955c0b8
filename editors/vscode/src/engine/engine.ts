// The engine as the features see it: always there, though sometimes away.

import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import * as vscode from 'vscode';
import {
  type Call,
  type WindowCommand,
  type Greeting,
  GREETING,
  type HostStatus,
  type Limit,
  type ProjectListing,
  type ProjectRequest,
  type PullListing,
  type PullRequestCall,
  type Session,
  type Snapshot,
} from '../generated/protocol';
import type { Presence } from '../states';
import { t } from '../text';
import type { Link } from './link';

/** The waits before each further attempt to connect; the last one repeats. */
const RETRY_MS = [200, 500, 1000, 2000, 5000, 15_000];
/** A restart takes less than this, and is not worth emptying the views for. */
const AWAY_AFTER_MS = 2000;
/** A link that ends sooner than this counts as a failed attempt. */
const STEADY_AFTER_MS = 5000;

/** An engine that has not answered one greeting by the time of the next is taken to be stuck. */
const HEARTBEAT_MS = 5000;

export class Engine implements vscode.Disposable {
  presence: Presence = 'connecting';
  /** Empty unless the engine is `ready`: old states are never shown. */
  sessions: readonly Session[] = [];
  limits: readonly Limit[] = [];
  hosts: readonly HostStatus[] = [];
  pausedUntil: string | null = null;

  private readonly changed = new vscode.EventEmitter<void>();
  private readonly connected = new vscode.EventEmitter<void>();
  private readonly errands = new vscode.EventEmitter<WindowCommand>();
  private readonly listed = new vscode.EventEmitter<ProjectListing>();
  private readonly listedPulls = new vscode.EventEmitter<PullListing>();
  readonly onDidChange = this.changed.event;
  /** The engine knows nothing of this window yet. */
  readonly onDidConnect = this.connected.event;
  /** The engine asks for something that only this window can do. */
  readonly onDidSendErrand = this.errands.event;
  /** Only while this window shows the projects. */
  readonly onDidList = this.listed.event;
  /** Only while this window shows the pull requests. */
  readonly onDidListPulls = this.listedPulls.event;

  readonly binary: string;
  private link?: Link;
  private greeted = false;
  private failures = 0;
  private disposed = false;
  private retry?: NodeJS.Timeout;
  private absence?: NodeJS.Timeout;
  private heartbeat?: NodeJS.Timeout;

  constructor(
    context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    const name = process.platform === 'win32' ? 'bellboard.exe' : 'bellboard';
    this.binary = context.asAbsolutePath(`bin/${name}`);
    this.retry = setTimeout(() => void this.connect(false));
  }

  /** Rejects if the engine refuses the call or is away. */
  async call(call: Call): Promise<unknown> {
    if (!this.link || !this.greeted) throw new Error(t('status-bar-away'));
    return this.link.call(call);
  }

  aboutProjects(params: ProjectRequest): Promise<unknown> {
    return this.call({ method: 'projects', params });
  }

  aboutPulls(params: PullRequestCall): Promise<unknown> {
    return this.call({ method: 'pulls', params });
  }

  /** For a call whose failure only needs to be logged. */
  tell(call: Call): void {
    if (!this.greeted) return;
    this.call(call).catch((error: unknown) => {
      if (this.greeted) this.log.warn(`${call.method}: ${messageOf(error)}`);
    });
  }

  /** Runs one of the binary's commands, for what takes seconds or needs the user's environment. */
  run(command: string[], timeout = 0): Promise<{ output: string; trouble: string | undefined }> {
    const env = { ...process.env, BELLBOARD_LOCALE: vscode.env.language };
    const options = { cwd: homedir(), env, timeout, windowsHide: true };
    return new Promise((resolve) => {
      execFile(this.binary, command, options, (error, output, words) => {
        resolve({ output, trouble: words.trim() || error?.message });
      });
    });
  }

  redraw(): void {
    this.changed.fire();
  }

  private async connect(resumed: boolean): Promise<void> {
    const started = Date.now();
    let link: Link | undefined;
    try {
      // Nothing needs the JSON-RPC library while the editor waits for the extension to activate.
      const { Link } = await import('./link');
      if (this.disposed) return;
      link = this.link = new Link(this.binary, {
        notice: (notice) => {
          if (notice.method === 'snapshot') this.show('ready', notice.params);
          else if (notice.method === 'projects') this.listed.fire(notice.params);
          else if (notice.method === 'pulls') this.listedPulls.fire(notice.params);
          else if (notice.params.kind === 'uninstalled') this.giveUp('removed');
          else this.errands.fire(notice.params);
        },
        stderr: (text) => {
          this.log.error(text);
        },
        closed: () => {
          this.lost(started);
        },
      });
      const engine = (await link.call({ method: 'hello', params: GREETING })) as Greeting;
      if (!GREETING.capabilities.every((it) => engine.capabilities.includes(it))) {
        this.askForReload(engine);
        return;
      }
      this.log.info(`Connected to engine ${engine.version}`);
      this.greeted = true;
      this.listenTo(link);
      this.connected.fire();
      await link.call({ method: 'subscribe', params: { resumed } });
    } catch (error) {
      if (!this.disposed) this.log.warn(`Could not connect: ${messageOf(error)}`);
      if (link) link.dispose();
      else this.lost(started);
    }
  }

  private listenTo(link: Link): void {
    let isAnswered = true;
    const answered = (): void => {
      isAnswered = true;
    };
    this.heartbeat = setInterval(() => {
      if (!isAnswered) link.dispose();
      else link.call({ method: 'hello', params: GREETING }).then(answered, answered);
      isAnswered = false;
    }, HEARTBEAT_MS);
  }

  private lost(started: number): void {
    clearInterval(this.heartbeat);
    this.greeted = false;
    this.link = undefined;
    if (this.disposed || this.presence === 'outdated' || this.presence === 'removed') return;
    if (Date.now() - started > STEADY_AFTER_MS) this.failures = 0;
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.log.info(`Lost the engine; trying again in ${wait ?? 0} ms`);
    this.retry = setTimeout(() => void this.connect(true), wait);
    this.absence ??= setTimeout(() => {
      this.show('away');
    }, AWAY_AFTER_MS);
  }

  /** Until the window is reloaded. */
  private giveUp(presence: 'outdated' | 'removed'): void {
    this.show(presence);
    this.link?.dispose();
  }

  private askForReload(engine: Greeting): void {
    this.log.warn(`Engine ${engine.version} is too new for version ${GREETING.version}`);
    this.giveUp('outdated');
    void vscode.window.showWarningMessage(t('outdated'), t('outdated-reload')).then((chosen) => {
      if (chosen) void vscode.commands.executeCommand('workbench.action.reloadWindow');
    });
  }

  private show(presence: Presence, snapshot?: Snapshot): void {
    clearTimeout(this.absence);
    this.absence = undefined;
    this.presence = presence;
    this.sessions = snapshot?.sessions ?? [];
    this.limits = snapshot?.limits ?? [];
    this.hosts = snapshot?.hosts ?? [];
    this.pausedUntil = snapshot?.alerts_paused_until ?? null;
    this.changed.fire();
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.retry);
    clearTimeout(this.absence);
    this.link?.dispose();
    const emitters = [this.changed, this.connected, this.errands, this.listed, this.listedPulls];
    for (const emitter of emitters) emitter.dispose();
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
