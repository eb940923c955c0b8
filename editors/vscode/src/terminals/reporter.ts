// Tells the engine what this window holds, whenever that changes.

import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Services } from '../feature';
import { linkToWindow, reach } from '../alerts/channels';
import { isWindowAlive, onDidChangeLiveness } from '../liveness';
import type { Window } from '../generated/protocol';
import { workspace } from '../workspace';
import { EditorArea, type Evidence } from './editor-area';
import { readLabels } from './labels';

/** No event tells of a new name, so names are polled while a terminal here shows a session. */
const POLL_MS = 250;
/** A terminal's move takes several events, which are over by then. */
const SETTLE_MS = 150;
/** A change of title is reported after this long, with any that follow it. */
const TITLE_MS = 40;
const IN_EDITOR_AREA = 'editorArea.v1';

export class Reporter implements vscode.Disposable {
  private readonly pids = new WeakMap<vscode.Terminal, number>();
  /** Those that an extension implements, custom tasks among them. */
  private readonly processless = new WeakSet<vscode.Terminal>();
  private readonly titles = new WeakMap<vscode.Terminal, string | null>();
  private readonly editorArea: EditorArea;
  private readonly subscriptions: vscode.Disposable[];
  private labels = readLabels();
  private link: string | null = null;
  private sent = '';
  private poll?: NodeJS.Timeout;
  private retitling?: NodeJS.Timeout;
  private settling?: NodeJS.Timeout;

  constructor(private readonly services: Services) {
    const { window } = vscode;
    const report = this.report.bind(this);
    const settleSoon = this.settleSoon.bind(this);
    this.editorArea = new EditorArea(services.context.workspaceState.get(IN_EDITOR_AREA, []));
    this.editorArea.settle(this.evidence());
    this.subscriptions = [
      services.engine.onDidConnect(() => {
        this.sent = '';
        report();
      }),
      services.engine.onDidChange(report),
      services.engine.onDidSendCommand(({ kind }) => {
        if (kind === 'reportTabs') report();
      }),
      onDidChangeLiveness(report),
      window.onDidOpenTerminal(report),
      window.onDidCloseTerminal(report),
      window.onDidChangeTerminalState(report),
      window.onDidChangeWindowState(report),
      window.onDidStartTerminalShellExecution(report),
      vscode.workspace.onDidChangeWorkspaceFolders(report),
      window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        if ([...opened, ...closed].some(isTerminalTab)) settleSoon();
      }),
      vscode.workspace.onDidChangeConfiguration(() => {
        this.labels = readLabels();
        report();
      }),
    ];
    report();
    void linkToWindow(services.context).then((link) => {
      this.link = link;
      report();
    });
  }

  pidOf(terminal: vscode.Terminal): number | undefined {
    return this.pids.get(terminal);
  }

  setTitle(terminal: vscode.Terminal, title: string | null): void {
    this.titles.set(terminal, title);
    this.retitling ??= setTimeout(() => {
      this.retitling = undefined;
      this.report();
    }, TITLE_MS);
  }

  private settleSoon(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => void this.settle(), SETTLE_MS);
  }

  private async settle(): Promise<void> {
    // One that was opened in the editor area has no process yet.
    await Promise.race([vscode.window.activeTerminal?.processId, sleep(5000)]);
    this.settling = undefined;
    this.editorArea.settle(this.evidence());
    this.report();
    await this.services.context.workspaceState.update(IN_EDITOR_AREA, this.editorArea.pids);
  }

  private evidence(): Evidence {
    const { terminals, activeTerminal, tabGroups } = vscode.window;
    const tabs = tabGroups.all.flatMap((group) => group.tabs).filter(isTerminalTab);
    const processless = terminals.filter((it) => this.processless.has(it)).map((it) => it.name);
    return {
      terminals: terminals.flatMap((terminal) => {
        const pid = this.pidOf(terminal);
        return pid === undefined ? [] : [{ pid, name: terminal.name }];
      }),
      labels: tabs.map((tab) => tab.label).filter((label) => !processless.includes(label)),
      active: activeTerminal && this.pidOf(activeTerminal),
    };
  }

  private report(): void {
    this.learnPids();
    if (this.settling) return;
    const inEditor = this.editorArea.suspects(this.evidence());
    const params: Window = {
      pid: process.pid,
      editor: `${vscode.env.appName} ${vscode.version}`,
      workspace: workspace(),
      focused: vscode.window.state.focused && isWindowAlive(),
      reach: reach(this.link),
      shows_progress: this.labels.showsProgress,
      names_show_progress: this.labels.namesShowProgress,
      terminals: vscode.window.terminals.flatMap((terminal) => {
        const pid = this.pidOf(terminal);
        if (pid === undefined) return [];
        const named_by = this.labels.namedBy(terminal);
        const title = this.titles.get(terminal) ?? null;
        const tab = { name: terminal.name, named_by, title, in_editor: inEditor.has(pid) };
        return [{ pid, tab }];
      }),
    };
    const text = JSON.stringify(params);
    if (text !== this.sent) this.services.engine.tell('window', params);
    this.sent = text;

    const here = new Set<number | null>(params.terminals.map(({ pid }) => pid));
    clearTimeout(this.poll);
    if (this.services.engine.sessions.some((session) => here.has(session.terminal_pid))) {
      this.poll = setTimeout(this.report.bind(this), POLL_MS);
    }
  }

  /** Asked each time, since a terminal that is relaunched gets another process with no event. */
  private learnPids(): void {
    for (const terminal of vscode.window.terminals) {
      void terminal.processId.then((pid) => {
        if (pid === this.pids.get(terminal) && pid !== undefined) return;
        if (pid !== undefined && pid > 0) this.pids.set(terminal, pid);
        else if (this.processless.has(terminal)) return;
        else this.processless.add(terminal);
        this.report();
      });
    }
  }

  dispose(): void {
    clearTimeout(this.poll);
    clearTimeout(this.settling);
    clearTimeout(this.retitling);
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}

function isTerminalTab(tab: vscode.Tab): boolean {
  return tab.input instanceof vscode.TabInputTerminal;
}
