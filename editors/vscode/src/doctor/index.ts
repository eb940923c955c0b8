// "Run Doctor": what `bellboard doctor` prints, in a read-only editor.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { forDocument, t } from '../text';

const SCHEME = 'bellboard-doctor';

export const doctor: Feature = ({ engine }) => {
  const uri = vscode.Uri.from({ scheme: SCHEME, path: forDocument(t('doctor-document')) });
  const changed = new vscode.EventEmitter<vscode.Uri>();

  /** It exits 1 when it has found a fault, and that is a report too. */
  async function provideTextDocumentContent(): Promise<string> {
    const { output, failure = '' } = await engine.run(['doctor'], 30_000);
    return output || forDocument(t('doctor-failed', { cause: failure }));
  }

  return [
    changed,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent,
    }),
    vscode.commands.registerCommand('bellboard.doctor', async () => {
      changed.fire(uri);
      await vscode.window.showTextDocument(uri);
    }),
  ];
};
