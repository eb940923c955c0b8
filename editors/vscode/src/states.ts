// How each state is drawn, and the headings that sessions come under. The icons have the shapes of
// the tab marks.

import type { ListedSession } from './engine/rows';
import type { State } from './generated/protocol';

/** Of the engine. */
export type Presence = 'connecting' | 'ready' | 'away' | 'outdated' | 'removed' | 'refused';

export type Heading = State | 'muted';

export const STYLES: Record<State, { icon: string; color: string }> = {
  needs_you: { icon: 'error', color: 'bellboard.needsYou' },
  unseen: { icon: 'warning', color: 'bellboard.unseen' },
  working: { icon: 'loading~spin', color: 'bellboard.working' },
  idle: { icon: 'circle-outline', color: 'bellboard.idle' },
};

export interface Group {
  heading: Heading;
  sessions: ListedSession[];
}

/** The headings that have a session, in the engine's order. */
export function grouped(sessions: readonly ListedSession[]): Group[] {
  const headingOf = (session: ListedSession): Heading => (session.muted ? 'muted' : session.state);
  return [...new Set(sessions.map(headingOf))].map((heading) => ({
    heading,
    sessions: sessions.filter((it) => headingOf(it) === heading),
  }));
}
