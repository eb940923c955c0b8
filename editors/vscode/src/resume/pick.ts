// The list of ended sessions. Several can be ticked, and with none ticked Enter takes the first that fits.

import * as vscode from 'vscode';
import type { Ended } from '../generated/protocol';
import { t, withoutIcons } from '../text';
import { age, dotted } from '../words';

type Item = vscode.QuickPickItem & { id: string };

/** Returns their ids. */
export function pickEnded(sessions: Ended[]): Promise<string[]> {
  const all = sessions.map(item);
  const pick = vscode.window.createQuickPick<Item>();
  pick.canSelectMany = true;
  pick.placeholder = t('resume-pick');
  pick.matchOnDescription = true;
  pick.items = all;
  pick.selectedItems = all.filter(({ picked }) => picked);
  // The editor does not say which items its own filter has left, so the list is filtered here.
  const fitting = (): Item[] => all.filter((it) => fits(it, pick.value));
  let ticked = pick.selectedItems;
  pick.onDidChangeValue(() => {
    ticked = [...ticked.filter((it) => !pick.items.includes(it)), ...pick.selectedItems];
    pick.items = fitting();
    pick.selectedItems = pick.items.filter((it) => ticked.includes(it));
  });
  return new Promise((resolve) => {
    pick.onDidAccept(() => {
      const shown = fitting();
      const chosen = shown.filter((it) => pick.selectedItems.includes(it));
      // Those that were ticked from the start, and that the filter hides, are not what the user means.
      const hidden = ticked.filter((it) => !it.picked && !shown.includes(it));
      const active = shown.find((it) => pick.activeItems.includes(it));
      const fallback = active ?? (pick.value.trim() ? shown[0] : undefined);
      const meant = chosen.length + hidden.length > 0 ? [...hidden, ...chosen] : [fallback];
      resolve(meant.flatMap((it) => it?.id ?? []));
      pick.hide();
    });
    pick.onDidHide(() => {
      resolve([]);
      pick.dispose();
    });
    pick.show();
  });
}

function fits({ label, description }: Item, typed: string): boolean {
  const text = dotted(label, description).toLowerCase();
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function item(session: Ended): Item {
  const reason = t(`ended-${session.end_reason}`);
  return {
    id: session.id,
    label: withoutIcons(session.name),
    description: withoutIcons(session.project ?? ''),
    detail: dotted(
      session.was_mid_turn ? `$(warning) ${t('ended-mid-turn', { reason })}` : reason,
      t('resume-ago', { age: age(Date.now() - Date.parse(session.at)) }),
    ),
    alwaysShow: true,
    picked: session.end_reason === 'cut_off',
  };
}
