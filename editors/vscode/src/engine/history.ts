// Runs a command that reads all conversations. It is a process of its own, so it can be ended at any time.

import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import * as vscode from 'vscode';
import type { HistoryLine } from '../generated/protocol';

/** Rejects with what the command has said, unless `signal` has ended it. */
export async function readHistory(
  binary: string,
  [name, ...options]: [string, ...string[]],
  signal: AbortSignal,
  take: (line: HistoryLine) => void,
): Promise<void> {
  const env = { ...process.env, BELLBOARD_LOCALE: vscode.env.language };
  const child = spawn(binary, [name, '--stream', ...options], {
    cwd: homedir(),
    env,
    signal,
    windowsHide: true,
  });
  const failure = new Promise<string | undefined>((resolve) => {
    const complaint = text(child.stderr).catch(() => '');
    child.on('error', ({ message }) => {
      resolve(message);
    });
    child.on('close', (code, cause) => {
      resolve(code === 0 ? undefined : complaint.then((it) => it.trim() || String(cause ?? code)));
    });
  });
  for await (const line of createInterface({ input: child.stdout })) {
    if (signal.aborted) return;
    take(JSON.parse(line) as HistoryLine);
  }
  const cause = await failure;
  if (cause !== undefined && !signal.aborted) throw new Error(cause);
}
