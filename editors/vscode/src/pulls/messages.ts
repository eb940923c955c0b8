// What the Pull Requests view's page and the extension tell each other.

import type { PullListing } from '../generated/protocol';
import type { Presence } from '../states';

export const ROW_COMMANDS = [
  'openPull',
  'openPullProject',
  'checkOutPull',
  'fixPull',
  'watchFix',
  'stopFix',
  'showFixSummary',
  'copyPullLink',
  'copyPullBranch',
] as const;

export type RowCommand = (typeof ROW_COMMANDS)[number];

/** Whether a group is folded, by its key, as far as the user has chosen. */
export type Folds = Partial<Record<string, boolean>>;

export interface PullsPicture {
  kind: 'picture';
  presence: Presence;
  /** Null until the engine has sent one. */
  listing: PullListing | null;
  /** The engine's clock. */
  now: number;
  folds: Folds;
  showsPeek: boolean;
  /** GitHub wants a token, and the editor has none that it takes. */
  offersSignIn: boolean;
}

export type PullsRequest =
  | { kind: 'picture' }
  | { kind: 'peek'; isOpen: boolean }
  | { kind: 'run'; command: RowCommand; pull: string }
  | { kind: 'foldPulls'; key: string; isFolded: boolean }
  | { kind: 'refresh' }
  | { kind: 'signIn' };
