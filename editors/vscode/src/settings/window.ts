import * as vscode from 'vscode';
import type { WindowSettings } from '../generated/protocol';

/** One of the settings that each window has for itself. */
export function windowSetting<Name extends keyof WindowSettings>(
  name: Name,
): WindowSettings[Name] | undefined {
  return vscode.workspace.getConfiguration('bellboard').get(name);
}
