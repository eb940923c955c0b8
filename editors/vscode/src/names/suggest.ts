// Asks for a name, and offers it.

import * as vscode from 'vscode';
import { askForName } from '../actions/questions';
import { keyOf } from '../engine/rows';
import type { Engine } from '../engine/engine';
import type { Session, Suggestion } from '../generated/protocol';
import { t, withoutIcons, forToast } from '../text';

/** In a process of its own, which has this window's environment and with it the user's sign-in. */
async function ask(engine: Engine, { id, pid }: Session): Promise<Suggestion> {
  const isOpenTwice = engine.sessions.filter((it) => it.id === id).length > 1;
  const command = ['name', '--json', '--', isOpenTwice ? String(pid) : id];
  const { output, failure } = await engine.run(command);
  if (!output) throw new Error(failure);
  return JSON.parse(output) as Suggestion;
}

export async function suggest(engine: Engine, session: Session, isAsked: boolean): Promise<void> {
  const { window } = vscode;
  const asking = ask(engine, session);
  const waiting = withoutIcons(t('naming-asking', { name: session.name }));
  const note = isAsked ? window.setStatusBarMessage(`$(loading~spin) ${waiting}`) : undefined;
  const { name: suggestion, failure } = await asking.finally(() => void note?.dispose());
  const offer = failure
    ? t('naming-offer-title', { failure, suggestion })
    : t('naming-offer', { name: session.name, suggestion });
  const accept = t('naming-accept');
  const edit = t('naming-edit');
  const answers = [accept, edit, t('naming-no')];
  const answer = await window.showInformationMessage(forToast(offer), ...answers);
  const edited = answer === edit ? await askForName(t('naming-ask'), suggestion) : undefined;
  const name = answer === accept ? suggestion : edited;
  if (!name) return;
  const key = keyOf(session);
  const params = { session: key, name, by_user: isAsked || answer === edit };
  const status = await engine.call('name', params);
  if (status === 'own') await offerCopy(name);
  else window.setStatusBarMessage(t(`naming-${status}`), 6000);
}

export async function offerCopy(name: string): Promise<void> {
  const message = forToast(t('naming-stays-own', { name }));
  if (await vscode.window.showInformationMessage(message, t('naming-copy'))) {
    await vscode.env.clipboard.writeText(name);
  }
}
