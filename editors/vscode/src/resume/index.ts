// Resumes sessions that have ended, each in a terminal of its own.

import * as vscode from 'vscode';
import { messageOf } from '../engine/engine';
import type { Feature } from '../feature';
import type { Ended } from '../generated/protocol';
import { launch } from '../launch';
import { windowSetting } from '../settings/window';
import { t, forToast } from '../text';
import { pickEnded } from './pick';

const MOST_NAMES = 3;
const STARTING_MS = 15_000;

export const resume: Feature = ({ engine }) => {
  const { window } = vscode;
  const starting = new Set<string>();
  const ended = async (): Promise<Ended[]> => await engine.call('ended');

  /** Asks again, since some may have been resumed while the question was open. */
  async function start(ids: string[]): Promise<number> {
    const found = await Promise.all(ids.map((id) => engine.call('findEnded', { id })));
    const sessions = found.filter((session) => session !== null);
    const bellboard = engine.binary;
    const terminals = sessions.map((it) => launch(it.launch, { bellboard, id: it.id }));
    terminals[0]?.show();
    return terminals.length;
  }

  /** It takes seconds until the agent runs, and a second click meanwhile must not start another. */
  async function resumeOne({ id }: { id: string }): Promise<void> {
    if (starting.has(id)) return;
    starting.add(id);
    setTimeout(() => starting.delete(id), STARTING_MS);
    if ((await start([id])) === 0) throw new Error(t('resume-impossible'));
  }

  async function choose(sessions: Ended[]): Promise<void> {
    if (sessions.length === 0) {
      void window.showInformationMessage(t('resume-none'));
      return;
    }
    await start(await pickEnded(sessions));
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
    vscode.commands.registerCommand('bellboard.resume', (session: { id: string }) =>
      resumeOne(session).catch(report),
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
