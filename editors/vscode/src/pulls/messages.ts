// What the Pull Requests view's page and the extension tell each other.

import type { PullListing } from '../generated/protocol';
import type { Presence } from '../states';
import type { Folds } from './folds';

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

export const REPOSITORY_COMMANDS = ['openPullProject', 'openRepository'] as const;

export type RepositoryCommand = (typeof REPOSITORY_COMMANDS)[number];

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
  | { kind: 'runOnRepository'; command: RepositoryCommand; repository: string }
  | { kind: 'authorize' }
  | { kind: 'foldPulls'; key: string; isFolded: boolean }
  | { kind: 'refresh' }
  | { kind: 'signIn' };
