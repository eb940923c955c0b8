// The line of a repository or of its Others, which sums up what is folded under it.

import type { JSX } from 'preact';
import type { OthersCounts, Tone } from '../../generated/protocol';
import type { RepositoryCommand } from '../../pulls/messages';
import { t } from '../../text';
import { Icon } from '../icon';
import { classes } from '../list-behavior';
import { CHECKS, STANDING } from './icons';
import { type HeadingLine, levelOf } from './layout';
import { Fixing, type LineProps } from './row';

interface Count {
  icon: string;
  tone: Tone;
  count: number;
  label: string;
  meaning: string;
}

const BUTTONS: [RepositoryCommand, string][] = [
  ['openPullProject', 'folder-opened'],
  ['openRepository', 'link-external'],
];

const OTHERS: [Exclude<keyof OthersCounts, 'asking'>, string][] = [
  ['bots', 'robot'],
  ['passing', CHECKS.passing],
  ['rest', 'git-pull-request'],
];

function askingCount(count: number): Count {
  const label = t('pulls-asking', { count });
  return { icon: 'mention', tone: 'warning', count, label, meaning: t('pulls-asking-detail') };
}

function othersCount(
  kind: (typeof OTHERS)[number][0] | 'count',
  icon: string,
  count: number,
): Count {
  const label = t(`others-${kind}`, { count });
  return { icon, tone: 'plain', count, label, meaning: t(`others-${kind}-detail`) };
}

export function countsOf({ kind, repository, own, others }: HeadingLine): Count[] {
  const { asking } = repository.others;
  const counts =
    kind === 'others'
      ? OTHERS.map(([name, icon]) => othersCount(name, icon, repository.others[name]))
      : [
          ...(own?.counts ?? []).map(({ standing, ...count }): Count => {
            return {
              ...count,
              icon: STANDING[standing],
              meaning: t(`standing-${standing}-detail`),
            };
          }),
          othersCount('count', 'organization', others.length - asking),
        ];
  return [askingCount(asking + (own?.asking ?? 0)), ...counts].filter(({ count }) => count > 0);
}

export function totalOf({ own, others }: HeadingLine): number {
  return (own?.pull_requests.length ?? 0) + others.length;
}

export function Heading(props: LineProps<HeadingLine>): JSX.Element {
  const { line, isCurrent, isPeeked, hasTooltip } = props;
  const { repository, isFolded } = line;
  const isRepository = line.kind === 'repository';
  const [owner, name] = isRepository ? repository.name.split('/') : [undefined, t('pulls-others')];
  const fix = line.own?.fix ?? line.others.find((pull) => pull.fix)?.fix;
  const hasProject = repository.project_path !== null;
  const buttons = BUTTONS.filter(([command]) => hasProject || command !== 'openPullProject');
  const tallies = countsOf(line);
  const spoken = [
    isRepository ? repository.name : name,
    t('pulls-count', { count: totalOf(line) }),
    fix && t(`progress-${fix}`),
    ...tallies.map(({ label }) => label),
  ];
  return (
    <div
      id={line.id}
      class={classes('row group', line.kind, isCurrent && 'current')}
      style={{ top: `${line.top}px` }}
      role="treeitem"
      aria-level={levelOf(line)}
      aria-expanded={!isFolded}
      aria-label={spoken.filter(Boolean).join(', ')}
      aria-describedby={isPeeked ? 'peek' : undefined}
      data-vscode-context={JSON.stringify({
        webviewSection: 'repository',
        repository: repository.name,
        'bellboard.pull.openProject': hasProject,
      })}
    >
      <div class="line">
        <Icon name={isFolded ? 'chevron-right' : 'chevron-down'} />
        <bdi class="name">{name}</bdi>
        <bdi class="hint owner">{owner}</bdi>
        {isRepository &&
          buttons.map(([command, icon]) => (
            <span
              class={`action codicon codicon-${icon}`}
              data-command={command}
              title={t(`command-${command}`)}
              aria-hidden="true"
            />
          ))}
        {isFolded && fix && <Fixing fix={fix} />}
        <span class="tallies">
          {isFolded && tallies.length > 0 ? (
            tallies.map(({ icon, tone, count, label, meaning }) => (
              <span class={`facet ${tone}`} title={hasTooltip ? `${label}\n${meaning}` : undefined}>
                <Icon name={icon} kind="small" />
                {count}
              </span>
            ))
          ) : (
            <span class="facet plain">{totalOf(line)}</span>
          )}
        </span>
      </div>
    </div>
  );
}
