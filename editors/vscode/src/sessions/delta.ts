// Few sessions change from one picture to the next, so only those cross to the page. The others stay
// the same objects there, which is how it knows not to draw them again.

import type { ListedSession } from '../engine/rows';

/** For each session in order: itself, or the id of its row if it is as it was. */
export type Delta = (ListedSession | string)[];

/** The id of its element. */
export function rowId(session: ListedSession): string {
  return `row-${encodeURIComponent(session.rowId)}`;
}

export class DeltaWriter {
  private sent = new Set<ListedSession>();

  write(sessions: readonly ListedSession[]): Delta {
    const before = this.sent;
    this.sent = new Set(sessions);
    return sessions.map((session) => (before.has(session) ? rowId(session) : session));
  }
}

export class DeltaReader {
  private known = new Map<string, ListedSession>();

  read(delta: Delta): ListedSession[] {
    const sessions = delta.flatMap((it) =>
      typeof it === 'string' ? (this.known.get(it) ?? []) : it,
    );
    this.known = new Map(sessions.map((session) => [rowId(session), session]));
    return sessions;
  }
}
