// In a remote window each sound is the terminal's bell, which the editor keeps silent by default.

import * as vscode from 'vscode';
import { link } from '../alerts/toast';
import { t } from '../text';

export const BELL_SIGNAL = 'accessibility.signals.terminalBell';
export const TURN_ON = 'bellboard.turnOnBellSound';
const OFFERS = 'bellSoundOffers.v1';
const MOST_OFFERS = 3;

function signal(): { sound?: string } | undefined {
  return vscode.workspace.getConfiguration().get(BELL_SIGNAL);
}

export function isRemote(): boolean {
  return vscode.env.remoteName !== undefined;
}

export function playsBell(): boolean {
  return signal()?.sound === 'on';
}

export function turnOnBell(): Thenable<void> {
  return vscode.workspace
    .getConfiguration()
    .update(BELL_SIGNAL, { ...signal(), sound: 'on' }, true);
}

/** For the first few toasts whose sound went unheard, unless the user has turned it off. */
export function silentBellLink({ globalState }: vscode.ExtensionContext): string[] {
  const offers = globalState.get<number>(OFFERS, 0);
  if (playsBell() || signal()?.sound === 'off' || offers >= MOST_OFFERS) return [];
  void globalState.update(OFFERS, offers + 1);
  return [link(t('alert-unsilence'), TURN_ON)];
}
