// The window's language. The engine decides it; until it has, the editor's settings are a good guess.

import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { LANGUAGES } from '../generated/protocol';
import { setLanguage, spoken } from '../text';

const changed = new vscode.EventEmitter<void>();
export const onDidChangeLanguage = changed.event;

function take(context: vscode.ExtensionContext, wanted: string): void {
  const tag = LANGUAGES.find((it) => it.toLowerCase() === wanted.toLowerCase());
  if (!tag || tag === spoken().tag) return;
  setLanguage(tag, readFileSync(context.asAbsolutePath(`locales/${tag}.ftl`), 'utf8'));
  changed.fire();
}

export const language: Feature = ({ context, engine }) => {
  const setting: unknown = vscode.workspace.getConfiguration('bellboard').get('language');
  take(context, typeof setting === 'string' && setting !== 'auto' ? setting : vscode.env.language);
  return [
    changed,
    onDidChangeLanguage(() => {
      engine.redraw();
    }),
    engine.onDidSendCommand((command) => {
      if (command.kind === 'speak') take(context, command.language);
    }),
  ];
};
