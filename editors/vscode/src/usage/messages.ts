// What the usage page and the extension tell each other.

import type { WindowCommand, UsageReport } from '../generated/protocol';
import type { Presence } from '../states';

export type Warning = WindowCommand & { kind: 'warnOfQuota' };

export interface UsagePicture {
  presence: Presence;
  report: UsageReport | null;
  /** The page shows only these, if there are any. */
  warnings: Warning[];
}

export type UsageRequest =
  { kind: 'picture' } | { kind: 'choose'; window: string } | { kind: 'setUp' };
