// Tells the engine what this window sees of where its user is. The engine draws the conclusions.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import { followActiveTerminal } from './active';
import { hasVisibleText } from './visible-text';

/** What the type of a chat's tab has in it. */
const CHAT_VIEW = 'claudeVSCodePanel';
const EDIT_PERIOD_MS = 1000;
const ECHO_PAUSE_MS = 400;

export class FocusReporter implements vscode.Disposable {
  private terminal: number | null | undefined;
  private tab = activeTab();
  private tabCount = countTabs();
  private chat = chatLabel(this.tab);
  private editedAt = -Infinity;
  private printedAt = -Infinity;
  private readonly subscriptions: vscode.Disposable[];

  constructor(private readonly engine: Engine) {
    const { window } = vscode;
    this.subscriptions = [
      followActiveTerminal(this.terminalChanged.bind(this)),
      engine.onDidConnect(() => {
        engine.tell('focus', { kind: 'terminal', pid: this.terminal ?? null, is_chosen: false });
        engine.tell('focus', { kind: 'chat', label: this.chat, is_chosen: false });
      }),
      window.onDidChangeTextEditorSelection(({ kind }) => {
        const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
        if (kind === Keyboard || kind === Mouse) this.edited();
      }),
      window.tabGroups.onDidChangeTabs(this.tabsChanged.bind(this)),
      window.tabGroups.onDidChangeTabGroups(this.tabsChanged.bind(this)),
    ];
  }

  /** Takes each piece of a terminal's output, none of which leaves this window. */
  printed(terminal: vscode.Terminal, output: string): void {
    if (terminal !== vscode.window.activeTerminal) return;
    const isUnseen = this.engine.sessions.some(
      (session) => session.state === 'unseen' && session.terminal_pid === this.terminal,
    );
    if (!isUnseen || !hasVisibleText(output)) return;
    const pause = performance.now() - this.printedAt;
    this.printedAt = performance.now();
    if (pause >= ECHO_PAUSE_MS) this.engine.tell('focus', { kind: 'echo' });
  }

  private terminalChanged(pid: number | null): void {
    const isChosen = this.terminal !== undefined;
    this.terminal = pid;
    this.engine.tell('focus', { kind: 'terminal', pid, is_chosen: isChosen });
  }

  private edited(): void {
    if (performance.now() - this.editedAt < EDIT_PERIOD_MS) return;
    this.editedAt = performance.now();
    this.engine.tell('focus', { kind: 'edit' });
  }

  private tabsChanged(): void {
    const tab = activeTab();
    const isAnother = tab !== this.tab;
    // A tab also comes up when the one before it is closed, and when a window is restored.
    const isChosen = isAnother && countTabs() === this.tabCount;
    this.tab = tab;
    this.tabCount = countTabs();
    if (isAnother && !(tab?.input instanceof vscode.TabInputTerminal)) this.edited();
    const label = chatLabel(tab);
    if (label === this.chat && !(isAnother && label !== null)) return;
    this.chat = label;
    this.engine.tell('focus', { kind: 'chat', label, is_chosen: isChosen });
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}

function activeTab(): vscode.Tab | undefined {
  return vscode.window.tabGroups.activeTabGroup.activeTab;
}

function countTabs(): number {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs).length;
}

function chatLabel(tab: vscode.Tab | undefined): string | null {
  const isChat =
    tab?.input instanceof vscode.TabInputWebview && tab.input.viewType.includes(CHAT_VIEW);
  return isChat ? tab.label.toWellFormed() : null;
}
