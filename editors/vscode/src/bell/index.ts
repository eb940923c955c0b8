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
/** The names of those that were set back to their defaults, and are no choice of the user's. */
const SET_BACK = 'setBackForBell';

export const bell: Feature = ({ context }) => {
  const memory = new Memory(context.globalStorageUri.fsPath);

  /** A value of the user's own is never replaced. */
  async function follow(): Promise<void> {
    const settings = vscode.workspace.getConfiguration();
    const usersValue = (name: string): unknown => settings.inspect(name)?.globalValue;
    const defaultValue = (name: string): unknown => settings.inspect(name)?.defaultValue;
    const isOn = usersValue(SETTING) === true;
    const { [SUPPLIED]: supplied, [SET_BACK]: setBack } = memory.read();
    if (isOn === Array.isArray(supplied)) return;
    const isStill = (names: unknown, name: string, value: unknown): boolean =>
      Array.isArray(names) && names.includes(name) && isDeepStrictEqual(usersValue(name), value);
    const names = Object.keys(NEEDED).filter((name) =>
      isOn
        ? usersValue(name) === undefined || isStill(setBack, name, defaultValue(name))
        : isStill(supplied, name, NEEDED[name]),
    );
    try {
      memory.write(SUPPLIED, isOn ? names : null);
      if (!isOn) memory.write(SET_BACK, names);
      // The editor deletes the comments above a setting that it removes, so none is removed.
      for (const name of names) {
        await settings.update(name, isOn ? NEEDED[name] : defaultValue(name), true);
      }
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
