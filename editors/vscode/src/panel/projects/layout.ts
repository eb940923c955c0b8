// Where each line of the tree is. Lines are placed by these numbers, so that they can slide, and so
// that only those in view need to exist.

import type { Project, ProjectGroup } from '../../generated/protocol';
import { GROUPS } from '../../projects/words';
import type { Placed } from '../lines';
import { ROW_HEIGHT } from '../list-behavior';

const TALL = 39;

export interface Line extends Placed {
  group: ProjectGroup;
  /** The row's project. A heading has none. */
  project?: Project;
  /** The row's position among the `count` projects of its group or worktrees of its project, from 1. */
  number: number;
  count: number;
}

/** A move of the project at `path` to the position of the project at `onto`. */
export interface Move {
  path: string;
  onto: string;
}

export function isTall({ open, agents, sessions, repository }: Project): boolean {
  return open || agents.length > 0 || (sessions > 0 && repository === null);
}

/** The worktrees move with their project. */
export function withMove(projects: Project[], move: Move | undefined): Project[] {
  const tops = projects.filter(({ repository }) => repository === null);
  const from = tops.findIndex(({ path }) => path === move?.path);
  const to = tops.findIndex(({ path }) => path === move?.onto);
  const moved = tops[from];
  if (!moved || to < 0) return projects;
  const worktrees = projects.filter(({ repository }) => repository !== null);
  return tops
    .toSpliced(from, 1)
    .toSpliced(to, 0, moved)
    .flatMap((top) => [top, ...worktrees.filter(({ repository }) => repository === top.path)]);
}

export function layOut(projects: Project[], folded: ProjectGroup[]): Line[] {
  const lines: Line[] = [];
  let top = 0;
  for (const group of GROUPS) {
    const members = projects.filter((it) => it.group === group);
    if (members.length === 0) continue;
    const siblings = new Map<string | null, number>();
    for (const { repository } of members) {
      siblings.set(repository, (siblings.get(repository) ?? 0) + 1);
    }
    const count = siblings.get(null) ?? 0;
    lines.push({ id: group, top, height: ROW_HEIGHT, group, number: 0, count });
    top += ROW_HEIGHT;
    const placed = new Map<string | null, number>();
    for (const project of folded.includes(group) ? [] : members) {
      const { path, repository } = project;
      const number = (placed.get(repository) ?? 0) + 1;
      placed.set(repository, number);
      const height = isTall(project) ? TALL : ROW_HEIGHT;
      const count = siblings.get(repository) ?? 0;
      lines.push({ id: idOf(path), top, height, group, project, number, count });
      top += height;
    }
  }
  return lines;
}

export function idOf(path: string): string {
  return `project-${encodeURIComponent(path)}`;
}

/** The project of a group that is nearest to this height. A worktree stands for its project. */
export function rowAt(lines: Line[], group: ProjectGroup, y: number): Line | undefined {
  const rows = lines.filter((line) => line.group === group && line.project);
  const nearest = rows.find(({ top, height }) => y < top + height) ?? rows.at(-1);
  const repository = nearest?.project?.repository;
  return repository ? rows.find(({ id }) => id === idOf(repository)) : nearest;
}
