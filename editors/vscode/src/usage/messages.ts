// What the usage page and the extension tell each other.

import type { WindowCommand, UsageReport } from '../generated/protocol';
import type { Presence } from '../states';

export type Warning = WindowCommand & { kind: 'warnOfQuota' };

export interface UsagePicture {
  presence: Presence;
  report: UsageReport | null;
  /** The page shows only these, if there are any. */
  warnings: Warning[];
  /** The ids of the sessions that can be gone to. */
  live: string[];
}

export type UsageRequest = { kind: 'picture' } | { kind: 'goTo'; id: string } | { kind: 'setUp' };
