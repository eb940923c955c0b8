// `bellboard setup` in the editor: pick, read the diff, agree.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import type { SetupFinding, SetupPart, SetupPreview, SetupTask } from '../generated/protocol';
import { forDocument, spoken, t, withoutIcons, forToast } from '../text';

const SCHEME = 'bellboard-setup';
const PARTS: SetupPart[] = [
  'statusline',
  'hooks',
  'skill',
  'tabs',
  'copilot',
  'answers',
  'tmux',
  'old_hooks',
];

export const extras: Feature = ({ context, engine, offer }) => {
  const { window } = vscode;
  const changed = new vscode.EventEmitter<vscode.Uri>();
  let shown = '';

  async function call(task: SetupTask, agreed: string | null = null): Promise<SetupPreview> {
    const params = { task, agreed, storage: context.globalStorageUri.fsPath };
    return await engine.call('setUp', params);
  }

  async function show(text: string): Promise<vscode.Uri> {
    const uri = vscode.Uri.from({
      scheme: SCHEME,
      path: `${forDocument(t('setup-document'))}.diff`,
    });
    shown = forDocument(text);
    changed.fire(uri);
    await window.showTextDocument(uri);
    return uri;
  }

  async function carryOut(task: SetupTask): Promise<void> {
    const { diff, findings, token } = await call(task);
    for (const { says } of findings.filter((it) => it.standing === 'refused')) {
      void window.showWarningMessage(forToast(says));
    }
    if (!diff) {
      await call(task, token);
      const isMended = findings.some((it) => it.standing === 'pending');
      void window.showInformationMessage(t(isMended ? 'setup-applied' : 'setup-unchanged'));
      return;
    }
    const uri = await show(`${report(findings, t('setup-edit'))}\n${diff}`);
    // Not a dialog, which would keep the diff from being scrolled.
    const options = { placeHolder: t('setup-ask'), ignoreFocusOut: true };
    const write = t('setup-write');
    const answer = await window.showQuickPick([write, t('setup-cancel')], options);
    await close(uri);
    if (answer !== write) return;
    await call(task, token);
    const loadsLater =
      task.kind === 'install' &&
      task.parts.some((it) => ['hooks', 'answers', 'skill'].includes(it));
    void window.showInformationMessage(t(loadsLater ? 'setup-installed-editor' : 'setup-applied'));
    await offer.review();
  }

  /** Those that the task would change are ticked. */
  async function pickParts(kind: 'install' | 'undo'): Promise<void> {
    const { findings } = await call(
      kind === 'undo' ? { kind, parts: [] } : { kind: 'check', parts: PARTS },
    );
    const items = PARTS.flatMap((part) => {
      const open = findings.filter((it) => it.part === part && it.standing !== 'fine');
      const isUsual = kind === 'install' && !['answers', 'tmux', 'old_hooks'].includes(part);
      const item = {
        part,
        label: t(`part-${part}`),
        description: open.length > 0 ? '' : t('setup-in-order'),
        detail: t(`part-about-${part}`),
        picked: open.some((it) => it.standing === 'pending') && (isUsual || kind === 'undo'),
      };
      const isOffered = kind === 'install' && part !== 'old_hooks';
      return isOffered || open.length > 0 ? [item] : [];
    });
    if (items.length === 0) return carryOut({ kind: 'undo', parts: [] });
    const placeHolder = t(kind === 'undo' ? 'setup-pick-undo' : 'setup-pick');
    const picked = await window.showQuickPick(items, { placeHolder, canPickMany: true });
    const parts = picked?.map((item) => item.part) ?? [];
    if (parts.length === 0) return;
    await carryOut(kind === 'undo' ? { kind, parts } : { kind, parts, command: null });
  }

  async function restore(): Promise<void> {
    const backups = await engine.call('backups');
    if (backups.length === 0) {
      void window.showInformationMessage(t('setup-no-backups'));
      return;
    }
    const items = backups.map(({ path, of, at }) => ({
      path,
      label: new Date(at).toLocaleString(spoken().tag),
      description: withoutIcons(of),
    }));
    const options = { placeHolder: t('setup-pick-backup'), matchOnDescription: true };
    const picked = await window.showQuickPick(items, options);
    if (picked) await carryOut({ kind: 'restore', backup: picked.path });
  }

  async function check(): Promise<void> {
    await show(report((await call({ kind: 'check', parts: [] })).findings, t('doctor-fail')));
  }

  const command = (name: string, run: () => Promise<void>): vscode.Disposable =>
    vscode.commands.registerCommand(name, () =>
      run().catch((error: unknown) => void window.showErrorMessage(forToast(messageOf(error)))),
    );
  return [
    changed,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: () => shown,
    }),
    command('bellboard.setUp', () => pickParts('install')),
    command('bellboard.setUpAnswers', () =>
      carryOut({ kind: 'install', parts: ['answers'], command: null }),
    ),
    command('bellboard.undoSetUp', () => pickParts('undo')),
    command('bellboard.checkSetUp', check),
    command('bellboard.restoreBackup', restore),
  ];
};

function report(findings: SetupFinding[], pending: string): string {
  const grades = {
    fine: t('doctor-ok'),
    pending,
    advice: t('doctor-note'),
    refused: t('doctor-fail'),
  };
  const width = Math.max(...Object.values(grades).map(({ length }) => length)) + 2;
  const line = ({ part, standing, says }: SetupFinding): string =>
    `${grades[standing].padEnd(width)}${part ? t('labelled', { label: t(`part-${part}`), value: says }) : says}\n`;
  return findings.map(line).join('');
}

async function close(uri: vscode.Uri): Promise<void> {
  const { tabGroups } = vscode.window;
  const isIt = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && input.uri.scheme === uri.scheme;
  await tabGroups.close(tabGroups.all.flatMap((group) => group.tabs).filter(isIt), true);
}
