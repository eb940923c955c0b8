// A real sshd on loopback, which lets one machine into another. It is run for each connection, so
// that the test holds the wire.

import { once } from 'node:events';
import fs from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { userInfo } from 'node:os';
import path from 'node:path';
import type { Machine } from './machine';
import { programs } from './programs';

export class Wire {
  /** When each connection came. */
  readonly attempts: number[] = [];
  private state: 'up' | 'cut' | 'frozen' = 'up';
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((socket) => {
    this.serve(socket);
  });

  constructor(
    private readonly from: Machine,
    private readonly to: Machine,
  ) {}

  /** `from` knows `to` by these names, and has its key. Bellboard is on the PATH there. */
  async lay(...names: string[]): Promise<this> {
    const { from, to } = this;
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const { port } = this.server.address() as AddressInfo;
    const own = path.join(from.home, `id-${port}`);
    const hosts = path.join(to.home, 'host-key');
    for (const key of [own, hosts].filter((it) => !fs.existsSync(it))) {
      await to.run('ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-f', key);
    }
    const append = (machine: Machine, file: string, lines: string[]) => {
      machine.write(file, `${machine.read(file) ?? ''}${lines.join('\n')}\n`);
    };
    append(to, 'authorized', [fs.readFileSync(`${own}.pub`, 'utf8')]);
    append(from, 'known', [`[127.0.0.1]:${port} ${to.read('host-key.pub') ?? ''}`]);
    append(from, 'ssh-config', [
      `Host ${names.join(' ')}`,
      'HostName 127.0.0.1',
      `Port ${port}`,
      `User ${userInfo().username}`,
      `IdentityFile ${own}`,
      'IdentitiesOnly yes',
      `UserKnownHostsFile ${from.home}/known`,
      'GlobalKnownHostsFile /dev/null',
    ]);
    // Both programs would take the home from the system's list of users, whatever HOME says.
    from.install('ssh', `#!/bin/sh\nexec /usr/bin/ssh -F ${from.home}/ssh-config "$@"\n`);
    const variables = Object.entries(to.env).map(([name, value]) => `${name}='${value}'`);
    const login = `exec env -i ${variables.join(' ')} SSH_CONNECTION="$SSH_CONNECTION" TERM=xterm`;
    to.install('login', `#!/bin/sh\ncd ${to.home}\n${login} sh -c "$SSH_ORIGINAL_COMMAND"\n`);
    to.install('bellboard', `#!/bin/sh\nexec ${programs.bellboard} "$@"\n`);
    const config = [
      `HostKey ${hosts}`,
      `AuthorizedKeysFile ${to.home}/authorized`,
      `SetEnv HOME=${to.home}`,
      `ForceCommand ${to.home}/bin/login`,
      ...['StrictModes', 'PermitUserRC', 'PasswordAuthentication', 'PrintLastLog'].map(
        (it) => `${it} no`,
      ),
    ];
    to.write('sshd-config', config.join('\n'));
    // As root it wants the folder that its service would have made.
    if (userInfo().uid === 0) fs.mkdirSync('/run/sshd', { recursive: true });
    return this;
  }

  private serve(socket: Socket): void {
    this.attempts.push(Date.now());
    socket.on('error', () => undefined);
    if (this.state !== 'up') {
      socket.destroy();
      return;
    }
    const { stdin, stdout } = this.to.start(programs.sshd, [
      '-i',
      '-e',
      '-f',
      `${this.to.home}/sshd-config`,
    ]);
    stdin.on('error', () => undefined);
    this.sockets.add(socket);
    socket.on('data', (bytes) => this.state === 'up' && stdin.write(bytes));
    stdout.on('data', (bytes: Buffer) => this.state === 'up' && socket.write(bytes));
    stdout.on('close', () => socket.end());
    socket.on('close', () => {
      this.sockets.delete(socket);
      if (this.state !== 'frozen') stdin.end();
    });
  }

  /** A frozen one loses all that is sent, and closes nothing. */
  set(state: 'up' | 'cut' | 'frozen'): void {
    this.state = state;
    if (state === 'cut') for (const socket of this.sockets) socket.destroy();
  }

  stop(): void {
    this.set('cut');
    this.server.close();
  }
}
