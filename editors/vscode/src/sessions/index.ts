// The Sessions view. Its page is in ../panel; this side feeds it and carries out what it asks.

import * as vscode from 'vscode';
import { keyOf } from '../engine/rows';
import { Showing } from '../engine/showing';
import type { Feature } from '../feature';
import { noteMotion } from '../heat/motion';
import { notePeek } from '../peeking';
import { isReaderInSight } from '../reader/reader';
import { windowSetting } from '../settings/window';
import { showView, sideView } from '../side-view';
import { followActiveTerminal } from '../terminals/active';
import { warn } from '../warn';
import { Badge } from './badge';
import { DeltaWriter } from './delta';
import { BUTTONS, type Order, type Request } from './messages';
import { hidesTriangle, setTriangleHidden } from './triangle';

const VIEW = 'bellboard.sessions';
const THIS_WINDOW_ONLY = 'thisWindowOnly.v1';
const BY_PROJECT = 'byProject.v1';

export const sessions: Feature = ({ context, engine, offer }) => {
  const { commands } = vscode;
  const badge = new Badge();
  const showing = Showing.sessions(engine);
  let view: vscode.WebviewView | undefined;
  let activeTerminal: number | null = null;
  let thisWindowOnly = context.workspaceState.get<boolean>(THIS_WINDOW_ONLY, false);
  let isByProject = context.workspaceState.get<boolean>(BY_PROJECT, false);
  let writer = new DeltaWriter();
  let hadSessions = false;

  function draw(): void {
    badge.show(engine.listed, view);
    if (!hadSessions && engine.listed.length > 0) {
      hadSessions = true;
      void commands.executeCommand('setContext', 'bellboard.hasSessions', true);
    }
    showing.set(view?.visible ?? false);
    if (!view?.visible) return;
    const picture: Order = {
      kind: 'picture',
      presence: engine.presence,
      delta: writer.write(engine.listed),
      absentHosts: engine.hosts.filter(
        ({ state }) => state === 'out_of_reach' || state === 'connecting',
      ),
      now: Date.now(),
      windowPid: process.pid,
      activeTerminal,
      thisWindowOnly,
      isByProject,
      isReaderOpen: isReaderInSight(),
      showsPeek: windowSetting('showPeek') !== false,
      alwaysShowsModel: windowSetting('alwaysShowModel') === true,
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

  async function group(byProject: boolean): Promise<void> {
    isByProject = byProject;
    draw();
    await commands.executeCommand('setContext', 'bellboard.isByProject', byProject);
    await context.workspaceState.update(BY_PROJECT, byProject);
  }

  async function markAllSeen(): Promise<void> {
    const unseen = engine.listed.filter(({ state }) => state === 'unseen');
    await Promise.all(unseen.map((it) => engine.call('lookAtSession', keyOf(it)).catch(warn)));
  }

  async function receive(request: Request): Promise<unknown> {
    switch (request.kind) {
      case 'picture':
        writer = new DeltaWriter();
        draw();
        return;
      case 'open':
      case 'resume':
        return commands.executeCommand(`bellboard.${request.kind}`, request.session);
      case 'reader':
        return commands.executeCommand('bellboard.reader.take', request.input);
      case 'countLines': {
        const lines = await engine.call('countChanges', request.session).catch(() => null);
        return view?.webview.postMessage({
          kind: 'lines',
          row: request.row,
          lines,
        } satisfies Order);
      }
      case 'countCost': {
        const cost = await engine.call('sessionCost', request.session).catch(() => null);
        return view?.webview.postMessage({ kind: 'cost', row: request.row, cost } satisfies Order);
      }
      case 'press':
        return commands.executeCommand(BUTTONS[request.button]);
      case 'motion':
        return noteMotion(context, request.isReduced);
      case 'focus':
        return noteFocus(request.hasFocus);
      case 'peek':
        return view && notePeek(view.webview, request.isOpen);
      case 'hideTriangle':
        return setTriangleHidden(context, request.hide).finally(draw);
    }
  }

  function changed(next: vscode.WebviewView | undefined): void {
    view = next;
    if (!next?.visible) void noteFocus(false);
    draw();
  }

  if (thisWindowOnly) void narrow(true);
  if (isByProject) void group(true);
  if (windowSetting('openViewAtStart') && windowSetting('showSessionsView') !== false) {
    void commands.executeCommand(`${VIEW}.focus`, { preserveFocus: true });
  }
  return [
    badge,
    showing,
    sideView(VIEW, context.extensionUri, 'panel', { receive, changed }),
    engine.onDidChange(draw),
    offer.onDidChange(draw),
    vscode.window.tabGroups.onDidChangeTabs(draw),
    followActiveTerminal((pid) => {
      activeTerminal = pid;
      draw();
    }),
    vscode.workspace.onDidChangeConfiguration(draw),
    commands.registerCommand('bellboard.showSessions', () => showView(VIEW, 'showSessionsView')),
    commands.registerCommand('bellboard.showThisWindow', () => narrow(true)),
    commands.registerCommand('bellboard.showAllWindows', () => narrow(false)),
    commands.registerCommand('bellboard.groupByProject', () => group(true)),
    commands.registerCommand('bellboard.groupByState', () => group(false)),
    commands.registerCommand('bellboard.markAllSeen', markAllSeen),
    commands.registerCommand('bellboard.sessions.passKey', (reader: { isCovered: boolean }) =>
      view?.webview.postMessage({ kind: 'passKey', ...reader } satisfies Order),
    ),
    commands.registerCommand('bellboard.sessions.moveOn', (from: string) =>
      view?.webview.postMessage({ kind: 'moveOn', from } satisfies Order),
    ),
  ];
};

/** The editor's own `focusedView` does not follow a page. */
function noteFocus(hasFocus: boolean): Thenable<unknown> {
  return vscode.commands.executeCommand('setContext', 'bellboard.isListFocused', hasFocus);
}
