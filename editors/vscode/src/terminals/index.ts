// This window's terminals: what the engine is told of them, and what it asks of them.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { windowSetting } from '../settings/window';
import { LookDetector } from './looks';
import { progressSetting } from './progress-setting';
import { Reporter } from './reporter';

/** Recent desktop builds have this command, with which a window raises itself. */
const FOCUS_WINDOW = 'workbench.action.focusWindow';

export const terminals: Feature = (host) => {
  const { engine, log } = host;
  const { window } = vscode;
  const reporter = new Reporter(host);
  /** Looks that the engine missed while it restarted. */
  let missed: { terminal: number; at: number }[] = [];

  function look(looked: vscode.Terminal): void {
    const terminal = reporter.pidOf(looked);
    if (terminal === undefined) return;
    log.debug(`Looked at terminal ${terminal}`);
    engine.call({ method: 'lookAtTerminal', params: { terminal } }).catch(() => {
      missed = [...missed.slice(-20), { terminal, at: Date.now() }];
    });
  }

  function repeatMissedLooks(): void {
    if (engine.presence !== 'ready') return;
    for (const { terminal, at } of missed.splice(0)) {
      const behind = engine.sessions.filter((session) => session.terminal_pid === terminal);
      for (const { id } of behind.filter((session) => Date.parse(session.since) < at)) {
        engine.tell({ method: 'lookAtSession', params: { id } });
      }
    }
  }

  function command(terminal: vscode.Terminal, ended: boolean): void {
    const pid = reporter.pidOf(terminal);
    if (pid !== undefined) engine.tell({ method: 'command', params: { terminal: pid, ended } });
  }

  async function reveal(pid: number): Promise<void> {
    window.terminals.find((terminal) => reporter.pidOf(terminal) === pid)?.show();
    if (!window.state.focused && (await vscode.commands.getCommands()).includes(FOCUS_WINDOW)) {
      await vscode.commands.executeCommand(FOCUS_WINDOW);
    }
  }

  const looks = new LookDetector(window, look);
  function editorsChanged(): void {
    const { all, activeTabGroup } = window.tabGroups;
    looks.editorsChanged({
      tabCount: all.flatMap((group) => group.tabs).length,
      terminalIsActive: activeTabGroup.activeTab?.input instanceof vscode.TabInputTerminal,
    });
  }
  editorsChanged();

  let wasFocused = window.state.focused;
  return [
    reporter,
    looks,
    ...progressSetting(host),
    engine.onDidAskToReveal(reveal),
    engine.onDidChange(repeatMissedLooks),
    window.onDidOpenTerminal((terminal) => {
      looks.opened(terminal);
    }),
    window.onDidChangeActiveTerminal((terminal) => {
      looks.activated(terminal);
    }),
    window.tabGroups.onDidChangeTabs(editorsChanged),
    window.tabGroups.onDidChangeTabGroups(editorsChanged),
    window.onDidChangeWindowState(({ focused }) => {
      const active = focused && !wasFocused ? window.activeTerminal : undefined;
      if (active && windowSetting('seenOnWindowFocus')) look(active);
      wasFocused = focused;
    }),
    window.onDidStartTerminalShellExecution(({ terminal }) => {
      command(terminal, false);
    }),
    window.onDidEndTerminalShellExecution(({ terminal }) => {
      command(terminal, true);
    }),
  ];
};
