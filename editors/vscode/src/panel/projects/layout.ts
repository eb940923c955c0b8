// Where each line of the tree is. Lines are placed by these numbers, so that they can slide, and so
// that only those in view need to exist.

import type { Project } from '../../generated/protocol';
import { type Group, groupOf, GROUPS } from '../../projects/words';
import type { Placed } from '../lines';
import { ROW_HEIGHT } from '../list-behavior';

const TALL = 39;

export interface Line extends Placed {
  group: Group;
  /** The row's project. A heading has none. */
  project?: Project;
  /** The row's position among the `count` projects of its group, from 1. */
  number: number;
  count: number;
}

/** A move of the project at `path` to the position of the project at `onto`. */
export interface Move {
  path: string;
  onto: string;
}

export function isTall({ open, agents }: Project): boolean {
  return open || agents.length > 0;
}

export function withMove(projects: Project[], move: Move | undefined): Project[] {
  const from = projects.findIndex(({ path }) => path === move?.path);
  const to = projects.findIndex(({ path }) => path === move?.onto);
  const moved = projects[from];
  return moved && to >= 0 ? projects.toSpliced(from, 1).toSpliced(to, 0, moved) : projects;
}

export function layOut(projects: Project[], folded: Group[]): Line[] {
  const lines: Line[] = [];
  let top = 0;
  for (const group of GROUPS) {
    const members = projects.filter((it) => groupOf(it) === group);
    if (members.length === 0) continue;
    for (const [number, project] of [
      undefined,
      ...(folded.includes(group) ? [] : members),
    ].entries()) {
      const id = project ? `project-${encodeURIComponent(project.path)}` : group;
      const height = project && isTall(project) ? TALL : ROW_HEIGHT;
      lines.push({ id, top, height, group, project, number, count: members.length });
      top += height;
    }
  }
  return lines;
}

/** The row of a group that is nearest to this height. */
export function rowAt(lines: Line[], group: Group, y: number): Line | undefined {
  const rows = lines.filter((line) => line.group === group && line.project);
  return rows.find(({ top, height }) => y < top + height) ?? rows.at(-1);
}
