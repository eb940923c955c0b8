// The Sessions view. Its page is in ../panel; this side feeds it and carries out what it asks.

import * as vscode from 'vscode';
import { Showing } from '../engine/showing';
import type { Feature } from '../feature';
import { noteMotion } from '../heat/motion';
import { notePeek } from '../peeking';
import { windowSetting } from '../settings/window';
import { showView, sideView } from '../side-view';
import { followActiveTerminal } from '../terminals/active';
import { Badge } from './badge';
import { DeltaWriter } from './delta';
import { BUTTONS, type Order, type Request } from './messages';
import { hidesTriangle, setTriangleHidden } from './triangle';

const VIEW = 'bellboard.sessions';
const THIS_WINDOW_ONLY = 'thisWindowOnly.v1';

export const sessions: Feature = ({ context, engine, offer }) => {
  const { commands } = vscode;
  const badge = new Badge();
  const showing = Showing.sessions(engine);
  let view: vscode.WebviewView | undefined;
  let activeTerminal: number | null = null;
  let thisWindowOnly = context.workspaceState.get<boolean>(THIS_WINDOW_ONLY, false);
  let writer = new DeltaWriter();
  let hadSessions = false;

  function draw(): void {
    badge.show(engine.sessions, view);
    if (!hadSessions && engine.sessions.length > 0) {
      hadSessions = true;
      void commands.executeCommand('setContext', 'bellboard.hasSessions', true);
    }
    showing.set(view?.visible ?? false);
    if (!view?.visible) return;
    const picture: Order = {
      kind: 'picture',
      presence: engine.presence,
      delta: writer.write(engine.sessions),
      absentHosts: engine.hosts.filter(
        ({ state }) => state === 'out_of_reach' || state === 'connecting',
      ),
      now: Date.now(),
      windowPid: process.pid,
      activeTerminal,
      thisWindowOnly,
      showsPeek: windowSetting('showPeek') !== false,
      hidesTriangle: hidesTriangle(),
      offersExtras: offer.isUseful,
    };
    void view.webview.postMessage(picture);
  }

  async function narrow(isNarrow: boolean): Promise<void> {
    thisWindowOnly = isNarrow;
    draw();
    await commands.executeCommand('setContext', 'bellboard.thisWindowOnly', isNarrow);
    await context.workspaceState.update(THIS_WINDOW_ONLY, isNarrow);
  }

  async function receive(request: Request): Promise<unknown> {
    switch (request.kind) {
      case 'picture':
        writer = new DeltaWriter();
        draw();
        return;
      case 'open':
        return commands.executeCommand('bellboard.open', request.session);
      case 'press':
        return commands.executeCommand(BUTTONS[request.button]);
      case 'motion':
        return noteMotion(context, request.isReduced);
      case 'peek':
        return view && notePeek(view.webview, request.isOpen);
      case 'hideTriangle':
        return setTriangleHidden(context, request.hide).finally(draw);
    }
  }

  function changed(next: vscode.WebviewView | undefined): void {
    view = next;
    draw();
  }

  if (thisWindowOnly) void narrow(true);
  return [
    badge,
    showing,
    sideView(VIEW, context.extensionUri, 'panel', { receive, changed }),
    engine.onDidChange(draw),
    offer.onDidChange(draw),
    followActiveTerminal((pid) => {
      activeTerminal = pid;
      draw();
    }),
    vscode.workspace.onDidChangeConfiguration(draw),
    commands.registerCommand('bellboard.showSessions', () => showView(VIEW, 'showSessionsView')),
    commands.registerCommand('bellboard.showThisWindow', () => narrow(true)),
    commands.registerCommand('bellboard.showAllWindows', () => narrow(false)),
  ];
};
