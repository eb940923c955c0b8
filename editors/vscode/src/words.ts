// The words for a session, as plain strings. The view and the quick picks share them.

import type { Session } from './generated/protocol';
import type { Heading } from './states';
import { t } from './text';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** A length of time in its largest whole unit. */
export function age(ms: number): string {
  if (ms < MINUTE) return t('age-seconds', { count: Math.max(0, Math.floor(ms / 1000)) });
  if (ms < HOUR) return t('age-minutes', { count: Math.floor(ms / MINUTE) });
  if (ms < DAY) return t('age-hours', { count: Math.floor(ms / HOUR) });
  return t('age-days', { count: Math.floor(ms / DAY) });
}

/** The same in its two largest units, from an hour up. */
export function length(ms: number): string {
  if (ms < HOUR) return age(ms);
  const hours = Math.floor((ms % DAY) / HOUR);
  const minutes = Math.floor((ms % HOUR) / MINUTE);
  if (ms < DAY) return t('length-hours', { hours, minutes });
  return t('length-days', { days: Math.floor(ms / DAY), hours });
}

/** The parts that are known, on one line. */
export function dotted(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function headingText(heading: Heading): string {
  return heading === 'muted' ? t('group-muted') : t(`state-${heading}`);
}

/** What a session asks, has said or does, as one line. */
export function note(session: Session, now: number): string | null {
  return dotted(noteStart(session, now), session.headline?.more) || null;
}

/** The part of that which a row may cut. */
export function noteStart(session: Session, now: number): string | null {
  const headline = session.stalled ? undefined : session.headline?.text;
  return dotted(headline ?? noteOfState(session, now), session.next_run_label) || null;
}

function noteOfState(session: Session, now: number): string | null {
  const { reason, last_activity_at: lastActivity } = session;
  const subject = session.waits_for ?? session.error_label;
  if (reason && subject)
    return t('reason-with-subject', { reason: t(`reason-${reason}`), subject });
  if (reason) return t(`reason-${reason}`);
  if (session.state === 'needs_you') return subject ?? t('state-needs_you');
  if (session.guessed) return t('note-guessed');
  if (!session.stalled || !lastActivity) return null;
  return t('note-stalled', { age: age(now - Date.parse(lastActivity)) });
}

export function estimate(value: string, isEstimated: boolean): string {
  return isEstimated ? t('estimate', { value }) : value;
}

export function percent({ context }: Session): string | null {
  if (typeof context?.percent !== 'number') return null;
  return estimate(t('percent', { percent: context.percent }), context.estimated);
}

export function model(session: Session): string | null {
  return session.model_label ?? session.model;
}

export function projectAndHost({ project, host }: Session): string | null {
  return project && host ? t('host-project', { project, host }) : (project ?? host);
}

/** What tells a session from those in this window's own terminals, with the one account. */
export function tags(session: Session, windowPid: number): string {
  const { place, terminal_pid: terminal, window_pid: window } = session;
  const tag = place === 'terminal' ? 'outside' : place;
  return dotted(
    window !== windowPid && projectAndHost(session),
    terminal === null && !(session.host && tag === 'outside') && tag && t(`tag-${tag}`),
    session.account_label,
    endedTag(session),
  );
}

export function endedTag(session: Session): string | null {
  return session.ended_at && t('tag-ended');
}

/** Says so while the agent has not taken a name that was chosen here. */
export function nameNote({ name_status: status }: Session): string | null {
  return status && status !== 'confirmed' ? t(`naming-${status}`) : null;
}

export function locationText({ place, host, terminal_pid: terminal }: Session): string | null {
  if (place === 'terminal' && terminal === null) return host ? null : t('place-outside');
  return place && t(`place-${place}`);
}
