// The suggestions that the engine asks for. One that the user asks for is an action.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import { hasKey } from '../engine/rows';
import type { Feature } from '../feature';
import { forToast } from '../text';
import { offerCopy, suggest } from './suggest';

export const names: Feature = ({ engine }) => [
  engine.onDidSendCommand(async (command) => {
    if (command.kind === 'offerCopy') await offerCopy(command.name);
    if (command.kind !== 'suggestName') return;
    const session = engine.sessions.find((it) => hasKey(it, command.session));
    try {
      if (session) await suggest(engine, session, false);
    } catch (error) {
      void vscode.window.showInformationMessage(forToast(messageOf(error)));
    }
  }),
];
