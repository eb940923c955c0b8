// The engine as the features see it: always there, though sometimes away.

import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import * as vscode from 'vscode';
import {
  type Greeting,
  GREETING,
  type HostStatus,
  type Limit,
  type SessionsSummary,
  type WindowCommand,
} from '../generated/protocol';
import type { Presence } from '../states';
import { forToast, t } from '../text';
import type { Link } from './link';
import type { Arguments, Method, Response, Topic, TopicParams, TopicValue } from './messages';
import { type Ending, type Refusal, RefusalDetector } from './refusal';
import { type ListedSession, Rows } from './rows';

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
  /** The live ones. */
  sessions: readonly ListedSession[] = [];
  /** Those, and the finishes that nobody has seen of agents that have exited. */
  listed: readonly ListedSession[] = [];
  limits: readonly Limit[] = [];
  hosts: readonly HostStatus[] = [];
  pausedUntil: string | null = null;

  private readonly changed = new vscode.EventEmitter<void>();
  private readonly connected = new vscode.EventEmitter<void>();
  private readonly commands = new vscode.EventEmitter<WindowCommand>();
  private readonly published = new vscode.EventEmitter<{ topic: Topic; value: unknown }>();
  readonly onDidChange = this.changed.event;
  /** The engine knows nothing of this window yet. */
  readonly onDidConnect = this.connected.event;
  /** The engine asks for something that only this window can do. */
  readonly onDidSendCommand = this.commands.event;

  readonly binary: string;
  private readonly rows = new Rows();
  private readonly refusals = new RefusalDetector();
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
    this.onDidPublish('sessions', (update) => {
      this.show('ready', this.rows.apply(update), update.summary);
    });
    this.retry = setTimeout(() => void this.connect(false));
  }

  /** Rejects if the engine refuses the request or is away. */
  async call<M extends Method>(method: M, ...params: Arguments<M>): Promise<Response<M>> {
    if (!this.link || !this.greeted) throw new Error(t('status-bar-away'));
    return this.link.call(method, ...params);
  }

  /** For a request whose failure only needs to be logged. */
  tell<M extends Method>(method: M, ...params: Arguments<M>): void {
    this.send(method, (link) => link.call(method, ...params));
  }

  /** Features use these three through a `Subscription`. */
  subscribe<T extends Topic>(topic: T, params: TopicParams<T>): void {
    this.send(topic, (link) => link.subscribe(topic, params));
  }

  unsubscribe(topic: Topic): void {
    this.send(topic, (link) => link.unsubscribe(topic));
  }

  onDidPublish<T extends Topic>(
    topic: T,
    listener: (value: TopicValue<T>) => unknown,
  ): vscode.Disposable {
    return this.published.event((it) => it.topic === topic && listener(it.value as TopicValue<T>));
  }

  private send(name: string, request: (link: Link) => Promise<unknown>): void {
    if (!this.link || !this.greeted) return;
    request(this.link).catch((error: unknown) => {
      if (this.greeted) this.log.warn(`${name}: ${messageOf(error)}`);
    });
  }

  /** Runs one of the binary's commands, for what takes seconds or needs the user's environment. */
  run(command: string[], timeout = 0): Promise<{ output: string; failure: string | undefined }> {
    const env = { ...process.env, BELLBOARD_LOCALE: vscode.env.language };
    const options = { cwd: homedir(), env, timeout, windowsHide: true };
    return new Promise((resolve) => {
      try {
        execFile(this.binary, command, options, (error, output, words) => {
          resolve({ output, failure: words.trim() || error?.message });
        });
      } catch (error) {
        resolve({ output: '', failure: messageOf(error) });
      }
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
        command: (command) => {
          if (command.kind === 'uninstalled') this.giveUp('removed');
          else this.commands.fire(command);
        },
        published: (topic, value) => {
          this.published.fire({ topic, value });
        },
        stderr: (text) => {
          this.log.error(text);
        },
        closed: (ending) => {
          this.lost(started, ending);
        },
      });
      const engine = await link.call('hello', GREETING);
      if (!GREETING.capabilities.every((it) => engine.capabilities.includes(it))) {
        this.askForReload(engine);
        return;
      }
      this.log.info(`Connected to engine ${engine.version}`);
      this.greeted = true;
      this.listenTo(link);
      this.connected.fire();
      await link.subscribe('sessions', { resumed, with_long_texts: false });
    } catch (error) {
      if (!this.disposed) this.log.warn(`Could not connect: ${messageOf(error)}`);
      if (link) link.disposeSoon();
      else
        this.lost(started, isOfSpawn(error) ? { kind: 'unstarted', error } : { kind: 'dropped' });
    }
  }

  private listenTo(link: Link): void {
    let isAnswered = true;
    const answered = (): void => {
      isAnswered = true;
    };
    this.heartbeat = setInterval(() => {
      if (!isAnswered) link.dispose();
      else link.call('hello', GREETING).then(answered, answered);
      isAnswered = false;
    }, HEARTBEAT_MS);
  }

  private lost(started: number, ending: Ending): void {
    const refusal = this.refusals.judge(ending, this.binary, this.greeted);
    clearInterval(this.heartbeat);
    this.greeted = false;
    this.link = undefined;
    if (this.disposed || this.presence === 'outdated' || this.presence === 'removed') return;
    if (refusal) {
      this.tellOfRefusal(refusal);
      return;
    }
    if (Date.now() - started > STEADY_AFTER_MS) this.failures = 0;
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    this.log.info(`Lost the engine; trying again in ${wait ?? 0} ms`);
    this.retry = setTimeout(() => void this.connect(true), wait);
    this.absence ??= setTimeout(() => {
      this.show('away');
    }, AWAY_AFTER_MS);
  }

  /** Nothing is tried again until the user asks. */
  private tellOfRefusal(refusal: Refusal): void {
    const cause =
      refusal.kind === 'killed' ? t('refused-killed', { path: this.binary }) : refusal.cause;
    const lines = [t('refused', { cause })];
    if (process.platform === 'win32') lines.unshift(t('refused-windows'));
    const message = lines.join(' ');
    this.log.error(message);
    this.show('refused');
    void vscode.window.showErrorMessage(forToast(message), t('refused-retry')).then((chosen) => {
      if (!chosen || this.disposed) return;
      this.show('connecting');
      void this.connect(false);
    });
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

  private show(presence: Presence, listed: ListedSession[] = [], summary?: SessionsSummary): void {
    clearTimeout(this.absence);
    this.absence = undefined;
    this.presence = presence;
    this.listed = listed;
    this.sessions = listed.filter((it) => it.ended_at === null);
    this.limits = summary?.limits ?? [];
    this.hosts = summary?.hosts ?? [];
    this.pausedUntil = summary?.alerts_paused_until ?? null;
    this.changed.fire();
  }

  dispose(): void {
    this.disposed = true;
    clearTimeout(this.retry);
    clearTimeout(this.absence);
    this.link?.dispose();
    const emitters = [this.changed, this.connected, this.commands, this.published];
    for (const emitter of emitters) emitter.dispose();
  }
}

/** For some causes, Smart App Control among them, `spawn` throws instead of reporting an error. */
function isOfSpawn(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error && error.syscall === 'spawn';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
