// Resumes sessions that have ended, each in a terminal of its own.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import type { Ended, SessionKey } from '../generated/protocol';
import { launch } from '../launch';
import { windowSetting } from '../settings/window';
import { t, withoutIcons, forToast } from '../text';
import { age, dotted } from '../words';

const MOST_NAMES = 3;
const STARTING_MS = 15_000;

export const resume: Feature = ({ engine }) => {
  const { window } = vscode;
  const starting = new Set<string>();
  const ended = async (): Promise<Ended[]> => await engine.call('ended');

  /** Asks again, since some may have been resumed while the question was open. */
  async function start(ids: string[]): Promise<void> {
    const sessions = (await ended()).filter(({ id }) => ids.includes(id));
    const bellboard = engine.binary;
    const terminals = sessions.map((it) => launch(it.launch, { bellboard, id: it.id }));
    terminals[0]?.show();
  }

  /** The row stays until the agent runs, and a second click meanwhile must not start another. */
  async function resumeRow({ id }: SessionKey): Promise<void> {
    if (starting.has(id)) return;
    starting.add(id);
    setTimeout(() => starting.delete(id), STARTING_MS);
    await start([id]);
  }

  async function choose(sessions: Ended[]): Promise<void> {
    if (sessions.length === 0) {
      void window.showInformationMessage(t('resume-none'));
      return;
    }
    const options = {
      canPickMany: true,
      placeHolder: t('resume-pick'),
      matchOnDescription: true,
    } as const;
    const picked = await window.showQuickPick(sessions.map(item), options);
    if (picked) await start(picked.map(({ id }) => id));
  }

  async function offer(ids: string[]): Promise<void> {
    const sessions = (await ended()).filter(
      ({ id, end_reason: reason }) => ids.includes(id) && reason === 'cut_off',
    );
    const count = sessions.length;
    if (count === 0 || !windowSetting('offerResume')) {
      engine.tell('resumeOfferClosed', { ids });
      return;
    }
    const message = forToast(t('resume-offer', { count, names: names(sessions) }));
    const all = t('resume-all', { count });
    const some = t('resume-choose');
    const answer = await window.showInformationMessage(message, all, ...(count > 1 ? [some] : []));
    engine.tell('resumeOfferClosed', { ids });
    if (answer === all) await start(sessions.map(({ id }) => id));
    else if (answer === some) await choose(sessions);
  }

  const report = (error: unknown): void =>
    void window.showWarningMessage(forToast(messageOf(error)));
  return [
    engine.onDidSendCommand((command) => {
      if (command.kind === 'offerResume') offer(command.ids).catch(report);
    }),
    vscode.commands.registerCommand('bellboard.resume', (session: SessionKey) =>
      resumeRow(session).catch(report),
    ),
    vscode.commands.registerCommand('bellboard.resumeSessions', () =>
      ended().then(choose).catch(report),
    ),
  ];
};

/** Those that were cut off mid-turn come first. */
function names(sessions: Ended[]): string {
  const sorted = sessions.toSorted((a, b) => Number(b.was_mid_turn) - Number(a.was_mid_turn));
  const named = sorted
    .slice(0, MOST_NAMES)
    .map(({ name, was_mid_turn }) =>
      was_mid_turn ? t('resume-offer-name-mid-turn', { name }) : name,
    )
    .join(t('list-separator'));
  const count = sessions.length - MOST_NAMES;
  return count > 0 ? t('list-and-more', { names: named, count }) : named;
}

function item(session: Ended): vscode.QuickPickItem & { id: string } {
  const reason = t(`ended-${session.end_reason}`);
  return {
    id: session.id,
    label: withoutIcons(session.name),
    description: withoutIcons(session.project ?? ''),
    detail: dotted(
      session.was_mid_turn ? `$(warning) ${t('ended-mid-turn', { reason })}` : reason,
      t('resume-ago', { age: age(Date.now() - Date.parse(session.at)) }),
    ),
    picked: session.end_reason === 'cut_off',
  };
}
