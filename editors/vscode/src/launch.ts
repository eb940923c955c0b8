// Runs a command of the engine's in a new terminal.
//
// The user's shell knows their PATH and aliases, so the command is typed there if it can be. That
// waits for shell integration to report a prompt: a start-up file may ask a question, or attach to a
// tmux pane in which another agent does.

import path from 'node:path';
import * as vscode from 'vscode';
import type { Launch } from './generated/protocol';

const PROMPT_MS = 30_000;

/** No value is ever typed: the terminal's environment carries it. */
interface Syntax {
  value(variable: string): string;
  /** Runs the program whose path is in a variable. */
  call(variable: string): string;
  /** The words that stand before a command to set a variable for it. */
  copy(name: string, from: string): string;
  unset(name: string): string;
  /** Runs the second command only if the first succeeds. */
  ifSuccess(first: string, second: string): string;
}

const POSIX: Syntax = {
  value: (variable) => `"$${variable}"`,
  call: (variable) => `"$${variable}"`,
  copy: (name, from) => `${name}="$${from}"`,
  unset: (name) => `unset ${name};`,
  ifSuccess: (first, second) => `${first} && ${second}`,
};
const POWERSHELL: Syntax = {
  value: (variable) => `"$env:${variable}"`,
  call: (variable) => `& $env:${variable}`,
  copy: (name, from) => `$env:${name} = $env:${from};`,
  unset: (name) => `$env:${name} = $null;`,
  ifSuccess: (first, second) => `${first}; if ($?) { ${second} }`,
};
/**
 * Windows PowerShell is not among these. Its default execution policy blocks shell integration, so no
 * prompt would ever be reported, and blocks npm's scripts for the agents too.
 */
const SHELLS: Record<string, Syntax> = {
  bash: POSIX,
  zsh: POSIX,
  fish: { ...POSIX, unset: (name) => `set -e ${name};` },
  pwsh: POWERSHELL,
};

/**
 * An ended session. Only the terminal's own environment tells which endpoint it would get, so
 * `bellboard resume` runs there first, and asks if that is another.
 */
export interface Resumption {
  bellboard: string;
  id: string;
}

function isPlain(word: string): boolean {
  return /^[\w-][\w=-]*$/.test(word);
}

/** The line to type, and the variables that it reads. */
function typed(command: Launch, syntax: Syntax, resumption?: Resumption) {
  const env: Record<string, string> = {};
  const carry = (name: string, value: string): string => {
    env[`BELLBOARD_${name}`] = value;
    return `BELLBOARD_${name}`;
  };
  const unsets: string[] = [];
  const copies: string[] = [];
  // A start-up file may set a variable too, so the command sets it again.
  for (const [name, value] of Object.entries(command.variables)) {
    if (typeof value === 'string') copies.push(syntax.copy(name, carry(name, value)));
    else unsets.push(syntax.unset(name));
  }
  const words = command.arguments.map((word, at) =>
    isPlain(word) ? word : syntax.value(carry(`ARGUMENT_${at}`, word)),
  );
  let run = [...copies, command.program, ...words].join(' ');
  if (resumption) {
    const bellboard = syntax.call(carry('PROGRAM', resumption.bellboard));
    run = syntax.ifSuccess(`${bellboard} resume --ask-only ${resumption.id}`, run);
  }
  return { line: [...unsets, run].join(' '), env };
}

export function launch(command: Launch, resumption?: Resumption): vscode.Terminal {
  const direct = resumption
    ? { ...command, program: resumption.bellboard, arguments: ['resume', resumption.id] }
    : command;
  const syntax = SHELLS[path.parse(vscode.env.shell).name];
  const isIntegrated = vscode.workspace
    .getConfiguration('terminal.integrated.shellIntegration')
    .get('enabled');
  const canBeTyped =
    resumption !== undefined || [command.program, ...command.arguments].every(isPlain);
  if (!syntax || !isIntegrated || !canBeTyped) return withoutShell(direct);

  const { line, env } = typed(command, syntax, resumption);
  const terminal = vscode.window.createTerminal({ ...placeOf(command), env });
  const giveUp = setTimeout(() => {
    listener.dispose();
    if (terminal.exitStatus) return;
    if (!terminal.state.isInteractedWith) terminal.dispose();
    withoutShell(direct).show(true);
  }, PROMPT_MS);
  const listener = vscode.window.onDidChangeTerminalShellIntegration((event) => {
    if (event.terminal !== terminal) return;
    clearTimeout(giveUp);
    listener.dispose();
    terminal.sendText(line);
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
