// "More Commands": those that are left out of the palette, under what they act on.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { t } from '../text';

const SECTIONS = [
  [
    'sessions',
    [
      'reviewAllWork',
      'markSeen',
      'mute',
      'unmute',
      'rename',
      'suggestName',
      'startSuggesting',
      'stopSuggesting',
      'copyLastReply',
      'clearContext',
      'compact',
      'interrupt',
      'close',
      'showThisWindow',
      'showAllWindows',
    ],
  ],
  ['sounds', ['chooseSound']],
  ['heat', ['showHeat', 'chooseTint', 'simulateHeat', 'clearSimulation', 'resetColors']],
  ['quota', ['refreshUsage']],
  [
    'projects',
    [
      'pickColor',
      'resetColor',
      'pickIcon',
      'applyTint',
      'removeTint',
      'shuffleIcons',
      'setIconSeed',
      'forgetAssignments',
      'muteProject',
      'unmuteProject',
      'copyProjectPath',
      'revealProject',
      'addCurrentFolder',
      'importHistory',
      'removeMissing',
      'removeFinishedWorktrees',
      'clearProjects',
      'refreshProjects',
      'sortByDesktop',
      'sortByOpened',
      'sortByName',
      'sortByOwn',
    ],
  ],
  ['pulls', ['refreshPulls', 'discardFix']],
  ['extras', ['checkSetUp', 'restoreBackup', 'reconnectHosts', 'showLog']],
] as const;

async function pickCommand(): Promise<void> {
  const items = SECTIONS.flatMap(
    ([section, names]): (vscode.QuickPickItem & { name?: string })[] => [
      { label: t(`section-${section}`), kind: vscode.QuickPickItemKind.Separator },
      ...names.map((name) => ({ label: t(`command-${name}`), name })),
    ],
  );
  const picked = await vscode.window.showQuickPick(items, { placeHolder: t('more-commands-pick') });
  if (picked?.name) await vscode.commands.executeCommand(`bellboard.${picked.name}`);
}

export const palette: Feature = () => [
  vscode.commands.registerCommand('bellboard.moreCommands', pickCommand),
];
