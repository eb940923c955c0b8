// One project's row, and a group's heading.

import type { JSX } from 'preact';
import type { Project } from '../../generated/protocol';
import { standing } from '../../projects/words';
import { t } from '../../text';
import { hue, Icon } from '../icon';
import { classes } from '../list-behavior';
import { noteWidth } from '../text-width';
import { WorkIcon } from '../work';
import { Chips } from './chips';
import { isTall, type Line } from './layout';

/** The width of a row's margins on its second line, and what a worktree's adds. */
const MARGINS = 46;
const MARGINS_WHEN_NARROW = 32;
const NARROW = 200;
const INDENT = 16;
/** A worktree's one line keeps this much for its icons and its name. */
const FOR_NAME = 150;

interface Props {
  line: Line;
  project: Project;
  /** That of the list. */
  width: number;
  /** The top of the row while it is dragged. */
  heldAt: number | undefined;
  isOwn: boolean;
  /** The row has the keyboard's focus. */
  isCurrent: boolean;
  isMoving: boolean;
  isPeeked: boolean;
  hasTooltip: boolean;
}

export function Row({
  line,
  project,
  width,
  heldAt,
  isOwn,
  isCurrent,
  isMoving,
  isPeeked,
  hasTooltip,
}: Props): JSX.Element {
  const {
    path,
    name,
    hint,
    badge,
    fault,
    muted,
    desktop,
    agents,
    repository,
    git: [work],
  } = project;
  const margins = width < NARROW ? MARGINS_WHEN_NARROW : MARGINS;
  const onDesktop = desktop !== null && t('project-desktop', { number: desktop });
  const spoken = [
    name,
    hint,
    repository && t('project-worktree-of', { name: repository.split(/[\\/]/).at(-1) ?? '' }),
    !project.open && t('project-is-closed'),
    isOwn && t('project-this-window'),
    standing(project),
    onDesktop,
  ];
  return (
    <div
      id={line.id}
      class={classes(
        'row hued',
        !project.open && project.sessions === 0 && 'closed',
        repository !== null && 'worktree',
        project.state && `tinted for-${project.state}`,
        isCurrent && 'current',
        isMoving && 'moving',
        heldAt !== undefined && 'held',
      )}
      style={{ top: `${heldAt ?? line.top}px`, height: `${line.height}px`, ...hue(badge.color) }}
      role="treeitem"
      aria-level={repository ? 3 : 2}
      aria-posinset={line.number}
      aria-setsize={line.count}
      aria-selected={isOwn}
      aria-busy={isMoving}
      aria-label={spoken.filter(Boolean).join(', ')}
      aria-describedby={isPeeked ? 'peek' : undefined}
      title={hasTooltip ? `${path}\n${standing(project)}` : undefined}
      data-vscode-context={JSON.stringify({
        webviewSection: 'project',
        path,
        'bellboard.muted': muted,
        'bellboard.worktree': repository !== null,
        'bellboard.unopenedWorktree': repository !== null && project.opened_at === null,
      })}
    >
      <div class="line">
        <Icon name={repository ? 'git-branch' : badge.icon} kind="badge" />
        <bdi class="name">{name}</bdi>
        <bdi class="hint">{hint}</bdi>
        {work && !isTall(project) && (
          <span class="chip stage">
            <WorkIcon work={work} />
            {noteWidth(work.label) <= width - FOR_NAME && <span class="text">{work.label}</span>}
          </span>
        )}
        {fault && <Icon name="warning" kind="small fault" />}
        {muted && <Icon name="bell-slash" kind="small faint" />}
        <span
          class="action codicon codicon-empty-window"
          title={t('project-new-window')}
          aria-hidden="true"
        />
        {desktop !== null && <span class="desktop">{desktop}</span>}
      </div>
      {isTall(project) && (
        <div class="line note chips">
          <Chips project={project} room={width - margins - (repository ? INDENT : 0)} />
          {fault && <span class="text fault">{t(`fault-${fault}`)}</span>}
          {!work && !fault && agents.length === 0 && <bdi class="text">{path}</bdi>}
        </div>
      )}
    </div>
  );
}

export function Heading({
  line,
  isFolded,
  isCurrent,
}: {
  line: Line;
  isFolded: boolean;
  isCurrent: boolean;
}): JSX.Element {
  return (
    <div
      id={line.id}
      class={classes('row group', isCurrent && 'current')}
      style={{ top: `${line.top}px` }}
      role="treeitem"
      aria-level={1}
      aria-expanded={!isFolded}
    >
      <div class="line">
        <Icon name={isFolded ? 'chevron-right' : 'chevron-down'} />
        {t(`projects-${line.group}`)} <span class="count">{line.count}</span>
      </div>
    </div>
  );
}
