// The words for a project, as plain strings. The view and the quick pick share them.

import type { Project, ProjectGroup } from '../generated/protocol';
import { t } from '../text';
import { dotted } from '../words';

export const GROUPS: ProjectGroup[] = ['open', 'no_window', 'closed'];

/** What it has left to do, on one line. */
export function standing({ fault, agents, git: [work], muted }: Project): string {
  return dotted(
    fault && t(`fault-${fault}`),
    ...agents.map((agent) => agent.label),
    work?.label,
    work?.head,
    muted && t('project-state-muted'),
  );
}
