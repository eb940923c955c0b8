// One run of `bellboard connect`, which starts the engine if need be and joins stdio to it.

import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/node';
import type { Call, Notice } from '../generated/protocol';

interface LinkEvents {
  notice(notice: Notice): void;
  stderr(text: string): void;
  /** Called once, however the link ends. */
  closed(): void;
}

export class Link {
  private readonly connection: MessageConnection;
  private readonly end: () => void;

  constructor(binary: string, events: LinkEvents) {
    // Not in the workspace, which a running process would keep from being deleted on Windows.
    const child = spawn(binary, ['connect', '--keep-copy'], { cwd: homedir(), windowsHide: true });
    this.connection = createMessageConnection(child.stdout, child.stdin);
    let open = true;
    this.end = () => {
      if (!open) return;
      open = false;
      this.connection.dispose();
      child.kill();
      events.closed();
    };
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      events.stderr(text.trim());
    });
    child.on('error', (error) => {
      events.stderr(error.message);
      this.end();
    });
    // The last snapshot before a handover may still be waiting to be dispatched.
    child.on('close', () => setTimeout(this.end, 50));
    this.connection.onNotification((method, params) => {
      events.notice({ method, params } as Notice);
    });
    this.connection.listen();
  }

  async call(call: Call): Promise<unknown> {
    return 'params' in call
      ? this.connection.sendRequest(call.method, call.params)
      : this.connection.sendRequest(call.method);
  }

  dispose(): void {
    this.end();
  }
}
