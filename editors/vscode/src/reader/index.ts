// The reader, beside the editor: the whole of what one session asks or has replied. Its page is in
// ../panel/reader. The Sessions view drives it through the commands that are registered here.

import * as vscode from 'vscode';
import { hasKey } from '../engine/rows';
import type { Feature } from '../feature';
import type { SessionKey } from '../generated/protocol';
import { pickSession } from '../pick';
import type { ReaderInput } from '../sessions/messages';
import { t } from '../text';
import { Reader } from './reader';

export const reader: Feature = (services) => {
  const { engine } = services;
  const { commands } = vscode;
  const reader = new Reader(services);

  async function read(key?: SessionKey): Promise<void> {
    const session = key?.id
      ? engine.listed.find((it) => hasKey(it, key))
      : await pickSession(engine.listed, t('command-read'));
    if (session) reader.open(session.rowId);
  }

  function take(input: ReaderInput): void {
    switch (input.action) {
      case 'open':
        reader.open(input.row);
        break;
      case 'enter':
        reader.open(input.row);
        reader.focus();
        break;
      case 'follow':
        reader.follow(input.row);
        break;
      case 'key':
        if (reader.isShowing(input.row)) reader.press(input.key);
        else reader.open(input.row);
    }
  }

  return [
    reader,
    commands.registerCommand('bellboard.read', read),
    commands.registerCommand('bellboard.reader.take', take),
  ];
};
