// This window's terminals: what the engine is told of them, and what it asks of them.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { windowSetting } from '../settings/window';
import { commands } from './commands';
import { FocusReporter } from './focus';
import { windowCommands } from './window-commands';
import { LookDetector } from './looks';
import { progressSetting } from './progress-setting';
import { Reporter } from './reporter';

export const terminals: Feature = (services) => {
  const { engine, log } = services;
  const { window } = vscode;
  const reporter = new Reporter(services);
  const focus = new FocusReporter(engine);
  /** Looks that the engine missed while it restarted. */
  let missed: { terminal: number; at: number }[] = [];

  function look(looked: vscode.Terminal): void {
    const terminal = reporter.pidOf(looked);
    if (terminal === undefined) return;
    log.debug(`Looked at terminal ${terminal}`);
    engine.call('lookAtTerminal', { terminal }).catch(() => {
      missed = [...missed.slice(-20), { terminal, at: Date.now() }];
    });
  }

  function repeatMissedLooks(): void {
    if (engine.presence !== 'ready') return;
    for (const { terminal, at } of missed.splice(0)) {
      // Which of its tmux panes were on show is no longer known.
      const behind = engine.sessions.filter(
        (it) => it.terminal_pid === terminal && it.place !== 'tmux',
      );
      for (const { id, pid, host } of behind.filter((session) => Date.parse(session.since) < at)) {
        engine.tell('lookAtSession', { id, pid, host });
      }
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
    focus,
    ...progressSetting(services),
    ...commands(engine, reporter, focus),
    windowCommands(engine, reporter, looks),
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
  ];
};
