// The Sessions view. Its page is in ../panel; this side feeds it and carries out what it asks.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { noteMotion } from '../heat/motion';
import { loadPage } from '../page';
import { windowSetting } from '../settings/window';
import { followActiveTerminal } from '../terminals/active';
import { Badge } from './badge';
import { DeltaWriter } from './delta';
import { BUTTONS, type Order, type Request } from './messages';
import { hidesTriangle, setTriangleHidden } from './triangle';

const VIEW = 'bellboard.sessions';
const THIS_WINDOW_ONLY = 'thisWindowOnly.v1';

export const sessions: Feature = ({ context, engine, offer }) => {
  const { commands, window } = vscode;
  const badge = new Badge();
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
    if (!view?.visible) return;
    const picture: Order = {
      kind: 'picture',
      presence: engine.presence,
      delta: writer.write(engine.sessions),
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

  /** While it is set, Escape closes the peek wherever the focus is. In a terminal it would stop the agent. */
  function setPeeking(isPeeking: boolean): Thenable<unknown> {
    return commands.executeCommand('setContext', 'bellboard.isPeeking', isPeeking);
  }

  function closePeek(): void {
    void setPeeking(false);
    void view?.webview.postMessage({ kind: 'closePeek' } satisfies Order);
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
        return setPeeking(request.isOpen);
      case 'hideTriangle':
        return setTriangleHidden(context, request.hide).finally(draw);
    }
  }

  function resolveWebviewView(resolved: vscode.WebviewView): void {
    view = resolved;
    resolved.webview.onDidReceiveMessage(receive);
    resolved.onDidChangeVisibility(() => {
      closePeek();
      draw();
    });
    resolved.onDidDispose(() => {
      view = undefined;
      closePeek();
      draw();
    });
    loadPage(resolved.webview, context.extensionUri, 'panel');
  }

  if (thisWindowOnly) void narrow(true);
  // The page takes a second or more to load, which is too long to wait at each visit.
  const webviewOptions = { retainContextWhenHidden: true };
  return [
    badge,
    window.registerWebviewViewProvider(VIEW, { resolveWebviewView }, { webviewOptions }),
    engine.onDidChange(draw),
    offer.onDidChange(draw),
    followActiveTerminal((pid) => {
      activeTerminal = pid;
      draw();
    }),
    vscode.workspace.onDidChangeConfiguration(draw),
    commands.registerCommand('bellboard.showSessions', () =>
      commands.executeCommand(`${VIEW}.focus`),
    ),
    commands.registerCommand('bellboard.closePeek', closePeek),
    commands.registerCommand('bellboard.showThisWindow', () => narrow(true)),
    commands.registerCommand('bellboard.showAllWindows', () => narrow(false)),
    commands.registerCommand('bellboard.openSettings', () =>
      commands.executeCommand('workbench.action.openSettings', `@ext:${context.extension.id}`),
    ),
  ];
};
