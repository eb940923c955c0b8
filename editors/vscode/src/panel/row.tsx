// One session's row.

import { Component, type JSX } from 'preact';
import type { ListedSession } from '../engine/rows';
import { ACTIONS } from '../generated/protocol';
import { rowId } from '../sessions/delta';
import { STYLES } from '../states';
import { t } from '../text';
import { age, model, nameNote, note, percent, tags } from '../words';
import { useNow } from './clock';
import { Icon } from './icon';
import { classes } from './list-behavior';
import { WorkLine } from './work';

interface Props {
  session: ListedSession;
  windowPid: number;
  /** Its terminal is the active one. */
  isActive: boolean;
  /** The keyboard points at it. */
  isCurrent: boolean;
  isPeeked: boolean;
  /** With no peek, a text that is cut short needs some other way to be read. */
  hasTooltip: boolean;
}

export class Row extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    return (Object.keys(next) as (keyof Props)[]).some((name) => next[name] !== this.props[name]);
  }

  override render(): JSX.Element {
    return <Drawn {...this.props} />;
  }
}

function Drawn({
  session,
  windowPid,
  isActive,
  isCurrent,
  isPeeked,
  hasTooltip,
}: Props): JSX.Element {
  const { state, muted, reason, git } = session;
  const shared = session.shares_checkout_with.length > 0 && t('git-shared');
  const isWaiting = state === 'needs_you';
  const now = useNow(isWaiting ? session.since : session.stalled ? session.last_activity_at : null);
  const unconfirmed = nameNote(session);
  const second = note(session, now) ?? (unconfirmed && t('naming-unconfirmed'));
  const where = tags(session, windowPid);
  const full = percent(session);
  const waited = now - Date.parse(session.since);
  const wait = isWaiting && age(waited);
  const hasFailed = reason === 'failed' || reason === 'quota';
  const spoken = [
    session.name,
    unconfirmed,
    muted && t('state-muted'),
    t(`state-${state}`),
    second,
    // A screen reader would announce each tick of the seconds.
    wait && waited >= 60_000 && t('view-waiting', { age: wait }),
    where,
    shared,
    git?.head,
    git?.label,
    model(session),
    session.effort_label,
    full && t('view-context', { percent: full }),
  ];
  return (
    <div
      id={rowId(session)}
      class={classes('row', state, muted && 'muted', isCurrent && 'current')}
      data-lines={1 + Number(!!(second ?? where)) + Number(!!(git ?? shared))}
      role="option"
      aria-selected={isActive}
      aria-label={spoken.filter(Boolean).join(', ')}
      aria-describedby={isPeeked ? 'peek' : undefined}
      title={
        hasTooltip
          ? [session.name, second, where, shared, git?.label, git?.head].filter(Boolean).join('\n')
          : undefined
      }
      data-vscode-context={menuContext(session)}
    >
      <div class="line">
        <StateIcon session={session} />
        <bdi class={unconfirmed ? 'name unconfirmed' : 'name'}>{session.name}</bdi>
        <bdi class="model">{model(session)}</bdi>
        <span class="effort">{session.effort_label}</span>
        <span class={`percent ${session.context_level ?? ''}`}>{full ?? t('unknown')}</span>
      </div>
      {(second ?? where) && (
        <div class="line note">
          {where && <bdi class="where">{where}</bdi>}
          {second && <bdi class={hasFailed ? 'text failed' : 'text'}>{second}</bdi>}
          {wait && <span class="age">{wait}</span>}
        </div>
      )}
      {(git ?? shared) && (
        <div class="line note chips">
          {shared && (
            <span class="chip shared">
              <Icon name="organization" kind="small" />
              <span class="text">{shared}</span>
            </span>
          )}
          {git && <WorkLine work={git} />}
        </div>
      )}
    </div>
  );
}

export function StateIcon({ session }: { session: ListedSession }): JSX.Element {
  return <Icon name={STYLES[session.state].icon.replace('~spin', '')} kind="icon" />;
}

/** The manifest's menu is shown and greyed by these keys, and its commands are given the object. */
function menuContext({ id, pid, host, muted, actions }: ListedSession): string {
  const unfit = ACTIONS.map((action) => [`bellboard.unfit.${action}`, !actions.includes(action)]);
  const keys = {
    webviewSection: 'session',
    id,
    pid,
    host,
    'bellboard.muted': muted,
    'bellboard.suggests': actions.includes('stopSuggesting'),
  };
  return JSON.stringify({ ...keys, ...Object.fromEntries(unfit) });
}
