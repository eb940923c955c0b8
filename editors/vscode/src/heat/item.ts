// The flames in the status bar.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Band, Heat, HeatItem } from '../generated/protocol';
import { t } from '../text';

export function colorOf(band: Band | null): vscode.ThemeColor | undefined {
  if (!band || band === 'cold') return undefined;
  return new vscode.ThemeColor(`bellboard.heat${band.charAt(0).toUpperCase()}${band.slice(1)}`);
}

/** The editor allows an item only these two backgrounds. */
const BACKGROUNDS: Partial<Record<Band, string>> = {
  critical: 'statusBarItem.warningBackground',
  meltdown: 'statusBarItem.errorBackground',
};

export class Item implements vscode.Disposable {
  private item?: vscode.StatusBarItem;
  private shown?: HeatItem;
  private flicker?: NodeJS.Timeout;

  show(heat: Heat | undefined): void {
    const wanted = heat?.item ?? undefined;
    if (isDeepStrictEqual(wanted, this.shown)) return;
    this.shown = wanted;
    clearInterval(this.flicker);
    if (!heat || !wanted) {
      this.item?.hide();
      return;
    }
    const item = (this.item ??= create());
    const band = wanted.is_colored ? heat.band : null;
    const background = band && BACKGROUNDS[band];
    let frame = 0;
    const advance = (): void => {
      item.text = wanted.frames[frame++ % wanted.frames.length] ?? '';
    };
    advance();
    if (wanted.frame_ms > 0) this.flicker = setInterval(advance, wanted.frame_ms);
    item.color = colorOf(band);
    item.backgroundColor = background ? new vscode.ThemeColor(background) : undefined;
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
  const item = vscode.window.createStatusBarItem('heat', vscode.StatusBarAlignment.Left, 9);
  item.name = t('heat-name');
  item.command = 'bellboard.showHeat';
  return item;
}
