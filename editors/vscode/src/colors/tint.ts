// The window's tint, for heat and for its project: which of them has it, when it is written, and what
// the user is asked and told about it.

import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { type Engine, messageOf } from '../engine/engine';
import type { Heat, ProjectTag } from '../generated/protocol';
import { t, forToast } from '../text';
import { type Colors, isEmpty, type Scope } from '.';
import { deletable, removeIf, workspaceSettingsFile } from './workspace-file';

/** The user's answer to the warning that this workspace's settings are tracked. */
const CONSENT = 'tintsTrackedFile.v1';
/** A write that has failed is not tried again sooner. */
const RETRY_MS = 10_000;
/** Longer than git may take. A write that takes longer waits for the user. */
const SETTLE_MS = 4000;

type Wanted = Record<string, string>;

export class Tint {
  /** What each scope was last given, as JSON. */
  private readonly given = new Map<Scope, string>();
  private question?: Thenable<boolean>;
  private hasWarned = false;
  private giving: Promise<unknown> = Promise.resolve();
  /** The user has taken the colours off, and none has been written since. */
  private isReset = false;
  /** Nothing is written until both are known, so that a window does not flicker as it starts. */
  private heat?: Heat | null;
  private project?: Pick<ProjectTag, 'tint' | 'fill'>;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly engine: Engine,
    private readonly colors: Colors,
  ) {}

  showHeat(heat: Heat | undefined): void {
    this.heat = heat ?? null;
    this.show();
  }

  showProject(tint: Wanted, fill: Wanted): void {
    this.project = { tint, fill };
    this.show();
  }

  /** Another window of this folder deletes the settings file as it closes, and so may git. */
  async restore(): Promise<void> {
    await this.giving;
    if (this.isReset || this.colors.areLaid('workspace')) return;
    this.given.delete('workspace');
    this.show();
  }

  private show(): void {
    const { heat, project } = this;
    if (heat === undefined || !project) return;
    const wanted = (scope: Scope): Wanted => (heat?.tint_scope === scope ? heat.tint : {});
    const isWarm = !isEmpty({ ...wanted('workspace'), ...wanted('global') });
    const own = { ...project.fill, ...(isWarm ? wanted('workspace') : project.tint) };
    this.giving = Promise.all([this.giving, this.give('workspace', own)]).then(() => undefined);
    // All windows share the user's settings, so the one that has the focus writes them.
    if (vscode.window.state.focused) void this.give('global', wanted('global'));
    else this.given.delete('global');
  }

  private async give(scope: Scope, wanted: Wanted): Promise<void> {
    const text = JSON.stringify(wanted);
    if (this.given.get(scope) === text) return;
    this.given.set(scope, text);
    this.isReset &&= scope === 'global';
    try {
      const isAllowed = scope === 'global' || isEmpty(wanted) || (await this.mayWrite());
      if ((this.given.get(scope) ?? text) !== text) return;
      await this.colors.set(scope, isAllowed ? wanted : {});
    } catch (error) {
      setTimeout(() => this.given.delete(scope), RETRY_MS).unref();
      void this.warn(scope, error);
    }
  }

  private async mayWrite(): Promise<boolean> {
    const { context, engine } = this;
    const [path, consent] = [workspaceSettingsFile(), context.workspaceState.get<boolean>(CONSENT)];
    if (!path) {
      this.question ??= vscode.window.showWarningMessage(t('tint-no-folder')).then(() => false);
      return false;
    }
    if (consent !== undefined) return consent;
    const params = { path, is_trusted: vscode.workspace.isTrusted };
    if (!(await engine.call({ method: 'isTracked', params }))) return true;
    return (this.question ??= this.askAbout(path));
  }

  /** A warning that is dismissed comes again at the next start. */
  private async askAbout(path: string): Promise<boolean> {
    const file = forToast(vscode.workspace.asRelativePath(path));
    const buttons = [t('tint-not-here'), t('tint-anyway')];
    const answer = await vscode.window.showWarningMessage(t('tint-tracked', { file }), ...buttons);
    if (answer) await this.context.workspaceState.update(CONSENT, answer === buttons[1]);
    return answer === buttons[1];
  }

  private async warn(scope: Scope, error: unknown): Promise<void> {
    if (this.hasWarned) return;
    this.hasWarned = true;
    const message = t('tint-failed', { cause: forToast(messageOf(error)) });
    if (!(await vscode.window.showWarningMessage(message, t('tint-open-settings')))) return;
    const file = scope === 'global' ? 'openSettingsJson' : 'openWorkspaceSettingsFile';
    await vscode.commands.executeCommand(`workbench.action.${file}`);
  }

  /** The user has asked for colours, so an earlier refusal or failure no longer counts. */
  async tryAgain(): Promise<void> {
    const { workspaceState } = this.context;
    [this.hasWarned, this.question] = [false, undefined];
    if (workspaceState.get(CONSENT) === false) await workspaceState.update(CONSENT, undefined);
    this.given.delete('workspace');
  }

  async reset(): Promise<void> {
    const { commands, window } = vscode;
    if (!isEmpty(this.project?.tint ?? {})) {
      await commands.executeCommand('bellboard.removeTint');
      this.showProject({}, this.project?.fill ?? {});
    }
    await Promise.race([this.giving, sleep(SETTLE_MS)]);
    this.isReset = true;
    [this.hasWarned, this.question] = [false, undefined];
    await this.context.workspaceState.update(CONSENT, undefined);
    const resets = (['workspace', 'global'] as const).map((scope) =>
      this.colors.reset(scope).then(
        () => true,
        (error: unknown) => void this.warn(scope, error),
      ),
    );
    if (!(await Promise.all(resets)).every(Boolean)) return;
    const isForHeat = (this.heat?.tint_scope ?? 'off') !== 'off';
    const isFilled = !isEmpty(this.project?.fill ?? {});
    if (!isForHeat && !isFilled) void window.showInformationMessage(t('tint-reset'));
    else if (await window.showInformationMessage(t('tint-comes-back'), t('tint-stop'))) {
      if (isForHeat) await stop('tint', 'off');
      if (isFilled) await stop('filledTag', false);
    }
  }
}

/** In the scope that turns it on for this window. */
async function stop(name: string, off: unknown): Promise<void> {
  const settings = vscode.workspace.getConfiguration('bellboard');
  const { workspaceValue, globalValue = off } = settings.inspect(name) ?? {};
  if (workspaceValue === undefined) return settings.update(name, undefined, true);
  await settings.update(name, globalValue === off ? undefined : off, false);
  removeIf(deletable(), isEmpty);
}
