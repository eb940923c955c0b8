// The editor's own GitHub sign-in. Its token goes to the engine with the host that it is for.

import * as vscode from 'vscode';
import type { SignIn } from '../generated/protocol';
import { t } from '../text';

export type Token = Pick<SignIn, 'host' | 'token'>;

const CLOUD = 'github.com';
const SCOPES = ['repo'];

/** Undefined if the editor has none, or the user declines. `silently` asks them nothing. */
export async function signIn(
  host: string,
  how: 'silently' | 'asking' | 'anew',
): Promise<Token | undefined> {
  const enterprise = vscode.workspace.getConfiguration('github-enterprise').get<string>('uri');
  const [provider, its] = host === CLOUD ? ['github', CLOUD] : ['github-enterprise', enterprise];
  if (!its || (host !== CLOUD && hostOf(its) !== host)) {
    if (how === 'silently') return undefined;
    throw new Error(t('pulls-set-enterprise', { host }));
  }
  const options = {
    silently: { silent: true },
    asking: { createIfNone: true },
    anew: { forceNewSession: true },
  };
  const session = await vscode.authentication.getSession(provider, SCOPES, options[how]);
  return session && { host: its, token: session.accessToken };
}

function hostOf(address: string): string | undefined {
  return URL.canParse(address) ? new URL(address).host : undefined;
}
