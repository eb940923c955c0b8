import * as vscode from 'vscode';
import type { AlertChannels } from '../generated/protocol';
import { isRemote, playsBell } from '../sounds/bell';
import { spoken } from '../text';

/** How an alert can reach the user of this window. */
export function reach({ extension }: vscode.ExtensionContext): AlertChannels {
  return {
    is_idle: !vscode.window.state.active,
    is_remote: isRemote(),
    plays_bell: playsBell(),
    language: vscode.env.language,
    speaks: spoken().tag,
    link: `${vscode.env.uriScheme}://${extension.id}`,
  };
}
