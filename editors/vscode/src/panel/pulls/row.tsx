// One pull request's two lines.

import type { JSX } from 'preact';
import type { Facet, FixProgress, PullAction, PullRow, State } from '../../generated/protocol';
import type { RowCommand } from '../../pulls/messages';
import { STYLES } from '../../states';
import { t } from '../../text';
import { hue, Icon } from '../icon';
import { classes } from '../list-behavior';
import { withLabels } from './fit';
import { BASE, CHECKS, MERGING, REVIEW } from './icons';
import { levelOf, type PullLine } from './layout';

export interface LineProps<Line> {
  line: Line;
  /** The line has the keyboard's focus. */
  isCurrent: boolean;
  isPeeked: boolean;
  hasTooltip: boolean;
}

/** The actions that have a button in the row, each with its command and icon. */
const BUTTONS: [PullAction, RowCommand, string][] = [
  ['fix', 'fixPull', 'sparkle'],
  ['watch', 'watchFix', 'terminal'],
  ['stop', 'stopFix', 'debug-stop'],
  ['checkOut', 'checkOutPull', 'desktop-download'],
];

export function Row(props: LineProps<PullLine> & { width: number }): JSX.Element {
  const { line, isCurrent, isPeeked, hasTooltip } = props;
  const { pull } = line;
  const { checks, review, base, merging, badge, agent, fix, actions } = pull;
  const isCheckedOut = !line.parent;
  const author = !pull.own && (pull.author ?? t('pull-ghost'));
  const asking = askingFacet(pull);
  const parts: { facet: Facet<string>; icon: string }[] = [];
  if (asking) parts.push({ facet: asking, icon: 'mention' });
  parts.push({ facet: checks, icon: CHECKS[checks.state] });
  if (asking?.state !== 'your_review' || review.state !== 'needs_review') {
    parts.push({ facet: review, icon: REVIEW[review.state] });
  }
  // The queue has taken over whatever the base would ask for.
  if (merging?.state !== 'queued') parts.push({ facet: base, icon: BASE[base.state] });
  if (merging) parts.push({ facet: merging, icon: MERGING[merging.state] });
  const spoken = [
    author,
    pull.title,
    `${pull.repository}#${pull.number}`,
    isCheckedOut && t('pulls-checked-out'),
    pull.draft && t('pull-draft'),
    fix && t(`progress-${fix}`),
    agent && t('pull-agent', { state: t(`state-${agent}`) }),
    ...parts.map(({ facet }) => facet.label),
  ].filter(Boolean);
  const labelled = withLabels(
    parts.map(({ facet }) => facet),
    props.width,
  );
  const offered = BUTTONS.filter(
    ([action]) => actions.includes(action) && !(action === 'checkOut' && isCheckedOut),
  );
  return (
    <div
      id={line.id}
      class={classes(
        'row pull hued',
        pull.stripe && `striped ${pull.stripe}`,
        pull.draft && 'draft',
        isCurrent && 'current',
      )}
      style={{ top: `${line.top}px`, height: `${line.height}px`, ...(badge && hue(badge.color)) }}
      role="treeitem"
      aria-level={levelOf(line)}
      aria-posinset={line.number}
      aria-setsize={line.count}
      aria-selected={isCheckedOut}
      aria-busy={pull.checking_out}
      aria-label={spoken.join(', ')}
      aria-describedby={isPeeked ? 'peek' : undefined}
      title={hasTooltip ? spoken.join('\n') : undefined}
      data-vscode-context={JSON.stringify({
        webviewSection: 'pull',
        pull: pull.id,
        ...Object.fromEntries(actions.map((action) => [`bellboard.pull.${action}`, true])),
      })}
    >
      <div class="line">
        <Icon
          name={badge?.icon ?? (pull.draft ? 'git-pull-request-draft' : 'git-pull-request')}
          kind={badge ? 'badge' : 'badge faint'}
        />
        {author && <bdi class="author">{author}</bdi>}
        <bdi class="name">{pull.title}</bdi>
        {offered.map(([, command, icon]) => (
          <span
            class={`action codicon codicon-${icon}`}
            data-command={command}
            title={t(`command-${command}`)}
            aria-hidden="true"
          />
        ))}
        {(agent ?? pull.checking_out) && <StateIcon state={agent ?? 'working'} />}
        {fix && <Fixing fix={fix} command={actions.includes('watch') ? 'watchFix' : undefined} />}
        <span class="number">#{pull.number}</span>
      </div>
      <div class="line note facets">
        {parts.map(({ facet, icon }) => (
          <Part facet={facet} icon={icon} isBare={!labelled.includes(facet)} />
        ))}
      </div>
    </div>
  );
}

function askingFacet({ own, asks_for_review: asks, assigned }: PullRow): Facet<string> | undefined {
  if (own) return undefined;
  if (asks) return { state: 'your_review', label: t('pull-your-review'), tone: 'warning' };
  return assigned ? { state: 'assigned', label: t('pull-assigned'), tone: 'warning' } : undefined;
}

export function Part(props: { facet: Facet<string>; icon: string; isBare?: boolean }): JSX.Element {
  const { facet, icon, isBare } = props;
  return (
    <span class={`facet ${facet.tone}`}>
      <Icon name={icon} kind="small" />
      {!isBare && <span class="text">{facet.label}</span>}
    </span>
  );
}

export function StateIcon({ state }: { state: State }): JSX.Element {
  return (
    <span class={`agent ${state}`}>
      <Icon name={STYLES[state].icon.replace('~spin', '')} kind="small icon" />
    </span>
  );
}

export function Fixing({ fix, command }: { fix: FixProgress; command?: RowCommand }): JSX.Element {
  const state = fix.startsWith('needs_') ? 'needs_you' : 'working';
  return (
    <span class={`fixing ${state}`} data-command={command}>
      <StateIcon state={state} />
      <span>{t(`progress-${fix}`)}</span>
    </span>
  );
}
