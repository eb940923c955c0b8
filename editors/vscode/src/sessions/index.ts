// The Sessions view. Its page is in ../panel; this side feeds it and carries out what it asks.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { windowSetting } from '../settings/window';
import { Badge } from './badge';
import { BUTTONS, type Picture, type Request } from './messages';
import { loadPage } from './page';
import { hidesTriangle, setTriangleHidden } from './triangle';

const VIEW = 'bellboard.sessions';
const THIS_WINDOW_ONLY = 'thisWindowOnly.v1';

export const sessions: Feature = ({ context, engine }) => {
  const { commands, window } = vscode;
  const badge = new Badge();
  let view: vscode.WebviewView | undefined;
  let activeTerminal: number | null = null;
  let thisWindowOnly = context.workspaceState.get<boolean>(THIS_WINDOW_ONLY, false);
  let hadSessions = false;

  function draw(): void {
    badge.show(engine.sessions, view);
    if (!hadSessions && engine.sessions.length > 0) {
      hadSessions = true;
      void commands.executeCommand('setContext', 'bellboard.hasSessions', true);
    }
    if (!view?.visible) return;
    const picture: Picture = {
      presence: engine.presence,
      // The page shows no reply, and they are most of a snapshot.
      sessions: engine.sessions.map((session) => ({ ...session, last_reply: null })),
      now: Date.now(),
      windowPid: process.pid,
      activeTerminal,
      thisWindowOnly,
      showsPeek: windowSetting('showPeek') !== false,
      hidesTriangle: hidesTriangle(),
    };
    void view.webview.postMessage(picture);
  }

  async function followActiveTerminal(): Promise<void> {
    const terminal = window.activeTerminal;
    const pid = await terminal?.processId;
    if (terminal !== window.activeTerminal) return;
    activeTerminal = pid ?? null;
    draw();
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
        draw();
        return followActiveTerminal();
      case 'open':
        return commands.executeCommand('bellboard.open', request.session);
      case 'press':
        return commands.executeCommand(BUTTONS[request.button]);
      case 'hideTriangle':
        return setTriangleHidden(context, request.hide).finally(draw);
    }
  }

  function resolveWebviewView(resolved: vscode.WebviewView): void {
    view = resolved;
    resolved.webview.onDidReceiveMessage(receive);
    resolved.onDidChangeVisibility(draw);
    resolved.onDidDispose(() => {
      view = undefined;
      draw();
    });
    loadPage(resolved.webview, context.extensionUri);
  }

  if (thisWindowOnly) void narrow(true);
  // The page takes a second or more to load, which is too long to wait at each visit.
  const webviewOptions = { retainContextWhenHidden: true };
  return [
    badge,
    window.registerWebviewViewProvider(VIEW, { resolveWebviewView }, { webviewOptions }),
    engine.onDidChange(draw),
    window.onDidChangeActiveTerminal(followActiveTerminal),
    vscode.workspace.onDidChangeConfiguration(draw),
    commands.registerCommand('bellboard.showSessions', () =>
      commands.executeCommand(`${VIEW}.focus`),
    ),
    commands.registerCommand('bellboard.showThisWindow', () => narrow(true)),
    commands.registerCommand('bellboard.showAllWindows', () => narrow(false)),
    commands.registerCommand('bellboard.openSettings', () =>
      commands.executeCommand('workbench.action.openSettings', `@ext:${context.extension.id}`),
    ),
  ];
};
