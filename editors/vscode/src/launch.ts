// Runs a command of the engine's in a new terminal.
//
// The user's shell knows their PATH and aliases, so the command is typed there if it can be. That
// waits for shell integration to report a prompt: a start-up file may ask a question, or attach to a
// tmux pane in which another agent does.

import path from 'node:path';
import * as vscode from 'vscode';
import type { Launch } from './generated/protocol';

const PROMPT_MS = 30_000;

/** A start-up file may set a variable too, so the command sets it again. No value is ever typed. */
interface Syntax {
  copy(name: string, from: string): string;
  unset(name: string): string;
}

const POSIX: Syntax = {
  copy: (name, from) => `${name}="$${from}"`,
  unset: (name) => `unset ${name};`,
};
const POWERSHELL: Syntax = {
  copy: (name, from) => `$env:${name} = $env:${from};`,
  unset: (name) => `$env:${name} = $null;`,
};
const SHELLS: Record<string, Syntax> = {
  bash: POSIX,
  zsh: POSIX,
  fish: { ...POSIX, unset: (name) => `set -e ${name};` },
  pwsh: POWERSHELL,
  powershell: POWERSHELL,
};

export function launch(command: Launch): vscode.Terminal {
  const words = [command.program, ...command.arguments];
  const syntax = SHELLS[path.parse(vscode.env.shell).name];
  const isIntegrated = vscode.workspace
    .getConfiguration('terminal.integrated.shellIntegration')
    .get('enabled');
  if (!syntax || !isIntegrated || !words.every((word) => /^[\w-]+$/.test(word)))
    return withoutShell(command);

  const env: Record<string, string> = {};
  for (const [name, value] of Object.entries(command.variables)) {
    if (typeof value === 'string') env[`BELLBOARD_${name}`] = value;
    words.unshift(
      typeof value === 'string' ? syntax.copy(name, `BELLBOARD_${name}`) : syntax.unset(name),
    );
  }
  const terminal = vscode.window.createTerminal({ ...placeOf(command), env });
  const giveUp = setTimeout(() => {
    listener.dispose();
    if (terminal.exitStatus) return;
    if (!terminal.state.isInteractedWith) terminal.dispose();
    withoutShell(command).show(true);
  }, PROMPT_MS);
  const listener = vscode.window.onDidChangeTerminalShellIntegration((event) => {
    if (event.terminal !== terminal) return;
    clearTimeout(giveUp);
    listener.dispose();
    terminal.sendText(words.join(' '));
  });
  return terminal;
}

function withoutShell(command: Launch): vscode.Terminal {
  const { program: shellPath, arguments: shellArgs, variables: env } = command;
  return vscode.window.createTerminal({ ...placeOf(command), shellPath, shellArgs, env });
}

function placeOf({ cwd, terminal_name: name }: Launch): vscode.TerminalOptions {
  return { cwd: cwd ? vscode.Uri.file(cwd) : undefined, name: name ?? undefined };
}
