// This window's tag in the status bar, and all else that has its project's colour.

import * as vscode from 'vscode';
import { isWarningTaken, WARNING } from '../colors/status-items';
import type { Disposable, Services } from '../feature';
import type { ProjectTag } from '../generated/protocol';
import { windowSetting } from '../settings/window';
import { statusItem } from '../status-item';
import { t, forToast } from '../text';
import { ownPath } from '../workspace';
import { Accent } from './accent';
import { barFacts } from './bar';
import type { Trial } from './messages';

/** Left of all but the remote indicator. */
const PRIORITY = 100_000;

export class Tag implements vscode.Disposable {
  private readonly item = statusItem('project', PRIORITY, 'badge-name');
  private readonly accent = new Accent();
  private readonly subscriptions: Disposable[];
  private trial: Trial = {};
  private shown?: ProjectTag | null;
  private asked = 0;

  constructor(private readonly services: Services) {
    const { engine } = services;
    const draw = this.draw.bind(this);
    this.item.command = 'bellboard.customizeProject';
    this.subscriptions = [
      this.item,
      this.accent,
      // The window has said by then what it has open.
      engine.onDidConnect(draw),
      engine.onDidSendCommand((command) => (command.kind === 'redrawBadges' ? draw() : undefined)),
      engine.onDidChange(() => {
        const isUnanswered = this.shown === undefined && engine.presence !== 'ready';
        if (isUnanswered || engine.presence === 'removed') this.show(null);
      }),
      vscode.workspace.onDidChangeConfiguration(draw),
      vscode.workspace.onDidChangeWorkspaceFolders(draw),
      vscode.window.onDidChangeActiveColorTheme(draw),
      vscode.debug.onDidChangeActiveDebugSession(draw),
    ];
  }

  /** Shows what the user points at, if it is for this window's project. */
  try(path: string, trial: Trial): void {
    if (path !== ownPath()) return;
    this.trial = trial;
    void this.draw();
  }

  /** While the engine is away the tag stays as it is. */
  async draw(): Promise<void> {
    const turn = ++this.asked;
    const { color = null, icon = null } = this.trial;
    const request = {
      style: windowSetting('projectTagStyle') ?? null,
      bar: barFacts(),
      color,
      icon,
    };
    const tag = await this.services.engine.call('projects/tag', request).catch(() => undefined);
    if (turn !== this.asked || tag === undefined) return;
    // A window that is out of reach has no project, and keeps its colours for when it is back.
    if (tag || !ownPath()) this.show(tag);
  }

  private show(tag: ProjectTag | null): void {
    const { item } = this;
    const isShown = tag !== null && windowSetting('showProjectTag') !== false;
    const isFilled = isShown && windowSetting('filledTag') === true;
    if (tag?.problem && tag.problem !== this.shown?.problem && vscode.window.state.focused) {
      void vscode.window.showWarningMessage(t('setting-refused', { cause: forToast(tag.problem) }));
    }
    this.shown = tag;
    this.services.tint.showProject({ tint: tag?.tint ?? {}, fill: isFilled ? tag.fill : {} });
    this.accent.show(windowSetting('accentExplorer') === false ? undefined : tag?.accent);
    if (!isShown) {
      item.hide();
      return;
    }
    item.text = tag.text;
    item.color = tag.color ?? undefined;
    item.backgroundColor =
      isFilled && isWarningTaken() ? new vscode.ThemeColor(WARNING) : undefined;
    item.tooltip = tag.tooltip;
    item.accessibilityInformation = { label: tag.spoken };
    item.show();
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
