import * as vscode from 'vscode';
import type { AlertChannels } from '../generated/protocol';
import { isRemote, playsBell } from '../sounds/bell';
import { spoken } from '../text';

/** How an alert can reach the user of this window. */
export function reach(link: string | null): AlertChannels {
  return {
    is_idle: !vscode.window.state.active,
    is_remote: isRemote(),
    plays_bell: playsBell(),
    language: vscode.env.language,
    speaks: spoken().tag,
    link,
  };
}

/** A plain link would go to whichever window was active last. */
export async function linkToWindow({ extension }: vscode.ExtensionContext): Promise<string | null> {
  const { env, UIKind, Uri } = vscode;
  if (env.uiKind !== UIKind.Desktop) return null;
  const plain = Uri.from({ scheme: env.uriScheme, authority: extension.id });
  try {
    return (await env.asExternalUri(plain)).toString(true);
  } catch {
    return plain.toString(true);
  }
}
