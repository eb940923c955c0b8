// The dialogs before a fix starts, and before its kept worktree is discarded.

import * as vscode from 'vscode';
import type { Engine } from '../engine/engine';
import type { Question } from '../generated/protocol';
import { forToast, t, withoutIcons } from '../text';
import { VIEW } from './view';

/** Returns the label of the chosen button. `first` comes before the question's own. */
export async function ask(question: Question, ...first: string[]): Promise<string | undefined> {
  const options = { modal: true, detail: question.detail };
  return vscode.window.showWarningMessage(question.text, options, ...first, question.confirm);
}

export async function startFix(engine: Engine, id: string): Promise<void> {
  const earlier = await engine.call('fixes/askDiscard', { id });
  if (earlier) {
    const chosen = await ask(earlier, t('fix-go-on'));
    if (!chosen) return;
    if (chosen === earlier.confirm) await discard(engine, id, earlier);
  }
  const agreed = await withProgress(engine.call('fixes/ask', { id }));
  if (await ask(agreed)) await engine.call('fixes/start', { id, agreed });
}

export async function discardFix(engine: Engine, id: string): Promise<void> {
  const question = await engine.call('fixes/askDiscard', { id });
  if (!question) throw new Error(t('discard-gone'));
  if (await ask(question)) await discard(engine, id, question);
}

/** The pull request may no longer have a row. Returns its id. */
export async function pickKeptFix(engine: Engine): Promise<string | undefined> {
  const kept = await engine.call('fixes/listKept');
  if (kept.length === 0) throw new Error(t('discard-none'));
  const items = kept.map(({ id, name, path }) => ({
    id,
    label: withoutIcons(name),
    description: withoutIcons(path),
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: t('discard-pick') }))?.id;
}

async function discard(engine: Engine, id: string, agreed: Question): Promise<void> {
  const done = await withProgress(engine.call('fixes/discard', { id, agreed }));
  void vscode.window.showInformationMessage(forToast(done));
}

function withProgress<T>(work: Promise<T>): Thenable<T> {
  return vscode.window.withProgress({ location: { viewId: VIEW } }, () => work);
}
