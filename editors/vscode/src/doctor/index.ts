// "Run Doctor" and "Run Self-Test": what `bellboard doctor` prints, in a read-only editor.

import * as vscode from 'vscode';
import type { Feature } from '../feature';
import { forDocument, t } from '../text';
import { warn } from '../warn';

const SCHEME = 'bellboard-doctor';
const DOCTOR_MS = 60_000;
const SELF_TEST_MS = 180_000;

export const doctor: Feature = ({ engine }) => {
  const { commands, window, workspace } = vscode;
  const uri = vscode.Uri.from({ scheme: SCHEME, path: forDocument(t('doctor-document')) });
  const changed = new vscode.EventEmitter<vscode.Uri>();
  /** It is shown in place of a new report, until the doctor is asked for one. */
  let selfTestReport: string | undefined;

  /** It exits 1 when it has found a fault, and that is a report too. */
  async function report(options: string[], timeout: number): Promise<string> {
    const { output, failure = '' } = await engine.run(['doctor', ...options], timeout);
    return output || forDocument(t('doctor-failed', { cause: failure }));
  }

  async function show(text?: string): Promise<void> {
    selfTestReport = text;
    changed.fire(uri);
    await window.showTextDocument(uri);
  }

  async function selfTest(): Promise<string> {
    const terminal = window.createTerminal({ location: vscode.TerminalLocation.Panel });
    terminal.show(true);
    try {
      const shell = (await terminal.processId) ?? 0;
      return await report(['--self-test', '--terminal', String(shell)], SELF_TEST_MS);
    } finally {
      if (!terminal.state.isInteractedWith) terminal.dispose();
    }
  }

  const progress = { location: vscode.ProgressLocation.Notification };
  return [
    changed,
    workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: () => selfTestReport ?? report([], DOCTOR_MS),
    }),
    commands.registerCommand('bellboard.reconnectHosts', () =>
      engine.call('hosts/reconnect').catch(warn),
    ),
    commands.registerCommand('bellboard.doctor', () => show()),
    commands.registerCommand('bellboard.selfTest', async () => {
      await show(
        await window.withProgress({ ...progress, title: t('self-test-running') }, selfTest),
      );
    }),
  ];
};
