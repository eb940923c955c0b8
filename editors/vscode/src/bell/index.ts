// By default the editor shows and plays nothing for a terminal's bell. While `ringBell` is on, this
// supplies the settings that it takes. They are no defaults, which would make every shell's beep ring.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import { Memory } from '../settings/memory';
import { BELL_SIGNAL } from '../sounds/bell';
import { t, forToast } from '../text';

const SETTING = 'bellboard.ringBell';
const NEEDED: Record<string, unknown> = {
  'terminal.integrated.enableVisualBell': true,
  [BELL_SIGNAL]: { sound: 'on' },
};
/** The names of those that were supplied, or null while the bell is off. */
const SUPPLIED = 'suppliedForBell';

export const bell: Feature = ({ context }) => {
  const memory = new Memory(context.globalStorageUri.fsPath);

  /** A value of the user's own is neither replaced nor removed. */
  async function follow(): Promise<void> {
    const settings = vscode.workspace.getConfiguration();
    const usersValue = (name: string): unknown => settings.inspect(name)?.globalValue;
    const [isOn, supplied] = [usersValue(SETTING) === true, memory.read()[SUPPLIED]];
    if (isOn === Array.isArray(supplied)) return;
    const names = Object.keys(NEEDED).filter((name) =>
      Array.isArray(supplied)
        ? supplied.includes(name) && isDeepStrictEqual(usersValue(name), NEEDED[name])
        : usersValue(name) === undefined,
    );
    try {
      memory.write(SUPPLIED, isOn ? names : null);
      for (const name of names) await settings.update(name, isOn ? NEEDED[name] : undefined, true);
    } catch (error) {
      // It is tried again at the next change or start.
      memory.write(SUPPLIED, supplied ?? null);
      const cause = forToast(messageOf(error));
      void vscode.window.showErrorMessage(t('setting-failed', { cause }));
    }
  }

  void follow();
  return [
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration(SETTING)) void follow();
    }),
  ];
};
