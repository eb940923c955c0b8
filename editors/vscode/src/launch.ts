// Runs a command of the engine's in a new terminal.

import path from 'node:path';
import * as vscode from 'vscode';
import type { Launch } from './generated/protocol';

/** These take `NAME="$OTHER" command`. */
const POSIX_SHELLS = ['ash', 'bash', 'dash', 'fish', 'ksh', 'sh', 'zsh'];

export function launch({
  program,
  arguments: args,
  cwd,
  variables,
  terminal_name,
}: Launch): vscode.Terminal {
  const options = { cwd: cwd ? vscode.Uri.file(cwd) : undefined, name: terminal_name ?? undefined };
  const words = [program, ...args];
  if (!words.every((word) => /^[\w-]+$/.test(word))) {
    return vscode.window.createTerminal({
      ...options,
      env: variables,
      shellPath: program,
      shellArgs: args,
    });
  }
  // The user's shell knows their PATH and aliases. Its start-up files may set a variable too, so the
  // command sets it again, from a copy: no value is ever typed.
  const isPosix = POSIX_SHELLS.includes(path.parse(vscode.env.shell).name);
  const env: Record<string, string | null> = {};
  for (const [name, value] of Object.entries(variables)) {
    const isCopied = isPosix && value !== null;
    env[isCopied ? `BELLBOARD_${name}` : name] = value;
    if (isCopied) words.unshift(`${name}="$BELLBOARD_${name}"`);
  }
  const terminal = vscode.window.createTerminal({ ...options, env });
  terminal.sendText(words.join(' '));
  return terminal;
}
