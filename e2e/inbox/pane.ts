// A real agent in a tmux pane, with no editor, and the commands that read and answer it.

import fs from 'node:fs';
import { expect } from '@playwright/test';
import type { AgentRequest, SessionReading } from '../../editors/vscode/src/generated/protocol';
import type { Machine } from '../rig/machine';
import type { Model, Reply } from '../rig/model';
import { programs } from '../rig/programs';

export class Pane {
  private constructor(
    private readonly machine: Machine,
    private readonly model: Model,
  ) {}

  static async open(machine: Machine, model: Model, command: string, ready: string): Promise<Pane> {
    await machine.run(programs.bellboard, 'engine', 'start');
    await machine.run(
      programs.tmux,
      'new',
      '-d',
      '-x',
      '160',
      '-y',
      '50',
      '-c',
      machine.project,
      command,
    );
    const pane = new Pane(machine, model);
    await expect.poll(() => pane.screen(), { timeout: 90_000 }).toContain(ready);
    return pane;
  }

  screen(): Promise<string> {
    return this.machine.run(programs.tmux, 'capture-pane', '-p');
  }

  async shows(text: string): Promise<void> {
    await expect.poll(() => this.screen()).toContain(text);
  }

  async type(text: string): Promise<void> {
    await this.machine.run(programs.tmux, 'send-keys', '-l', text);
    await this.shows(text);
  }

  /** An agent takes a key that follows others at once for part of a paste. */
  async press(key: string): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, 500));
    await this.machine.run(programs.tmux, 'send-keys', key);
  }

  async prompt(text: string, ...replies: Reply[]): Promise<void> {
    this.model.script(text, replies);
    await this.type(text);
    await this.press('Enter');
  }

  async is(state: string): Promise<void> {
    await expect.poll(() => this.machine.sessions()).toMatchObject([{ state }]);
  }

  private async id(): Promise<string> {
    return (await this.machine.sessions())[0]?.id ?? '';
  }

  async show(): Promise<SessionReading> {
    return JSON.parse(
      await this.machine.run(programs.bellboard, 'show', await this.id(), '--json'),
    ) as SessionReading;
  }

  /** The first look after the wait has begun must have it all. */
  async request(): Promise<AgentRequest> {
    await this.is('needs_you');
    const { request } = await this.show();
    if (!request) throw new Error('It asks nothing.');
    return request;
  }

  async answer({ id }: AgentRequest, ...words: string[]): Promise<string> {
    return this.machine.run(
      programs.bellboard,
      'answer',
      await this.id(),
      '--request',
      id,
      ...words,
    );
  }

  /** The model has been told this. */
  async hasTold(text: string): Promise<void> {
    await expect.poll(() => JSON.stringify(this.model.lastRequests)).toContain(text);
  }
}

/** The processes of this machine's hooks that wait for an answer. */
export function waitingHooks(machine: Machine): string[] {
  return fs.readdirSync('/proc').filter((pid) => {
    try {
      const line = fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      return line.includes(machine.home) && line.includes('--await-answer');
    } catch {
      return false;
    }
  });
}
