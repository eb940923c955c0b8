// A command for each thing that can be done to a session. The engine checks that it still fits.

import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import { hasKey, keyOf } from '../engine/rows';
import type { Feature } from '../feature';
import {
  ACTIONS,
  type ActionRequest,
  type MenuAction as Action,
  type Launch,
  type Outcome,
  type Session,
  type SessionKey,
} from '../generated/protocol';
import { showHint } from '../hint';
import { launch } from '../launch';
import { suggest } from '../names/suggest';
import { pickSession } from '../pick';
import { openFolder } from '../projects/open';
import { canRaiseWindows } from '../raise-window';
import { t, withoutIcons, forToast } from '../text';
import { projectAndHost } from '../words';
import { showChat } from './chat';
import { askForName, confirm } from './questions';
import { awaitStop } from './stopping';

/** A menu hands the focus back to its webview late, and would take it from an input box or a terminal. */
const MENU_CLOSING_MS = 200;
const ATTACHING_MS = 15_000;

export const actions: Feature = ({ engine }) => {
  const { window } = vscode;
  const attaching = new Map<string, vscode.Terminal>();
  const say = (message: string): void => void window.showInformationMessage(forToast(message));

  /**
   * From the palette or a key there is no row: the active terminal's is meant, or one is picked. That
   * terminal may be out of sight, and Interrupt asks no question, so for that one is always picked.
   */
  async function meant(action: Action): Promise<Session | undefined> {
    if (engine.presence !== 'ready') throw new Error(t('status-bar-away'));
    const terminal = await window.activeTerminal?.processId;
    const fitting = engine.sessions.filter((session) => session.actions.includes(action));
    const behind = fitting.filter((session) => session.terminal_pid === terminal);
    if (behind.length === 1 && action !== 'interrupt') return behind[0];
    if (fitting.length === 0) throw new Error(t('action-fits-none'));
    return pickSession(fitting, t(`command-${action}`));
  }

  function find(key: SessionKey): Session {
    // A toast may name the process of an agent that has exited since.
    const session = engine.listed.find(
      (it) => hasKey(it, key) || (it.ended_at && it.id === key.id),
    );
    if (session) return session;
    throw new Error(t(engine.presence === 'ready' ? 'session-closed' : 'status-bar-away'));
  }

  /** It takes seconds until the engine finds the session in its new terminal. */
  function attach({ id }: Session, command: Launch): void {
    const pending = attaching.get(id);
    const terminal = pending && window.terminals.includes(pending) ? pending : launch(command);
    attaching.set(id, terminal);
    setTimeout(() => attaching.delete(id), ATTACHING_MS);
    terminal.show();
  }

  async function act(action: Action, session: Session, in_passing?: boolean): Promise<void> {
    if (action === 'open' && session.ended_at !== null) {
      return vscode.commands.executeCommand('bellboard.read', keyOf(session));
    }
    if (action === 'suggestName') return suggest(engine, session, true);
    const request: ActionRequest = {
      session: keyOf(session),
      action,
      in_passing,
    };
    if (action === 'rename') {
      request.name = await askForName(t('ask-rename'), withoutIcons(session.name));
      if (!request.name) return;
    }
    await send(request, session);
  }

  async function send(params: ActionRequest, session: Session): Promise<void> {
    const outcome = await engine.call('act', params);
    await conclude(outcome, params, session);
  }

  async function conclude(
    outcome: Outcome,
    request: ActionRequest,
    session: Session,
  ): Promise<void> {
    switch (outcome.kind) {
      case 'confirm':
        if (await confirm(request.action, outcome))
          await send({ ...request, confirmed: true }, session);
        break;
      case 'pasted':
        showHint(outcome.hint);
        await conclude(outcome.shown, request, session);
        break;
      case 'stopping': {
        const text = (await awaitStop(engine, request, session)) ?? outcome.remark;
        if (text) await warnOfRunning(text, session);
        break;
      }
      case 'copy':
        await vscode.env.clipboard.writeText(outcome.text);
        window.setStatusBarMessage(withoutIcons(t('reply-copied', { name: session.name })), 4000);
        break;
      case 'attach':
        attach(session, outcome.launch);
        break;
      case 'windowClosed':
        await offerWindow(outcome.question, outcome.path, session);
        break;
      case 'elsewhere':
        say(outcome.message);
        break;
      case 'done':
        break;
      case 'shown':
        if (session.window_pid !== process.pid && !canRaiseWindows()) {
          say(t('open-other-tab', { project: projectAndHost(session) ?? t('unknown') }));
        }
    }
  }

  async function offerWindow(question: string, path: string, session: Session): Promise<void> {
    if (!(await window.showInformationMessage(forToast(question), t('open-window-again')))) return;
    await engine.call('showWhenBack', keyOf(session));
    await openFolder(engine, path);
  }

  async function warnOfRunning(text: string, { id, pid, host, name }: Session): Promise<void> {
    const message = forToast(t('stop-incomplete', { name, text }));
    if (!(await window.showWarningMessage(message, t('alert-go')))) return;
    // A session that has lost its terminal has lost its process too.
    const rows = engine.sessions.filter((it) => it.id === id && it.host === host);
    await run('open', rows.find((it) => it.pid === pid) ?? rows[0] ?? { id, pid, host });
  }

  async function run(
    action: Action,
    row?: Partial<SessionKey>,
    inPassing?: boolean,
  ): Promise<void> {
    try {
      if (row && 'webviewSection' in row) await sleep(MENU_CLOSING_MS);
      const session = row?.id
        ? find({ id: row.id, pid: row.pid ?? null, host: row.host ?? null })
        : await meant(action);
      if (session) await act(action, session, inPassing);
    } catch (error) {
      say(messageOf(error));
    }
  }

  return [
    engine.onDidSendCommand(async (command) => {
      if (command.kind === 'showChat' && !(await showChat(command.agent, command.id))) {
        say(t('open-no-chat-command', { agent: t(`agent-${command.agent}`) }));
      }
    }),
    ...ACTIONS.map((action) =>
      vscode.commands.registerCommand(
        `bellboard.${action}`,
        (row?: SessionKey, inPassing?: unknown) => run(action, row, inPassing === true),
      ),
    ),
  ];
};
