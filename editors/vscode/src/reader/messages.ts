// What the reader's page and the extension tell each other.

import type { ListedSession } from '../engine/rows';
import type { Answer, ReaderPage } from '../generated/protocol';

export interface ReaderPicture {
  /** Null once it has ended. */
  session: ListedSession | null;
  /** Null until it has been read. */
  page: ReaderPage | null;
  /** Why it could not be read. */
  error: string | null;
  isAnswering: boolean;
  /** The engine's clock. */
  now: number;
}

/** A key that answers, pressed in the reader or in the list. */
export interface AnswerKey {
  /** A number is that of a choice. */
  key: 'accept' | 'deny' | number;
  /** When it was pressed. Both pages have the same clock. */
  at: number;
}

export type ReaderOrder =
  ({ kind: 'picture' } & ReaderPicture) | ({ kind: 'key' } & AnswerKey) | { kind: 'focus' };

export type ReaderRequest =
  | { kind: 'picture' }
  | { kind: 'setUp' }
  | { kind: 'leave' }
  | { kind: 'answer'; row: string; request: string; answer: Answer }
  | {
      kind: 'markSeen' | 'goToTerminal' | 'resume' | 'reviewChanges' | 'reviewAllWork';
      row: string;
    };
