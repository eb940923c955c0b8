// The extension draws what the engine says, and tells it what this window holds and what the user
// did. Each feature is a folder whose index exports one function of the same shape.

import * as vscode from 'vscode';
import { actions } from './actions';
import { alerts } from './alerts';
import { liveness } from './liveness';
import { badges } from './badges';
import { bell } from './bell';
import { changes } from './changes';
import { Tint } from './colors/tint';
import { doctor } from './doctor';
import { Engine } from './engine/engine';
import { extras } from './extras';
import { Offer } from './extras/offer';
import type { Feature } from './feature';
import { heat } from './heat';
import { language } from './language';
import { names } from './names';
import { navigation } from './navigation';
import { newSession } from './new-session';
import { palette } from './palette';
import { pathVariable } from './path-variable';
import { peeking } from './peeking';
import { projects } from './projects';
import { pulls } from './pulls';
import { reader } from './reader';
import { removal } from './removal';
import { resume } from './resume';
import { search } from './search';
import { sessions } from './sessions';
import { settings } from './settings';
import { sounds } from './sounds';
import { statusBar } from './status-bar';
import { terminals } from './terminals';
import { t } from './text';
import { tokens } from './tokens';
import { updates } from './updates';
import { usage } from './usage';

const FEATURES: Feature[] = [
  language,
  settings,
  liveness,
  terminals,
  bell,
  sessions,
  reader,
  changes,
  actions,
  navigation,
  newSession,
  resume,
  search,
  statusBar,
  alerts,
  sounds,
  names,
  projects,
  badges,
  pulls,
  peeking,
  heat,
  usage,
  tokens,
  extras,
  doctor,
  palette,
  updates,
  pathVariable,
  removal,
];

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel(t('extension-name'), { log: true });
  const engine = new Engine(context, log);
  const offer = new Offer(engine);
  const tint = new Tint(context, engine);
  context.subscriptions.push(
    engine,
    tint,
    offer,
    vscode.commands.registerCommand('bellboard.showLog', () => {
      log.show();
    }),
    ...FEATURES.flatMap((feature) => feature({ context, engine, log, tint, offer })),
    log,
  );
}
