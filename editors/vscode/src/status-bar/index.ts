// The way into the view, with the counts of finished and working sessions in words. Waits are the pin's
// to show, and the muted are counted in the tooltip alone.

import * as vscode from 'vscode';
import { pinned } from '../alerts/pin';
import { alarm } from '../colors/status-items';
import type { Feature } from '../feature';
import { windowSetting } from '../settings/window';
import { grouped } from '../states';
import { statusItem } from '../status-item';
import { t } from '../text';
import { dotted } from '../words';

export const statusBar: Feature = ({ engine }) => {
  const item = statusItem('sessions', 10, 'status-bar-name');
  item.command = 'bellboard.showSessions';

  function draw(): void {
    const counts = grouped(engine.listed).flatMap(({ heading, sessions }) =>
      heading === 'idle' ? [] : { heading, count: sessions.length },
    );
    const waits = counts.find(({ heading }) => heading === 'needs_you')?.count ?? 0;
    const pinnedWaits = pinned(engine.listed).length;
    const words = counts.map(({ heading, count }) => {
      if (heading === 'muted' || (heading === 'needs_you' && waits === pinnedWaits)) return null;
      return t(heading === 'unseen' ? 'status-bar-done' : `summary-${heading}`, { count });
    });
    const isAway = ['away', 'outdated', 'refused'].includes(engine.presence);
    const lines = isAway
      ? [t(engine.presence === 'refused' ? 'view-refused' : 'status-bar-away')]
      : counts.map(({ heading, count }) => t(`count-${heading}`, { count }));
    const lost = engine.hosts.filter(({ state }) => state === 'out_of_reach');
    lines.push(...lost.map(({ label }) => label));
    if (lines.length === 0) lines.push(t('command-showSessions'));
    const parts = [
      '$(robot)',
      dotted(...words),
      (isAway || lost.length > 0) && '$(debug-disconnect)',
    ];
    item.text = parts.filter(Boolean).join(' ');
    item.tooltip = lines.join('\n');
    item.accessibilityInformation = { label: lines.join(', ') };
    item.backgroundColor = waits > 0 && !windowSetting('pinWaiting') ? alarm() : undefined;
    if (windowSetting('showStatusBar')) item.show();
    else item.hide();
  }

  draw();
  return [item, engine.onDidChange(draw), vscode.workspace.onDidChangeConfiguration(draw)];
};
