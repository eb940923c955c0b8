// When the window's tint is written, and what the user is asked and told about it.

import * as vscode from 'vscode';
import { isEmpty, type Scope } from '../colors';
import { deletable, removeIf, workspaceSettingsFile } from '../colors/workspace-file';
import { messageOf } from '../engine/engine';
import type { Host } from '../feature';
import type { Heat } from '../generated/protocol';
import { t, withoutLinks } from '../text';

/** The user's answer to the warning that this workspace's settings are tracked. */
const CONSENT = 'tintsTrackedFile.v1';
/** A write that has failed is not tried again sooner. */
const RETRY_MS = 10_000;

type Wanted = Record<string, string>;

export class Tint {
  /** What each scope was last given, as JSON. */
  private readonly given = new Map<Scope, string>();
  private question?: Thenable<boolean>;
  private hasWarned = false;
  private isOn = false;

  constructor(private readonly host: Host) {}

  show(heat: Heat | undefined): void {
    this.isOn = heat !== undefined && heat.tint_scope !== 'off';
    const wanted = (scope: Scope): Wanted => (heat?.tint_scope === scope ? heat.tint : {});
    void this.give('workspace', wanted('workspace'));
    // All windows share the user's settings, so the one that has the focus writes them.
    if (vscode.window.state.focused) void this.give('global', wanted('global'));
    else this.given.delete('global');
  }

  private async give(scope: Scope, wanted: Wanted): Promise<void> {
    const text = JSON.stringify(wanted);
    if (this.given.get(scope) === text) return;
    this.given.set(scope, text);
    try {
      const isAllowed = scope === 'global' || isEmpty(wanted) || (await this.mayWrite());
      if ((this.given.get(scope) ?? text) !== text) return;
      await this.host.colors.set(scope, isAllowed ? wanted : {});
    } catch (error) {
      setTimeout(() => this.given.delete(scope), RETRY_MS).unref();
      void this.warn(scope, error);
    }
  }

  private async mayWrite(): Promise<boolean> {
    const { context, engine } = this.host;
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
    const file = withoutLinks(vscode.workspace.asRelativePath(path));
    const buttons = [t('tint-not-here'), t('tint-anyway')];
    const answer = await vscode.window.showWarningMessage(t('tint-tracked', { file }), ...buttons);
    if (answer) await this.host.context.workspaceState.update(CONSENT, answer === t('tint-anyway'));
    return answer === t('tint-anyway');
  }

  private async warn(scope: Scope, error: unknown): Promise<void> {
    if (this.hasWarned) return;
    this.hasWarned = true;
    const message = t('tint-failed', { cause: withoutLinks(messageOf(error)) });
    if (!(await vscode.window.showWarningMessage(message, t('tint-open-settings')))) return;
    const file = scope === 'global' ? 'openSettingsJson' : 'openWorkspaceSettingsFile';
    await vscode.commands.executeCommand(`workbench.action.${file}`);
  }

  async reset(): Promise<void> {
    const { window } = vscode;
    [this.hasWarned, this.question] = [false, undefined];
    await this.host.context.workspaceState.update(CONSENT, undefined);
    const resets = (['workspace', 'global'] as const).map((scope) =>
      this.host.colors.reset(scope).then(
        () => true,
        (error: unknown) => void this.warn(scope, error),
      ),
    );
    if (!(await Promise.all(resets)).every(Boolean)) return;
    if (!this.isOn) void window.showInformationMessage(t('tint-reset'));
    else if (await window.showInformationMessage(t('tint-comes-back'), t('tint-stop')))
      await stop();
  }
}

/** In the scope that turns it on for this window. */
async function stop(): Promise<void> {
  const settings = vscode.workspace.getConfiguration('bellboard');
  const { workspaceValue, globalValue = 'off' } = settings.inspect<string>('tint') ?? {};
  if (workspaceValue === undefined) return settings.update('tint', undefined, true);
  await settings.update('tint', globalValue === 'off' ? undefined : 'off', false);
  removeIf(deletable(), isEmpty);
}
