// A made-up session in Claude Code's formats, with a live process, for when a test needs more agents
// than two cores can run, or a state that takes long to reach.

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { kill, type Machine } from './machine';

export interface Script {
  name: string;
  prompt?: string;
  project?: string;
  account?: string;
  model?: string;
  effort?: string;
  /** Of the 400,000 tokens at which Claude Code compacts. */
  percent?: number;
  minutesAgo?: number;
  env?: Record<string, string>;
}

export class StandIn {
  readonly id = randomUUID();
  readonly pid: number;
  private readonly entry: string;
  private readonly transcript: string;
  private readonly cwd: string;
  private time: number | undefined;

  /** It starts out working. */
  constructor(
    machine: Machine,
    private readonly script: Script,
  ) {
    const { name, prompt = name, project = 'app', account = '.claude', minutesAgo } = script;
    this.pid = machine.start('/usr/bin/setsid', ['sleep', '3600'], script.env).pid ?? 0;
    // An agent writes its entry long after it has started, when its environment can be read.
    const read = (file: string) => fs.readFileSync(`/proc/${this.pid}/${file}`, 'utf8');
    while (!read('cmdline').startsWith('sleep') || !read('environ'));
    this.cwd = path.join(machine.home, project);
    const folder = path.join(machine.home, account);
    this.entry = path.join(folder, 'sessions', `${this.pid}.json`);
    this.transcript = path.join(
      folder,
      'projects',
      this.cwd.replace(/\W|_/g, '-'),
      `${this.id}.jsonl`,
    );
    for (const file of [this.entry, this.transcript])
      fs.mkdirSync(path.dirname(file), { recursive: true });
    this.time = minutesAgo === undefined ? undefined : Date.now() - minutesAgo * 60_000;
    this.append({ type: 'user', message: { role: 'user', content: prompt } });
    this.append({ type: 'ai-title', aiTitle: name });
    this.reply({ type: 'text', text: 'Let me see.' }, 'tool_use');
    this.status('busy');
    this.time = undefined;
  }

  /** Adds about so many bytes of earlier turns to its transcript. */
  growBy(bytes: number): this {
    const before = fs.statSync(this.transcript).size;
    // Two turns are repeated, since records with one id in a row are a single reply.
    for (const step of ['It is one more step. ', 'It is the next step. ']) {
      this.append({ type: 'user', message: { role: 'user', content: 'Go on' } });
      this.reply({ type: 'text', text: step.repeat(100) }, 'end_turn');
    }
    const turns = fs.readFileSync(this.transcript).subarray(before);
    fs.appendFileSync(this.transcript, Buffer.alloc(bytes - (bytes % turns.length), turns));
    return this.work();
  }

  work(): this {
    this.append({ type: 'user', message: { role: 'user', content: 'Go on' } });
    return this.status('busy');
  }

  ask(command: string): this {
    this.reply({ type: 'tool_use', id: 'toolu_1', name: 'Bash', input: { command } }, 'tool_use');
    return this.status('waiting', 'permission prompt');
  }

  finish(status: 'idle' | 'shell' = 'idle', text = 'It is done.'): this {
    this.reply({ type: 'text', text }, 'end_turn');
    return this.status(status);
  }

  fail(): this {
    const message = { model: '<synthetic>', content: [{ type: 'text', text: 'API Error: 529' }] };
    this.append({ type: 'assistant', message, isApiErrorMessage: true });
    return this.status('idle');
  }

  interrupt(): this {
    this.append({
      type: 'user',
      message: { role: 'user', content: '[Request interrupted by user]' },
    });
    return this.status('idle');
  }

  /** Ends as at `/exit`. */
  leave(): void {
    fs.rmSync(this.entry);
    kill(this.pid);
  }

  private reply(block: object, stop_reason: string): void {
    const { model = 'claude-opus-5-6', effort = 'high', percent = 25 } = this.script;
    const usage = { input_tokens: percent * 200, cache_read_input_tokens: percent * 3800 };
    const message = { id: randomUUID(), model, content: [block], stop_reason, usage };
    this.append({ type: 'assistant', message, effort });
  }

  private append(record: object): void {
    const timestamp = new Date(this.time ?? Date.now()).toISOString();
    const line = { ...record, timestamp, sessionId: this.id, cwd: this.cwd, version: '2.1.358' };
    fs.appendFileSync(this.transcript, `${JSON.stringify(line)}\n`);
  }

  private status(status: string, waitingFor?: string): this {
    const { pid, cwd, id: sessionId } = this;
    const statusUpdatedAt = this.time ?? Date.now();
    fs.writeFileSync(
      this.entry,
      JSON.stringify({ pid, cwd, sessionId, status, waitingFor, statusUpdatedAt }),
    );
    return this;
  }
}
