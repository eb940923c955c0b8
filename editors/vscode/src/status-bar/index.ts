// A count for each marked state, most urgent first. The muted are counted in the tooltip alone.

import * as vscode from 'vscode';
import { alarm } from '../colors/status-items';
import type { Feature } from '../feature';
import { windowSetting } from '../settings/window';
import { grouped, STYLES } from '../states';
import { statusItem } from '../status-item';
import { t } from '../text';

export const statusBar: Feature = ({ engine }) => {
  const item = statusItem('sessions', 10, 'status-bar-name');
  item.command = 'bellboard.showSessions';

  function draw(): void {
    const counts = grouped(engine.sessions).flatMap(({ heading, sessions }) =>
      heading === 'idle' ? [] : { heading, count: sessions.length },
    );
    const isAway = ['away', 'outdated', 'refused'].includes(engine.presence);
    const parts = isAway
      ? ['$(debug-disconnect)']
      : counts.flatMap(({ heading, count }) =>
          heading === 'muted' ? [] : `$(${STYLES[heading].icon}) ${count}`,
        );
    const lines = isAway
      ? [t(engine.presence === 'refused' ? 'view-refused' : 'status-bar-away')]
      : counts.map(({ heading, count }) => t(`count-${heading}`, { count }));
    const lost = engine.hosts.filter(({ state }) => state === 'out_of_reach');
    if (lost.length > 0) parts.push('$(debug-disconnect)');
    lines.push(...lost.map(({ label }) => label));
    // The bell tells these counts from the editor's own errors and warnings, which look the same.
    item.text = ['$(bell)', ...parts].join('\u2002');
    item.tooltip = lines.join('\n');
    item.accessibilityInformation = { label: lines.join(', ') };
    // The pin beside it has that colour already.
    const isAlarming = counts[0]?.heading === 'needs_you' && !windowSetting('pinWaiting');
    item.backgroundColor = isAlarming ? alarm() : undefined;
    if (lines.length > 0 && windowSetting('showStatusBar')) item.show();
    else item.hide();
  }

  return [item, engine.onDidChange(draw), vscode.workspace.onDidChangeConfiguration(draw)];
};
