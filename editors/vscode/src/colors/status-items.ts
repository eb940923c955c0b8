// What the colour customizations mean for the items of the status bar. The editor allows an item two
// backgrounds, and a filled tag takes one of them.

import * as vscode from 'vscode';
import { THEME_SCOPE } from '../generated/protocol';

export const WARNING = 'statusBarItem.warningBackground';
const ERROR = 'statusBarItem.errorBackground';
export const BAR = 'statusBar.background';
/** Of all tints, only a filled tag has this. */
const FILLED_TAG = 'statusBarItem.warningHoverBackground';

export type Customizations = Record<string, unknown>;

export function customizations(): Customizations {
  return (
    vscode.workspace
      .getConfiguration('workbench')
      .get<Customizations | null>('colorCustomizations') ?? {}
  );
}

/** The tint that this window shows, whichever window asked for it. */
export function shownTint(): Customizations {
  return (customizations()[THEME_SCOPE] as Customizations | null | undefined) ?? {};
}

export function isWarningTaken(): boolean {
  return shownTint()[FILLED_TAG] !== undefined;
}

export function isStatusBarTinted(): boolean {
  return shownTint()[BAR] !== undefined;
}

/** For an item that calls for attention. */
export function alarm(): vscode.ThemeColor {
  return new vscode.ThemeColor(isWarningTaken() ? ERROR : WARNING);
}
