// Where each line of the tree is.

import type { PullGroup, PullListing, PullRepository, PullRow } from '../../generated/protocol';
import { areOthersFolded, type Folds, isRepositoryFolded, othersKey } from '../../pulls/folds';
import type { Placed } from '../lines';
import { ROW_HEIGHT } from '../list-behavior';

const TALL = 39;

/** The line of a repository, or of its Others. */
export interface HeadingLine extends Placed {
  kind: 'repository' | 'others';
  /** The key of its fold. */
  key: string;
  isFolded: boolean;
  parent?: HeadingLine;
  repository: PullRepository;
  /** The user's own pull requests under it. */
  own?: PullGroup;
  /** Those of other people. */
  others: PullRow[];
}

export interface PullLine extends Placed {
  kind: 'pull';
  /** The one that is checked out here has none. */
  parent?: HeadingLine;
  pull: PullRow;
  /** The row's position among its `count` siblings, from 1. */
  number: number;
  count: number;
}

export type Line = HeadingLine | PullLine;

export function levelOf({ parent }: Line): number {
  return parent ? levelOf(parent) + 1 : 1;
}

export function layOut({ groups, repositories }: PullListing, folds: Folds): Line[] {
  const lines: Line[] = [];
  let top = 0;

  function addPulls(pulls: PullRow[], parent?: HeadingLine): void {
    for (const [at, pull] of pulls.entries()) {
      const id = `pull-${encodeURIComponent(pull.id)}`;
      const count = pulls.length;
      lines.push({ kind: 'pull', id, top, height: TALL, parent, pull, number: at + 1, count });
      top += TALL;
    }
  }

  function addHeading(heading: Omit<HeadingLine, keyof Placed>): HeadingLine {
    const id = `group-${encodeURIComponent(heading.key)}`;
    const line = { ...heading, id, top, height: ROW_HEIGHT };
    lines.push(line);
    top += ROW_HEIGHT;
    return line;
  }

  const pullsOf = (kind: PullGroup['kind']): PullRow[] =>
    groups.find((group) => group.kind === kind)?.pull_requests ?? [];
  addPulls(pullsOf('checked_out'));
  for (const repository of repositories) {
    const { name } = repository;
    const own = groups.find((group) => group.repository === name);
    const others = pullsOf('others').filter((pull) => pull.repository === name);
    const isFolded = isRepositoryFolded(repository, folds);
    const parent = addHeading({ kind: 'repository', key: name, isFolded, repository, own, others });
    if (isFolded) continue;
    addPulls(own?.pull_requests ?? [], parent);
    if (others.length === 0) continue;
    const heading = addHeading({
      kind: 'others',
      key: othersKey(repository),
      isFolded: areOthersFolded(repository, folds),
      parent,
      repository,
      others,
    });
    if (!heading.isFolded) addPulls(others, heading);
  }
  return lines;
}
