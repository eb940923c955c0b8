// One run of `bellboard connect`, which starts the engine if need be and joins stdio to it.

import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/node';
import type { WindowCommand } from '../generated/protocol';
import type { Arguments, Method, Response, Topic, TopicParams, TopicValue } from './messages';
import type { Ending } from './refusal';

interface LinkEvents {
  command(command: WindowCommand): void;
  published(topic: Topic, value: TopicValue<Topic>): void;
  stderr(text: string): void;
  /** Called once, however the link ends. */
  closed(ending: Ending): void;
}

const CLOSING_MS = 50;

export class Link {
  private readonly connection: MessageConnection;
  private readonly end: (ending: Ending) => void;

  constructor(binary: string, events: LinkEvents) {
    // Not in the workspace, which a running process would keep from being deleted on Windows.
    const child = spawn(binary, ['connect', '--keep-copy'], { cwd: homedir(), windowsHide: true });
    this.connection = createMessageConnection(child.stdout, child.stdin);
    let open = true;
    let lastWords = '';
    this.end = (ending) => {
      if (!open) return;
      open = false;
      this.connection.dispose();
      child.kill();
      events.closed(ending);
    };
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      lastWords = text.trim();
      events.stderr(lastWords);
    });
    child.on('error', (error) => {
      events.stderr(error.message);
      this.end({ kind: 'unstarted', error });
    });
    // The last update before a handover may still be waiting to be dispatched.
    child.on('close', (code, signal) => {
      setTimeout(() => {
        this.end({ kind: 'exited', code, signal, lastWords });
      }, CLOSING_MS);
    });
    this.connection.onNotification((method, params) => {
      if (method === 'windowCommand') events.command(params as WindowCommand);
      else events.published(method as Topic, params as TopicValue<Topic>);
    });
    this.connection.listen();
  }

  async call<M extends Method>(method: M, ...params: Arguments<M>): Promise<Response<M>> {
    return this.connection.sendRequest(method, ...params);
  }

  async subscribe<T extends Topic>(topic: T, params: TopicParams<T>): Promise<void> {
    await this.connection.sendRequest(`subscribe/${topic}`, ...(params === null ? [] : [params]));
  }

  async unsubscribe(topic: Topic): Promise<void> {
    await this.connection.sendRequest(`unsubscribe/${topic}`);
  }

  /** It has failed. If that is because its process has ended, the end says more, and so comes first. */
  disposeSoon(): void {
    setTimeout(this.dispose.bind(this), CLOSING_MS * 4);
  }

  dispose(): void {
    this.end({ kind: 'dropped' });
  }
}
