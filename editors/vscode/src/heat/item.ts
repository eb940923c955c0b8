// The flames in the status bar.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Heat, Level } from '../generated/protocol';
import { statusItem } from '../status-item';

const COLORS: Record<Level, string> = {
  low: 'bellboard.contextLow',
  medium: 'bellboard.contextMedium',
  high: 'bellboard.contextHigh',
};

/** The colour that the list gives a percentage. */
export function colorOf(level: Level): vscode.ThemeColor {
  return new vscode.ThemeColor(COLORS[level]);
}

export class Item implements vscode.Disposable {
  private item?: vscode.StatusBarItem;
  private shown?: unknown;
  private flicker?: NodeJS.Timeout;

  show(heat: Heat | undefined): void {
    const wanted = heat?.item ?? undefined;
    if (isDeepStrictEqual(wanted, this.shown)) return;
    this.shown = wanted;
    clearInterval(this.flicker);
    if (!wanted) {
      this.item?.hide();
      return;
    }
    const item = (this.item ??= create());
    let frame = 0;
    const advance = (): void => {
      item.text = wanted.frames[frame++ % wanted.frames.length] ?? '';
    };
    advance();
    if (wanted.frame_ms > 0) this.flicker = setInterval(advance, wanted.frame_ms);
    item.color = wanted.level ? colorOf(wanted.level) : undefined;
    item.tooltip = wanted.tooltip;
    item.accessibilityInformation = { label: wanted.spoken };
    item.show();
  }

  dispose(): void {
    clearInterval(this.flicker);
    this.item?.dispose();
  }
}

function create(): vscode.StatusBarItem {
  const item = statusItem('heat', 9, 'heat-name');
  item.command = 'bellboard.showHeat';
  return item;
}
