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

/** WSL is on the user's own machine, and plays its sounds through Windows. */
export function isRemote(): boolean {
  return vscode.env.remoteName !== undefined && vscode.env.remoteName !== 'wsl';
}

export function playsBell(): boolean {
  return signal()?.sound === 'on';
}

/** The editor writes to the Remote settings if they have the value, and to the User ones if not. */
export function turnOnBell(): Thenable<void> {
  const settings = vscode.workspace.getConfiguration();
  // The editor's types leave these two out. Its other values have several files merged into them.
  const { globalRemoteValue, globalLocalValue } = settings.inspect(BELL_SIGNAL) as {
    globalRemoteValue?: object;
    globalLocalValue?: object;
  };
  const own = globalRemoteValue ?? globalLocalValue;
  return settings.update(BELL_SIGNAL, { ...own, sound: 'on' }, true);
}

/** For the first few toasts whose sound went unheard, unless the user has turned it off. */
export function silentBellLink({ globalState }: vscode.ExtensionContext): string[] {
  const offers = globalState.get<number>(OFFERS, 0);
  if (playsBell() || signal()?.sound === 'off' || offers >= MOST_OFFERS) return [];
  void globalState.update(OFFERS, offers + 1);
  return [link(t('alert-unsilence'), TURN_ON)];
}
