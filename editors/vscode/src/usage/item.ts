// A limit that will not last until its reset, in the status bar.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { windowSetting } from '../settings/window';
import { statusItem } from '../status-item';
import { t, withoutIcons } from '../text';
import { dotted } from '../words';

export const limitItem: Feature = ({ engine }) => {
  const item = statusItem('quota', 8, 'usage-bar-name');
  item.command = 'bellboard.showUsage';

  function draw(): void {
    const short = engine.limits.filter(({ warning }) => warning);
    const [fullest] = short.toSorted((a, b) => (b.used_percent ?? 0) - (a.used_percent ?? 0));
    if (!fullest?.warning || !windowSetting('showStatusBar')) {
      item.hide();
      return;
    }
    const lines = short.map((it) => dotted(it.warning, t(`agent-${it.agent}`), it.account));
    item.text = `$(dashboard) ${withoutIcons(fullest.warning)}`;
    item.tooltip = lines.join('\n');
    item.accessibilityInformation = { label: lines.join(', ') };
    item.show();
  }

  return [item, engine.onDidChange(draw), vscode.workspace.onDidChangeConfiguration(draw)];
};
