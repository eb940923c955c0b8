// Passes on what shell integration tells of each command: its start, its output and its end.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { FocusReporter } from './focus';
import type { Reporter } from './reporter';
import { TitleReader } from './title-reader';

/** The engine cuts a line shorter still. */
const LONGEST_LINE = 1000;
const LONGEST_MS = 2 ** 32 - 1;

type Start = vscode.TerminalShellExecutionStartEvent;

export function commands(
  engine: Engine,
  reporter: Reporter,
  focus: FocusReporter,
): vscode.Disposable[] {
  const running = new WeakMap<vscode.Terminal, { start: Start; startedAt: number }>();

  function tell({ terminal, execution }: Start, ended: boolean, exitCode?: number): void {
    const pid = reporter.pidOf(terminal);
    if (pid === undefined) return;
    const elapsed = Date.now() - (running.get(terminal)?.startedAt ?? Date.now());
    const run = {
      line: execution.commandLine.value.slice(0, LONGEST_LINE).toWellFormed(),
      cwd: execution.cwd?.fsPath ?? null,
      milliseconds: Math.min(Math.max(elapsed, 0), LONGEST_MS),
      exit_code: exitCode ?? null,
      is_active: terminal === vscode.window.activeTerminal,
    };
    engine.tell('command', { terminal: pid, ended, run });
  }

  async function follow(start: Start): Promise<void> {
    const { terminal, execution } = start;
    running.set(terminal, { start, startedAt: Date.now() });
    tell(start, false);
    const titles = new TitleReader();
    for await (const output of execution.read()) {
      if (running.get(terminal)?.start !== start) return;
      if (titles.take(output)) reporter.setTitle(terminal, titles.title);
      focus.printed(terminal, output);
    }
  }

  return [
    engine.onDidConnect(() => {
      for (const run of vscode.window.terminals.map((terminal) => running.get(terminal))) {
        if (run) tell(run.start, false);
      }
    }),
    vscode.window.onDidStartTerminalShellExecution(follow),
    vscode.window.onDidEndTerminalShellExecution((event) => {
      tell(event, true, event.exitCode);
      running.delete(event.terminal);
      reporter.setTitle(event.terminal, null);
    }),
  ];
}
