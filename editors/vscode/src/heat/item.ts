// The flames in the status bar.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { alarm, ERROR } from '../colors/status-items';
import type { Band, Heat } from '../generated/protocol';
import { statusItem } from '../status-item';

export function colorOf(band: Band | null): vscode.ThemeColor | undefined {
  if (!band || band === 'cold') return undefined;
  return new vscode.ThemeColor(`bellboard.heat${band.charAt(0).toUpperCase()}${band.slice(1)}`);
}

function backgroundOf(band: Band | null): vscode.ThemeColor | undefined {
  if (band === 'meltdown') return new vscode.ThemeColor(ERROR);
  return band === 'critical' ? alarm() : undefined;
}

export class Item implements vscode.Disposable {
  private item?: vscode.StatusBarItem;
  private shown?: unknown;
  private flicker?: NodeJS.Timeout;

  show(heat: Heat | undefined): void {
    const wanted = heat?.item ?? undefined;
    const band = heat && wanted?.is_colored ? heat.band : null;
    const background = backgroundOf(band);
    if (isDeepStrictEqual([wanted, background], this.shown)) return;
    this.shown = [wanted, background];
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
    item.color = colorOf(band);
    item.backgroundColor = background;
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
