// One project's row, and a group's heading.

import type { JSX } from 'preact';
import type { AgentState, Project } from '../../generated/protocol';
import { standing } from '../../projects/words';
import { STYLES } from '../../states';
import { t } from '../../text';
import { hue, Icon } from '../icon';
import { classes } from '../list-behavior';
import { WorkLine } from '../work';
import { isTall, type Line } from './layout';

interface Props {
  line: Line;
  project: Project;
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
    git: [work],
  } = project;
  const onDesktop = desktop !== null && t('project-desktop', { number: desktop });
  const spoken = [
    name,
    hint,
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
        line.group,
        project.state && `tinted for-${project.state}`,
        isCurrent && 'current',
        isMoving && 'moving',
        heldAt !== undefined && 'held',
      )}
      style={{ top: `${heldAt ?? line.top}px`, height: `${line.height}px`, ...hue(badge.color) }}
      role="treeitem"
      aria-level={2}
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
      })}
    >
      <div class="line">
        <Icon name={badge.icon} kind="badge" />
        <bdi class="name">{name}</bdi>
        <bdi class="hint">{hint}</bdi>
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
          {agents.map((agent) => (
            <span class={`chip doing ${agent.state}`}>
              <AgentIcon agent={agent} />
              <span class="text">{agent.label}</span>
            </span>
          ))}
          {fault && <span class="text fault">{t(`fault-${fault}`)}</span>}
          {work && <WorkLine work={work} />}
          {!work && !fault && agents.length === 0 && <bdi class="text">{path}</bdi>}
        </div>
      )}
    </div>
  );
}

export function AgentIcon({ agent: { state } }: { agent: AgentState }): JSX.Element {
  const { icon } = STYLES[state === 'done' ? 'unseen' : state];
  return <Icon name={icon.replace('~spin', '')} kind="small icon" />;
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
