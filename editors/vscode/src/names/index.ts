// The suggestions that the engine asks for. One that the user asks for is an action.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import { forToast } from '../text';
import { offerCopy, suggest } from './suggest';

export const names: Feature = ({ engine }) => [
  engine.onDidSendErrand(async (errand) => {
    if (errand.kind === 'offerCopy') await offerCopy(errand.name);
    if (errand.kind !== 'suggestName') return;
    const { id, pid } = errand.session;
    const session = engine.sessions.find((it) => it.id === id && it.pid === pid);
    try {
      if (session) await suggest(engine, session, false);
    } catch (error) {
      void vscode.window.showInformationMessage(forToast(messageOf(error)));
    }
  }),
];
