// Few sessions change from one picture to the next, so only those cross to the page. The others stay
// the same objects there, which is how it knows not to draw them again.

import type { Session } from '../generated/protocol';

/** For each session in order: itself, or the id of its row if it is as it was. */
export type Delta = (Session | string)[];

/** By pid, which stays when `/clear` changes the id. */
export function rowId({ id, pid, host }: Session): string {
  return `row-${pid ?? id}${host ? `-${encodeURIComponent(host)}` : ''}`;
}

export class DeltaWriter {
  private sent = new Map<string, string>();

  write(sessions: readonly Session[]): Delta {
    const before = this.sent;
    this.sent = new Map();
    return sessions.map((whole) => {
      // The page shows no reply.
      const session = { ...whole, last_reply: null };
      const [id, text] = [rowId(session), JSON.stringify(session)];
      this.sent.set(id, text);
      return before.get(id) === text ? id : session;
    });
  }
}

export class DeltaReader {
  private known = new Map<string, Session>();

  read(delta: Delta): Session[] {
    const sessions = delta.flatMap((it) =>
      typeof it === 'string' ? (this.known.get(it) ?? []) : it,
    );
    this.known = new Map(sessions.map((session) => [rowId(session), session]));
    return sessions;
  }
}
