// What the Sessions view's page and the extension tell each other.

import type { ListedSession } from '../engine/rows';
import type { ChangedLines, HostStatus, SessionCost, SessionKey } from '../generated/protocol';
import type { AnswerKey } from '../reader/messages';
import type { Presence } from '../states';
import type { Delta } from './delta';

/** All that the page draws. It is sent again whenever any of it changes. */
export interface Picture {
  presence: Presence;
  sessions: readonly ListedSession[];
  /** Those whose sessions are missing. */
  absentHosts: HostStatus[];
  /** The engine's clock, which in a remote window is not the page's. */
  now: number;
  windowPid: number;
  activeTerminal: number | null;
  thisWindowOnly: boolean;
  isByProject: boolean;
  isReaderOpen: boolean;
  showsPeek: boolean;
  alwaysShowsModel: boolean;
  /** Null where the editor has no setting for its own triangle. */
  hidesTriangle: boolean | null;
  offersExtras: boolean;
}

export type Order =
  | (Omit<Picture, 'sessions'> & { kind: 'picture'; delta: Delta })
  | { kind: 'closePeek' }
  /** Those of a row's checkout, or null where git cannot tell. */
  | { kind: 'lines'; row: string; lines: ChangedLines | null }
  | { kind: 'cost'; row: string; cost: SessionCost | null }
  /** The editor has seen a key that answers. Only it knows whether its own parts cover the reader. */
  | { kind: 'passKey'; isCovered: boolean }
  /** The user has dealt with this row in the reader. */
  | { kind: 'moveOn'; from: string };

/** What the user has done to a row that concerns the reader. */
export type ReaderInput = { row: string } & (
  { action: 'open' | 'enter' | 'follow' } | { action: 'key'; key: AnswerKey }
);

/** The page can run these commands, and no other. */
export const BUTTONS = {
  newTerminal: 'workbench.action.terminal.new',
  reload: 'workbench.action.reloadWindow',
  resume: 'bellboard.resumeSessions',
  showAll: 'bellboard.showAllWindows',
  showLog: 'bellboard.showLog',
  doctor: 'bellboard.doctor',
  setUp: 'bellboard.setUp',
  reconnect: 'bellboard.reconnectHosts',
};

export type Request =
  | { kind: 'picture' }
  | { kind: 'open' | 'resume'; session: SessionKey }
  | { kind: 'reader'; input: ReaderInput }
  | { kind: 'countLines' | 'countCost'; row: string; session: SessionKey }
  | { kind: 'press'; button: keyof typeof BUTTONS }
  | { kind: 'motion'; isReduced: boolean }
  | { kind: 'focus'; hasFocus: boolean }
  | { kind: 'peek'; isOpen: boolean }
  | { kind: 'hideTriangle'; hide: boolean };
