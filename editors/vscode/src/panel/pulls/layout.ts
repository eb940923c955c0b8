// Where each line of the tree is.

import type { PullGroup, PullRow } from '../../generated/protocol';
import type { Folds } from '../../pulls/messages';
import type { Placed } from '../lines';
import { ROW_HEIGHT } from '../list-behavior';

const TALL = 39;

export interface Line extends Placed {
  group: PullGroup;
  /** The row's pull request. A heading has none. */
  pull?: PullRow;
  /** The row's position among its group's pull requests, from 1. */
  number: number;
  isFolded: boolean;
}

export function keyOf({ kind, repository }: PullGroup): string {
  return repository ?? kind;
}

/** Places every line. The group of what is checked out here has no heading. */
export function layOut(groups: PullGroup[], folds: Folds): Line[] {
  const lines: Line[] = [];
  let top = 0;
  for (const group of groups) {
    const hasHeading = group.kind !== 'checked_out';
    const isFolded = hasHeading && (folds[keyOf(group)] ?? !group.here);
    for (const [number, pull] of [undefined, ...(isFolded ? [] : group.pull_requests)].entries()) {
      if (!pull && !hasHeading) continue;
      const id = `${pull ? 'pull' : 'group'}-${encodeURIComponent(pull?.id ?? keyOf(group))}`;
      const height = pull ? TALL : ROW_HEIGHT;
      lines.push({ id, top, height, group, pull, number, isFolded });
      top += height;
    }
  }
  return lines;
}
