// Notes which kinds of record the agents have written in a test, and which statuses Bellboard did not
// know. `cargo xtask e2e --latest` lists those that are new.

import fs from 'node:fs';
import path from 'node:path';
import type { Machine } from './machine';

const TRANSCRIPT = /^\.(claude|codex|copilot)[^/]*\/(projects|sessions|session-state)\/.*\.jsonl$/;

interface Typed {
  type?: string;
  subtype?: string;
  payload?: Typed;
  item?: Typed;
  attachment?: Typed;
}

function kindOf(line: string): string | undefined {
  try {
    const { type, subtype, payload, attachment } = JSON.parse(line) as Typed;
    return [type, subtype, attachment?.type, payload?.type, payload?.item?.type]
      .filter(Boolean)
      .join('/');
  } catch {
    // The agent is still writing it.
    return undefined;
  }
}

export async function noteKinds(machine: Machine, file: string): Promise<void> {
  const kinds = new Set<string>();
  for (const name of fs.readdirSync(machine.home, { recursive: true, encoding: 'utf8' })) {
    const agent = TRANSCRIPT.exec(name)?.[1];
    if (!agent) continue;
    const lines = fs.readFileSync(path.join(machine.home, name), 'utf8').split('\n');
    for (const kind of lines.map(kindOf)) if (kind) kinds.add(`${agent} record ${kind}`);
  }
  const report = await machine
    .doctor()
    .catch((error: unknown) => (error as { stdout: string }).stdout);
  for (const [, status] of report.matchAll(/has reported the status “(.*?)”/g))
    kinds.add(`status ${status ?? ''}`);
  fs.appendFileSync(file, Array.from(kinds, (kind) => `${kind}\n`).join(''));
}
