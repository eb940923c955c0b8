// A group's heading, which sums it up while it is folded.

import type { JSX } from 'preact';
import type { PullGroup, Tone } from '../../generated/protocol';
import { t } from '../../text';
import { Icon } from '../icon';
import { classes } from '../list-behavior';
import { STANDING } from './icons';
import { Fixing, type LineProps } from './row';

interface Counts {
  icon: string;
  tone: Tone | 'asking';
  count: number;
  label: string;
  meaning: string;
}

export function countsOf({ asking, counts }: PullGroup): Counts[] {
  const tallies = counts.map(({ standing, ...count }): Counts => {
    return { ...count, icon: STANDING[standing], meaning: t(`standing-${standing}-detail`) };
  });
  if (asking === 0) return tallies;
  const label = t('pulls-asking', { count: asking });
  const meaning = t('pulls-asking-detail');
  return [{ icon: 'mention', tone: 'asking', count: asking, label, meaning }, ...tallies];
}

export function Heading({ line, isCurrent, isPeeked, hasTooltip }: LineProps): JSX.Element {
  const { group, isFolded } = line;
  const { repository, fix, pull_requests: pulls } = group;
  const [owner, name] = repository?.split('/') ?? [undefined, t('pulls-others')];
  const tallies = countsOf(group);
  const spoken = [
    repository ?? name,
    t('pulls-count', { count: pulls.length }),
    fix && t(`progress-${fix}`),
    ...tallies.map(({ label }) => label),
  ];
  return (
    <div
      id={line.id}
      class={classes('row group', isCurrent && 'current')}
      style={{ top: `${line.top}px` }}
      role="treeitem"
      aria-level={1}
      aria-expanded={!isFolded}
      aria-label={spoken.filter(Boolean).join(', ')}
      aria-describedby={isPeeked ? 'peek' : undefined}
    >
      <div class="line">
        <Icon name={isFolded ? 'chevron-right' : 'chevron-down'} />
        <bdi class="name">{name}</bdi>
        <bdi class="hint owner">{owner}</bdi>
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
            <span class="facet plain">{pulls.length}</span>
          )}
        </span>
      </div>
    </div>
  );
}
