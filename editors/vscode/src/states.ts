// How each state is drawn. The icons have the shapes of the tab marks.

import type { Session, State } from './generated/protocol';

export const STYLES: Record<State, { icon: string; color: string }> = {
  needs_you: { icon: 'error', color: 'bellboard.needsYou' },
  unseen: { icon: 'warning', color: 'bellboard.unseen' },
  working: { icon: 'loading~spin', color: 'bellboard.working' },
  idle: { icon: 'circle-outline', color: 'bellboard.idle' },
};

export interface Group {
  state: State;
  sessions: Session[];
}

/** The states that have a session, in the engine's order, which is by urgency. */
export function byState(sessions: readonly Session[]): Group[] {
  const states = new Set(sessions.map((session) => session.state));
  return [...states].map((state) => ({
    state,
    sessions: sessions.filter((session) => session.state === state),
  }));
}
