// One session's row.

import { Component, type JSX } from 'preact';
import type { ListedSession } from '../engine/rows';
import { ACTIONS } from '../generated/protocol';
import { rowId } from '../sessions/delta';
import { STYLES } from '../states';
import { t } from '../text';
import { age, dotted, model, nameNote, note, noteStart, percent, tags } from '../words';
import { useNow } from './clock';
import { hue, Icon } from './icon';
import { classes } from './list-behavior';
import { type Differences, placeOf } from './sections';

const PLACE_ICONS = {
  outside: 'link-external',
  tmux: 'terminal-tmux',
  chat: 'comment',
  background: 'server-process',
  unknown: 'question',
};

interface Props extends Differences {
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

function Drawn(props: Props): JSX.Element {
  const { session, windowPid, isActive, isCurrent, isPeeked, hasTooltip } = props;
  const { state, muted, reason } = session;
  const hasAge = state !== 'idle' || reason === 'asked';
  const now = useNow(hasAge ? session.since : null);
  const unconfirmed = nameNote(session);
  const second = dotted(unconfirmed && t('naming-unconfirmed'), noteStart(session, now));
  const hasSecondLine = hasAge || second !== '';
  const hasFailed = reason === 'failed' || reason === 'quota';
  const where = whereText(props);
  const tag = where && <bdi class="where">{where}</bdi>;
  return (
    <div
      id={rowId(session)}
      class={classes(
        'row session',
        state,
        muted && 'muted',
        isCurrent && 'current',
        hasFailed && 'has-failed',
      )}
      data-lines={hasSecondLine ? 2 : 1}
      role="option"
      aria-selected={isActive}
      aria-label={spoken(session, windowPid, now)}
      aria-describedby={isPeeked ? 'peek' : undefined}
      title={hasTooltip ? tooltip(session, windowPid, now) : undefined}
      data-vscode-context={menuContext(session)}
    >
      <div class="line">
        <StateIcon session={session} />
        <ProjectBadge {...props} />
        <bdi class={unconfirmed ? 'name unconfirmed' : 'name'}>{session.name}</bdi>
        <span class="as-room-allows">
          <bdi class="model">{model(session)}</bdi>
          <span class="effort">{session.effort_label}</span>
        </span>
        {!hasSecondLine && tag}
        <Signs {...props} />
        <span class={`percent ${session.context_level ?? ''}`}>
          {percent(session) ?? t('unknown')}
        </span>
      </div>
      {hasSecondLine && (
        <div class="line note">
          <span class="headline">
            <bdi class={hasFailed ? 'text failed' : 'text'}>{second || t(`state-${state}`)}</bdi>
            {session.headline?.more && <span class="more">{session.headline.more}</span>}
          </span>
          {tag}
          {session.ended_at && <span class="resume">{t('command-resume')}</span>}
          {hasAge && <span class="age">{age(now - Date.parse(session.since))}</span>}
        </div>
      )}
    </div>
  );
}

export function StateIcon({ session }: { session: ListedSession }): JSX.Element {
  return <Icon name={STYLES[session.state].icon.replace('~spin', '')} kind="icon" />;
}

function namesProject({ session, windowPid, inProject }: Props): boolean {
  return inProject && session.window_pid !== windowPid;
}

function ProjectBadge(props: Props): JSX.Element | null {
  const { project_badge: badge, project } = props.session;
  if (!badge || !namesProject(props)) return null;
  return (
    <span class="badge hued" style={hue(badge.color)} title={project ?? undefined}>
      <Icon name={badge.icon} kind="small" />
    </span>
  );
}

/** A project that has never had a window has no badge, and goes by its name. */
function whereText(props: Props): string {
  const { session, inHost, inAccount, usualAgent } = props;
  return dotted(
    namesProject(props) && !session.project_badge && session.project,
    inHost && session.host,
    session.agent !== usualAgent && session.agent !== 'other' && t(`agent-${session.agent}`),
    inAccount && session.account_label,
  );
}

/** Where it runs, and what is unusual in its checkout. */
function Signs({ session, inPlace }: Props): JSX.Element {
  const place = inPlace && placeOf(session);
  const hasConflict = (session.git?.status?.conflicts ?? 0) > 0;
  return (
    <>
      {place && <Sign icon={PLACE_ICONS[place]} kind="place" title={t(`tag-${place}`)} />}
      {session.shares_checkout_with.length > 0 && (
        <Sign icon="organization" kind="shared" title={t('git-shared')} />
      )}
      {hasConflict && <Sign icon="git-merge" kind="failed" title={session.git?.label} />}
    </>
  );
}

function Sign(props: { icon: string; kind: string; title: string | undefined }): JSX.Element {
  return (
    <span class={`sign ${props.kind}`} title={props.title}>
      <Icon name={props.icon} kind="small" />
    </span>
  );
}

function tooltip(session: ListedSession, windowPid: number, now: number): string {
  const { name, git } = session;
  return [name, note(session, now), tags(session, windowPid), git?.label, git?.head]
    .filter(Boolean)
    .join('\n');
}

function spoken(session: ListedSession, windowPid: number, now: number): string {
  const { state, git } = session;
  const waited = now - Date.parse(session.since);
  const full = percent(session);
  const parts = [
    session.name,
    nameNote(session),
    session.muted && t('state-muted'),
    t(`state-${state}`),
    note(session, now),
    // A screen reader would announce each tick of the seconds.
    state === 'needs_you' && waited >= 60_000 && t('view-waiting', { age: age(waited) }),
    tags(session, windowPid),
    session.shares_checkout_with.length > 0 && t('git-shared'),
    git?.head,
    git?.label,
    model(session),
    session.effort_label,
    full && t('view-context', { percent: full }),
  ];
  return parts.filter(Boolean).join(', ');
}

/** The manifest's menu is shown and greyed by these keys, and its commands are given the object. */
function menuContext(session: ListedSession): string {
  const { id, pid, host, muted, actions } = session;
  const unfit = ACTIONS.map((action) => [`bellboard.unfit.${action}`, !actions.includes(action)]);
  const keys = {
    webviewSection: 'session',
    id,
    pid,
    host,
    'bellboard.muted': muted,
    'bellboard.hasEnded': session.ended_at !== null,
    'bellboard.suggests': actions.includes('stopSuggesting'),
  };
  return JSON.stringify({ ...keys, ...Object.fromEntries(unfit) });
}
