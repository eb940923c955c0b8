// Passes on what shell integration tells of each command: its start, its titles and its end.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { Reporter } from './reporter';
import { TitleReader } from './title-reader';

/** The engine cuts a line shorter still. */
const LONGEST_LINE = 1000;
const LONGEST_MS = 2 ** 32 - 1;

export function commands(engine: Engine, reporter: Reporter): vscode.Disposable[] {
  const running = new WeakMap<vscode.Terminal, { startedAt: number; titles: TitleReader }>();

  function tell(
    { terminal, execution }: vscode.TerminalShellExecutionStartEvent,
    ended: boolean,
    exitCode?: number,
  ): void {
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
    engine.tell({ method: 'command', params: { terminal: pid, ended, run } });
  }

  async function follow(event: vscode.TerminalShellExecutionStartEvent): Promise<void> {
    const { terminal, execution } = event;
    const run = { startedAt: Date.now(), titles: new TitleReader() };
    running.set(terminal, run);
    tell(event, false);
    for await (const output of execution.read()) {
      if (running.get(terminal) !== run) return;
      if (run.titles.take(output)) reporter.setTitle(terminal, run.titles.title);
    }
  }

  return [
    vscode.window.onDidStartTerminalShellExecution(follow),
    vscode.window.onDidEndTerminalShellExecution((event) => {
      tell(event, true, event.exitCode);
      running.delete(event.terminal);
      reporter.setTitle(event.terminal, null);
    }),
  ];
}
