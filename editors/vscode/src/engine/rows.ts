// The list of sessions, put together from the rows that have changed.

import type { Session, SessionKey, SessionsUpdate } from '../generated/protocol';

/** A session that has not changed stays the same object. */
export interface ListedSession extends Session {
  /** The engine's, which stays when `/clear` gives the session another id. */
  rowId: string;
}

export class Rows {
  private readonly all = new Map<string, { sortKey: string; session: ListedSession }>();

  /** Returns the whole list, in its order. */
  apply({ is_complete: isComplete, rows }: SessionsUpdate): ListedSession[] {
    if (isComplete) this.all.clear();
    for (const [rowId, row] of Object.entries(rows)) {
      if (row) this.all.set(rowId, { sortKey: row.sort_key, session: { ...row.session, rowId } });
      else this.all.delete(rowId);
    }
    const sorted = [...this.all.values()].sort((a, b) => compare(a.sortKey, b.sortKey));
    return sorted.map(({ session }) => session);
  }
}

export function keyOf({ id, pid, host }: SessionKey): SessionKey {
  return { id, pid, host };
}

export function hasKey(session: Session, { id, pid, host }: SessionKey): boolean {
  return session.id === id && session.pid === pid && session.host === host;
}

function compare(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
