// A desktop session of the machine's own: an X server, a session bus, a notification daemon, and on
// request a window manager.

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

  /** Openbox, with its four desktops. Returns its pid. */
  async manageWindows(): Promise<number | undefined> {
    const { pid } = this.machine.start(programs.openbox, ['--sm-disable']);
    await expect.poll(() => this.wmctrl('-d').catch(() => '')).toContain('3 ');
    return pid;
  }

  /** Opens a window on a desktop, from 1, and leaves it in front. */
  async openWindow(title: string, desktop: number): Promise<void> {
    await this.wmctrl('-s', String(desktop - 1));
    await expect.poll(() => this.current()).toBe(desktop);
    this.machine.start(programs.xterm, ['-T', title, '-geometry', '20x4', '-e', 'sleep', '3600']);
    await expect.poll(() => this.windows()).toMatchObject({ [title]: desktop });
  }

  wmctrl(...args: string[]): Promise<string> {
    return this.machine.run(programs.wmctrl, ...args);
  }

  async current(): Promise<number> {
    return (await this.wmctrl('-d')).split('\n').findIndex((line) => line.includes('*')) + 1;
  }

  /** The desktop of each window, by its title. */
  async windows(): Promise<Record<string, number>> {
    const lines = (await this.wmctrl('-l').catch(() => '')).matchAll(/^\S+ +(\d+) +\S+ (.*)$/gm);
    return Object.fromEntries(Array.from(lines, ([, at, title = '']) => [title, Number(at) + 1]));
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
