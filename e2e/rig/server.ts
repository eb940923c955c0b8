// The editor's server, with the packaged extension installed.

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { family, kill, type Machine } from './machine';
import { type CodeServer, programs } from './programs';

const SWITCHED_OFF = ['telemetry', 'update-check', 'workspace-trust', 'getting-started-override'];

export class Server {
  readonly password = randomUUID();
  private readonly args: string[];
  private running?: { pid: number; address: Promise<string> };

  constructor(
    private readonly machine: Machine,
    private readonly program: CodeServer,
  ) {
    const data = path.join(machine.home, 'editor');
    const extensions = path.join(machine.home, 'extensions');
    this.args = [program.entry, '--user-data-dir', data, '--extensions-dir', extensions];
  }

  /** What the first install of a worker has made is kept in `store`, and copied from then on. */
  async install(store?: string): Promise<void> {
    const own = path.join(this.machine.home, 'extensions');
    const kept = store && path.join(store, this.program.name);
    if (kept && fs.existsSync(kept)) {
      fs.cpSync(kept, own, { recursive: true });
      return;
    }
    await this.machine.run(this.program.node, ...this.args, '--install-extension', programs.vsix);
    if (kept) fs.cpSync(own, kept, { recursive: true });
  }

  async uninstall(): Promise<void> {
    await this.machine.run(
      this.program.node,
      ...this.args,
      '--uninstall-extension',
      'bellboard.bellboard',
    );
  }

  /** Starts it if it does not run. */
  address(): Promise<string> {
    if (this.running) return this.running.address;
    const flags = ['--bind-addr', '127.0.0.1:0', ...SWITCHED_OFF.map((it) => `--disable-${it}`)];
    const compiled = path.join(path.dirname(programs.vsix), 'node-cache');
    const env = { PASSWORD: this.password, NODE_COMPILE_CACHE: compiled };
    const { pid = 0, stdout } = this.machine.start(
      this.program.node,
      [...this.args, ...flags],
      env,
    );
    const address = new Promise<string>((resolve, reject) => {
      const lines = createInterface(stdout).on('close', () => {
        reject(new Error('code-server has ended.'));
      });
      lines.on('line', (line) => {
        const url = /listening on (http:\S+)/.exec(line)?.[1];
        if (url) resolve(url);
      });
    });
    this.running = { pid, address };
    return address;
  }

  /** Hangs up on the editor and on all in its terminals, as quitting a desktop one does. */
  async quit(): Promise<void> {
    const pids = this.running ? family(this.running.pid) : [];
    this.running = undefined;
    for (const pid of pids) kill(pid, 'SIGHUP');
    // An agent that puts its terminal back after its shell has let go of that is stopped for it.
    for (let round = 0; round < 25; round++) {
      await sleep(200);
      const left = pids.filter((pid) => fs.existsSync(`/proc/${pid}`));
      if (left.length === 0) return;
      for (const pid of left) kill(pid, 'SIGCONT');
    }
  }
}
