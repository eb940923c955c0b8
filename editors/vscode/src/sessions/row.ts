// The texts of a session's row. They are plain strings, in which the editor interprets nothing.

import type { Session } from '../generated/protocol';
import { t } from '../text';

export interface Row {
  description: string;
  tooltip: string;
  spoken: string;
}

export function row(session: Session): Row {
  const join = (parts: (string | null)[], by: string): string => parts.filter(Boolean).join(by);
  const facts = join([session.model_label ?? session.model, session.effort_label], ' · ');
  const description = join([why(session), contextPercent(session), facts], ' · ');
  const state = t(`state-${session.state}`);
  return {
    description,
    tooltip: join([session.name, state, description, session.cwd], '\n'),
    spoken: t('view-row-label', { name: session.name, state, details: description }),
  };
}

function why({ reason, waits_for: subject }: Session): string | null {
  if (!reason) return subject;
  const label = t(`reason-${reason}`);
  return subject ? t('reason-with-subject', { reason: label, subject }) : label;
}

function contextPercent({ context }: Session): string | null {
  if (typeof context?.percent !== 'number') return null;
  const value = t('percent', { percent: context.percent });
  return context.estimated ? t('estimate', { value }) : value;
}
