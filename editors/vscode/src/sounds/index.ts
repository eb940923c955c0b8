// Hearing the sounds, and choosing a file for one. The engine plays them.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import type { SoundKind } from '../generated/protocol';
import { t, withoutIcons } from '../text';
import { warn } from '../warn';
import { isRemote, playsBell, TURN_ON, turnOnBell } from './bell';

const FILE_SETTINGS: Record<SoundKind, string> = {
  question: 'bellboard.soundQuestionFile',
  approval: 'bellboard.soundApprovalFile',
  finish: 'bellboard.soundFinishFile',
};
const CUES = Object.keys(FILE_SETTINGS) as SoundKind[];

interface Item extends vscode.QuickPickItem {
  cues: SoundKind[];
}

function item(cue: SoundKind): Item & { cue: SoundKind; file: string } {
  const file = vscode.workspace.getConfiguration().get(FILE_SETTINGS[cue], '');
  return { label: t(`cue-${cue}`), description: withoutIcons(file), cues: [cue], cue, file };
}

export const sounds: Feature = ({ engine }) => {
  const { commands, window } = vscode;
  const play = (cues: SoundKind[]): Promise<unknown> => engine.call('preview', { cues });

  async function previewBell(): Promise<void> {
    if (playsBell()) void window.showInformationMessage(t('sound-remote'));
    else if (await window.showWarningMessage(t('sound-bell-silent'), t('alert-unsilence'))) {
      await turnOnBell();
    } else return;
    await play(CUES);
  }

  /** It stays open, so that the sounds can be compared. */
  async function preview(): Promise<void> {
    if (isRemote()) return previewBell();
    const pick = window.createQuickPick<Item>();
    pick.placeholder = t('sound-preview-pick');
    pick.items = [...CUES.map(item), { label: t('sound-all'), cues: CUES }];
    pick.onDidAccept(() => play(pick.selectedItems[0]?.cues ?? []).catch(warn));
    pick.onDidHide(pick.dispose.bind(pick));
    pick.show();
  }

  async function choose(): Promise<void> {
    const chosen = await window.showQuickPick(CUES.map(item), {
      placeHolder: t('sound-choose-pick'),
    });
    if (!chosen) return;
    const browse = t('sound-browse');
    const reset = t('sound-reset');
    const way = chosen.file ? await window.showQuickPick([browse, reset]) : browse;
    const filters = { [t('sound-files')]: ['mp3', 'wav', 'ogg'] };
    const path =
      way === browse
        ? (await window.showOpenDialog({ filters, title: chosen.label }))?.[0]?.fsPath
        : undefined;
    if (!path && way !== reset) return;
    if (path) await engine.call('checkSound', { path });
    // The editor's own word of the change reaches the engine too late for the preview.
    const name = `sound_${chosen.cue}_file`;
    await engine.call('configure', { name, value: path ?? null });
    // The editor would remove a setting together with the comments before it.
    await vscode.workspace.getConfiguration().update(FILE_SETTINGS[chosen.cue], path ?? '', true);
    if (isRemote()) void window.showInformationMessage(t('sound-remote'));
    else await play(chosen.cues);
  }

  return [
    engine.onDidSendCommand((command) => {
      if (command.kind === 'warn') warn(command.message);
    }),
    commands.registerCommand(TURN_ON, turnOnBell),
    commands.registerCommand('bellboard.previewSounds', () => preview().catch(warn)),
    commands.registerCommand('bellboard.chooseSound', () => choose().catch(warn)),
  ];
};
