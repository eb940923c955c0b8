// Which rows the list shows, under which headings, and what tells them apart.

import type { ListedSession } from '../engine/rows';
import type { Agent } from '../generated/protocol';
import { grouped } from '../states';
import { t } from '../text';
import { dotted, headingText, model, projectAndHost } from '../words';

export interface Section {
  /** A state, which gives it a colour, or a project. */
  kind: string;
  title: string;
  sessions: ListedSession[];
}

export function matches(session: ListedSession, filter: string): boolean {
  if (!filter) return true;
  const text = dotted(
    session.name,
    projectAndHost(session),
    t(`agent-${session.agent}`),
    model(session),
    session.account_label,
    session.git?.head,
    session.headline?.text,
    session.waits_for,
  ).toLowerCase();
  return filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** A project stands where its most urgent session would. */
export function sections(sessions: readonly ListedSession[], isByProject: boolean): Section[] {
  if (!isByProject) {
    return grouped(sessions).map((it) => ({
      ...it,
      kind: it.heading,
      title: headingText(it.heading),
    }));
  }
  const titleOf = (session: ListedSession): string =>
    projectAndHost(session) ?? t('view-no-project');
  return [...new Set(sessions.map(titleOf))].map((title) => ({
    kind: 'project',
    title,
    sessions: sessions.filter((it) => titleOf(it) === title),
  }));
}

/** A row says only that of itself in which some rows differ. */
export interface Differences {
  inProject: boolean;
  inPlace: boolean;
  inHost: boolean;
  /** Some agent has sessions of several accounts. */
  inAccount: boolean;
  /** The agent of most rows, which none of them names. */
  usualAgent: Agent | undefined;
}

export function differences(sessions: readonly ListedSession[], isByProject: boolean): Differences {
  const differ = (value: (session: ListedSession) => unknown): boolean =>
    new Set(sessions.map(value)).size > 1;
  const count = (agent: Agent): number => sessions.filter((it) => it.agent === agent).length;
  const agents = [...new Set(sessions.map(({ agent }) => agent))].sort();
  return {
    inProject: !isByProject && differ((it) => it.project),
    inPlace: differ(placeOf),
    inHost: !isByProject && differ((it) => it.host),
    inAccount:
      new Set(sessions.map((it) => `${it.agent} ${it.account_label}`)).size > agents.length,
    usualAgent: agents.sort((a, b) => count(b) - count(a))[0],
  };
}

/** Null in a terminal of the editor, or in one of another machine. */
export function placeOf({ place, terminal_pid: terminal, host }: ListedSession) {
  if (terminal !== null) return null;
  if (place === 'terminal') return host ? null : 'outside';
  return place;
}
