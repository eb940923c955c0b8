// Which lines of the Pull Requests view are folded. The page and the extension share this.

import type { PullRepository } from '../generated/protocol';

/** Whether a line is folded, by its key, as far as the user has chosen. */
export type Folds = Partial<Record<string, boolean>>;

export function othersKey({ name }: PullRepository): string {
  return `others:${name}`;
}

export function isRepositoryFolded({ name, here }: PullRepository, folds: Folds): boolean {
  return folds[name] ?? !here;
}

export function areOthersFolded(repository: PullRepository, folds: Folds): boolean {
  return folds[othersKey(repository)] ?? true;
}

export function shownOthers(repositories: PullRepository[], folds: Folds): string[] {
  const shown = repositories.filter(
    (it) => !isRepositoryFolded(it, folds) && !areOthersFolded(it, folds),
  );
  return shown.map(({ name }) => name).toSorted();
}
