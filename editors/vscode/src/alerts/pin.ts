// The session that has waited longest, in the status bar until it is answered.

import * as vscode from 'vscode';
import { alarm } from '../colors/status-items';
import { keyOf, type ListedSession } from '../engine/rows';
import type { Feature } from '../feature';
import { windowSetting } from '../settings/window';
import { statusItem } from '../status-item';
import { t, withoutIcons } from '../text';
import { dotted, note, projectAndHost } from '../words';

const LONGEST_NAME = 28;

function cut(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

export function pinned(sessions: readonly ListedSession[]): ListedSession[] {
  if (!windowSetting('pinWaiting')) return [];
  return sessions.filter((it) => it.state === 'needs_you' && !it.muted && !it.project_muted);
}

export const pin: Feature = ({ engine }) => {
  const item = statusItem('waiting', 10.5, 'pin-name');

  function draw(): void {
    const waiting = pinned(engine.sessions);
    const [first] = waiting;
    if (!first) {
      item.hide();
      return;
    }
    const where = first.window_pid !== process.pid && projectAndHost(first);
    const more = waiting.length > 1 ? ` ${t('pin-more', { count: waiting.length - 1 })}` : '';
    const lines = waiting.map((it) => dotted(it.name, projectAndHost(it), note(it, Date.now())));
    item.text = `$(report) ${withoutIcons(dotted(cut(first.name), where))}${more}`;
    item.backgroundColor = alarm();
    item.tooltip = lines.join('\n');
    item.accessibilityInformation = { label: `${t('state-needs_you')}: ${lines.join(', ')}` };
    const session = keyOf(first);
    item.command = { title: t('alert-go'), command: 'bellboard.open', arguments: [session] };
    item.show();
  }

  return [item, engine.onDidChange(draw), vscode.workspace.onDidChangeConfiguration(draw)];
};
