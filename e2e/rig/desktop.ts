// A desktop session of the machine's own: an X server, a session bus and a notification daemon.

import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import type { Machine } from './machine';
import { programs } from './programs';

/** With no services, so that it starts nothing by itself. */
const bus = (socket: string) => `<busconfig>
  <type>session</type>
  <listen>unix:path=${socket}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>`;

type Field = 'summary' | 'body' | 'icon_path';

export class Desktop {
  constructor(private readonly machine: Machine) {}

  /** What the machine starts afterwards is within the session. */
  async start(): Promise<void> {
    const { machine } = this;
    const firstLine = async (program: string, ...args: string[]) =>
      String(await once(createInterface(machine.start(program, args).stdout), 'line'));
    const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '640x240x24'];
    machine.env.DISPLAY = `:${await firstLine(programs.xvfb, ...screen, '-fbdir', machine.home)}`;
    machine.write('bus.conf', bus(path.join(machine.home, 'session-bus')));
    machine.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
      programs.dbus,
      '--config-file=bus.conf',
      '--print-address',
    );
    machine.start(programs.dunst, []);
    await expect.poll(() => this.shown().catch(() => undefined)).toBe(0);
  }

  private control(...args: string[]): Promise<string> {
    return this.machine.run(`${programs.dunst}ctl`, ...args);
  }

  async shown(): Promise<number> {
    return Number(await this.control('count', 'displayed'));
  }

  async click(): Promise<void> {
    await this.control('action', '0');
  }

  /** All that it has been sent. Those on the screen are closed for that. */
  async history(): Promise<Record<Field, string>[]> {
    await this.control('close-all');
    const { data } = JSON.parse(await this.control('history')) as {
      data: Record<Field, { data: string }>[][];
    };
    return data.flat().map(({ summary, body, icon_path }) => ({
      summary: summary.data,
      body: body.data,
      icon_path: icon_path.data,
    }));
  }
}
