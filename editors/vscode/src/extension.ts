// The extension draws what the engine says, and tells it what this window holds and what the user
// did. Each feature is a folder whose index exports one function of the same shape.

import * as vscode from 'vscode';
import { actions } from './actions';
import { bell } from './bell';
import { doctor } from './doctor';
import { Engine } from './engine/engine';
import type { Feature } from './feature';
import { navigation } from './navigation';
import { pathVariable } from './path-variable';
import { resume } from './resume';
import { sessions } from './sessions';
import { settings } from './settings';
import { statusBar } from './status-bar';
import { terminals } from './terminals';
import { t } from './text';

const FEATURES: Feature[] = [
  settings,
  terminals,
  bell,
  sessions,
  actions,
  navigation,
  resume,
  statusBar,
  doctor,
  pathVariable,
];

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel(t('extension-name'), { log: true });
  const engine = new Engine(context, log);
  context.subscriptions.push(
    engine,
    vscode.commands.registerCommand('bellboard.showLog', () => {
      log.show();
    }),
    ...FEATURES.flatMap((feature) => feature({ context, engine, log })),
    log,
  );
}
