import type * as vscode from 'vscode';
import type { Tint } from './colors/tint';
import type { Engine } from './engine/engine';
import type { Offer } from './extras/offer';

/** Everything that a feature may use. */
export interface Services {
  context: vscode.ExtensionContext;
  engine: Engine;
  log: vscode.LogOutputChannel;
  tint: Tint;
  offer: Offer;
}

export interface Disposable {
  dispose(): unknown;
}

export type Feature = (services: Services) => Disposable[];
