// The editor allows an item in the status bar two backgrounds, and a filled tag takes one of them.

import * as vscode from 'vscode';
import { type Customizations, isOurs } from './layer';

export const WARNING = 'statusBarItem.warningBackground';
export const ERROR = 'statusBarItem.errorBackground';

export function customizations(): Customizations {
  return (
    vscode.workspace
      .getConfiguration('workbench')
      .get<Customizations | null>('colorCustomizations') ?? {}
  );
}

export function isWarningTaken(): boolean {
  return isOurs(customizations()[WARNING]);
}

/** For an item that calls for attention. */
export function alarm(): vscode.ThemeColor {
  return new vscode.ThemeColor(isWarningTaken() ? ERROR : WARNING);
}
