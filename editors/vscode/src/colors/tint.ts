// The window's tint. The engine writes it, and takes it out when the window has gone. This says which
// colours the window wants, and asks and tells the user what the engine reports.

import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { isWindowAlive, onDidChangeLiveness } from '../liveness';
import type { Engine } from '../engine/engine';
import type { Disposable } from '../feature';
import type { Heat, ProjectTag, TintReport, WantedTint } from '../generated/protocol';
import { t, forToast } from '../text';
import { warn } from '../warn';
import { offerToRemoveLeftOver, removeLeftOver } from './left-over';
import { isSettingsFile, tintWorkspace, unsavedSettingsFiles } from './settings-files';
import { hasLightTheme } from './theme';

/** The user's answer to whether this workspace's tint may show in `git status`. */
const CONSENT = 'tintsTrackedFile.v1';

type ProjectColors = Pick<ProjectTag, 'tint' | 'fill'>;

export class Tint implements vscode.Disposable {
  /** Nothing is sent until both are known, so that a window does not flicker as it starts. */
  private heat?: Heat | null;
  private project?: ProjectColors;
  private sent?: WantedTint;
  /** A question that is dismissed comes again at the next start. */
  private hasAsked = false;
  private hasOfferedRemoval = false;
  private readonly warnings = new Set<string>();
  private readonly subscriptions: Disposable[];

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly engine: Engine,
  ) {
    const { window, workspace } = vscode;
    const send = this.send.bind(this);
    const sendIfSettings = (document: vscode.TextDocument): void => {
      if (isSettingsFile(document)) send();
    };
    this.subscriptions = [
      engine.onDidConnect(this.sendAgain.bind(this)),
      engine.onDidSendCommand((command) => {
        if (command.kind === 'tint') this.receive(command.report).catch(warn);
      }),
      onDidChangeLiveness(send),
      window.onDidChangeWindowState(send),
      workspace.onDidGrantWorkspaceTrust(send),
      workspace.onDidChangeWorkspaceFolders(send),
      workspace.onDidOpenTextDocument(sendIfSettings),
      workspace.onDidSaveTextDocument(sendIfSettings),
      workspace.onDidCloseTextDocument(sendIfSettings),
      workspace.onDidChangeTextDocument(({ document }) => {
        sendIfSettings(document);
      }),
    ];
  }

  showHeat(heat: Heat | undefined): void {
    this.heat = heat ?? null;
    this.send();
  }

  showProject(project: ProjectColors): void {
    this.project = project;
    this.send();
  }

  /** The user has asked for colours, so an earlier refusal or failure no longer counts. */
  async tryAgain(): Promise<void> {
    const { workspaceState } = this.context;
    this.hasAsked = false;
    this.warnings.clear();
    if (workspaceState.get(CONSENT) === false) await workspaceState.update(CONSENT, undefined);
    this.sendAgain();
  }

  async reset(): Promise<void> {
    await this.removeProjectTint();
    await this.engine.call('tint/reset');
    await removeLeftOver(this.engine);
    this.hasAsked = false;
    this.warnings.clear();
    await this.context.workspaceState.update(CONSENT, undefined);
    this.send();

    const { window } = vscode;
    const isForHeat = (this.heat?.tint_scope ?? 'off') !== 'off';
    const isFilled = hasColors(this.project?.fill);
    if (!isForHeat && !isFilled) void window.showInformationMessage(t('tint-reset'));
    else if (await window.showInformationMessage(t('tint-comes-back'), t('tint-stop'))) {
      if (isForHeat) await turnOff('tint', 'off');
      if (isFilled) await turnOff('filledTag', false);
    }
  }

  private async removeProjectTint(): Promise<void> {
    if (!hasColors(this.project?.tint)) return;
    await vscode.commands.executeCommand('bellboard.removeTint');
    this.showProject({ tint: {}, fill: this.project?.fill ?? {} });
  }

  private sendAgain(): void {
    this.sent = undefined;
    this.send();
  }

  private send(): void {
    const { context, engine, heat, project } = this;
    if (heat === undefined || !project) return;
    // A remote window's extensions run on after it has gone, and its tint must not.
    const whileAlive = (colors: WantedTint['heat'] = {}) => (isWindowAlive() ? colors : {});
    const wanted: WantedTint = {
      heat_scope: heat?.tint_scope ?? 'off',
      heat: whileAlive(heat?.tint),
      project: whileAlive(project.tint),
      filled_tag: whileAlive(project.fill),
      workspace: tintWorkspace(),
      storage: context.globalStorageUri.fsPath,
      is_remote: vscode.env.remoteName !== undefined,
      is_trusted: vscode.workspace.isTrusted,
      is_focused: vscode.window.state.focused && isWindowAlive(),
      has_light_theme: hasLightTheme(),
      git_consent: context.workspaceState.get<boolean>(CONSENT) ?? null,
      unsaved_files: isWindowAlive() ? unsavedSettingsFiles() : [],
    };
    if (isDeepStrictEqual(wanted, this.sent)) return;
    this.sent = wanted;
    engine.tell('tint/want', wanted);
    if (wanted.is_focused && !this.hasOfferedRemoval) {
      this.hasOfferedRemoval = true;
      offerToRemoveLeftOver(engine).catch(warn);
    }
  }

  private async receive(report: TintReport): Promise<void> {
    if (report.kind === 'needsConsent') await this.askForConsent(report.path);
    else await this.warnOnce(report.message, report.path);
  }

  private async askForConsent(path: string): Promise<void> {
    if (this.hasAsked) return;
    this.hasAsked = true;
    const file = forToast(vscode.workspace.asRelativePath(path));
    const agree = t('tint-anyway');
    const question = t('tint-tracked', { file });
    const answer = await vscode.window.showWarningMessage(question, t('tint-not-here'), agree);
    if (!answer) return;
    await this.context.workspaceState.update(CONSENT, answer === agree);
    this.send();
    if (answer !== agree) await this.removeProjectTint();
  }

  private async warnOnce(message: string, path: string | null): Promise<void> {
    if (this.warnings.has(message)) return;
    this.warnings.add(message);
    const buttons = path ? [t('tint-open-settings')] : [];
    const answer = await vscode.window.showWarningMessage(forToast(message), ...buttons);
    if (answer && path) await vscode.window.showTextDocument(vscode.Uri.file(path));
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}

function hasColors(colors: object | undefined): boolean {
  return Object.keys(colors ?? {}).length > 0;
}

/**
 * In the scope that turns it on for this window. The value is replaced and not removed, since the
 * editor removes a setting together with the comments before it.
 */
async function turnOff(name: string, off: unknown): Promise<void> {
  const settings = vscode.workspace.getConfiguration('bellboard');
  await settings.update(name, off, settings.inspect(name)?.workspaceValue === undefined);
}
