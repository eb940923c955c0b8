// The icon of each verdict. One that stands in a row and in a line of counts is the same in both.

import type {
  Base,
  Checks,
  Merging,
  ReviewState,
  PullOverallStatus,
  Review,
} from '../../generated/protocol';

export const CHECKS: Record<Checks, string> = {
  passing: 'check',
  failing: 'close',
  running: 'sync',
  none: 'dash',
  unknown: 'question',
};

export const REVIEW: Record<Review, string> = {
  approved: 'thumbsup',
  changes_requested: 'request-changes',
  needs_review: 'eye',
  commented: 'comment',
  none: 'eye-closed',
  unknown: 'question',
};

export const BASE: Record<Base, string> = {
  conflicts: 'warning',
  must_update: 'arrow-down',
  behind: 'arrow-down',
  up_to_date: 'git-branch',
  ready: 'git-merge',
  blocked: 'lock',
  unknown: 'question',
};

export const MERGING: Record<Merging, string> = {
  queued: 'list-ordered',
  auto_merge: 'zap',
};

export const STANDING: Record<PullOverallStatus, string> = {
  ready: BASE.ready,
  failing: CHECKS.failing,
  conflicts: BASE.conflicts,
  changes_requested: REVIEW.changes_requested,
  behind: BASE.must_update,
  running: CHECKS.running,
  awaiting_review: REVIEW.needs_review,
  blocked: BASE.blocked,
  draft: 'git-pull-request-draft',
};

export const OPINION: Record<ReviewState, string> = { ...REVIEW, requested: REVIEW.needs_review };
