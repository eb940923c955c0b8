import type * as vscode from 'vscode';
import type { Engine } from './engine/engine';

/** Everything that a feature may use. */
export interface Host {
  context: vscode.ExtensionContext;
  engine: Engine;
  log: vscode.LogOutputChannel;
}

export interface Disposable {
  dispose(): unknown;
}

export type Feature = (host: Host) => Disposable[];
