// A session's details, floating beside its row.

import type { JSX } from 'preact';
import type { ListedSession } from '../engine/rows';
import type { Context } from '../generated/protocol';
import { rowId } from '../sessions/delta';
import { t } from '../text';
import {
  age,
  dotted,
  estimate,
  length,
  model,
  nameNote,
  note,
  percent,
  projectAndHost,
  locationText,
} from '../words';
import { useNow } from './clock';
import { Floating } from './floating';
import { useCost } from './peek-cost';
import { useLines } from './peek-lines';
import type { PeekControls } from './peek-timing';
import { StateIcon } from './row';
import { WorkDetails } from './work';

interface Props {
  session: ListedSession;
  controls: PeekControls;
}

export function Peek({ session, controls }: Props): JSX.Element {
  const { state, muted_by: muter, started_at: start, shares_checkout_with: sharers } = session;
  const now = useNow(session.since);
  const lines = useLines(session);
  const cost = useCost(session);
  const cacheLeft = session.cache_expires_at ? Date.parse(session.cache_expires_at) - now : null;
  // A row names only the first of several commands.
  const lead = (session.headline?.more ? session.waits_for : null) ?? note(session, now);
  return (
    <Floating row={rowId(session)} kind={`${state} lets-through`} controls={controls}>
      <bdi class="title">{session.name}</bdi>
      {lead && <bdi class="quote lead">{lead}</bdi>}
      <p class="faint">
        <bdi>
          {dotted(
            t(`agent-${session.agent}`),
            model(session),
            session.effort_label,
            session.account_label,
          )}
        </bdi>
      </p>
      <p class="state">
        <StateIcon session={session} />
        {t('state-with-age', {
          state: t(`state-${state}`),
          age: age(now - Date.parse(session.since)),
        })}
      </p>
      {nameNote(session) && <p>{nameNote(session)}</p>}
      {muter && <p>{t(`muter-${muter}`)}</p>}
      <dl>
        <dt>{t('field-last-prompt')}</dt>
        <dd>
          <bdi class="quote">{session.last_prompt ?? t('unknown')}</bdi>
        </dd>
        <dt>{t('field-context')}</dt>
        <dd>
          {session.context ? <Fill session={session} context={session.context} /> : t('unknown')}
        </dd>
      </dl>
      <dl class="pairs">
        <dt>{t('field-length')}</dt>
        <dd>{start ? length(now - Date.parse(start)) : t('unknown')}</dd>
        {cacheLeft !== null && (
          <>
            <dt>{t('field-cache')}</dt>
            <dd>
              {cacheLeft > 0 ? t('peek-expires', { length: length(cacheLeft) }) : t('peek-expired')}
            </dd>
          </>
        )}
        <dt>{t('field-cost')}</dt>
        <dd>
          {dotted(
            cost?.all ?? t('unknown'),
            cost?.last_hour && t('peek-cost-last-hour', { cost: cost.last_hour }),
          )}
        </dd>
        <dt>{t('field-lines')}</dt>
        <dd>
          {!lines ? (
            t('unknown')
          ) : (
            <>
              <span class="added">{t('lines-added', { count: lines.added })}</span>{' '}
              <span class="removed">{t('lines-removed', { count: lines.removed })}</span>
            </>
          )}
        </dd>
      </dl>
      {session.git && <WorkDetails work={session.git} />}
      {sharers.length > 0 && (
        <p class="shared">{t('git-shared-with', { names: sharers.join(t('list-separator')) })}</p>
      )}
      <p class="faint">
        <bdi>{dotted(projectAndHost(session), locationText(session))}</bdi>
      </p>
    </Floating>
  );
}

function Fill({ session, context }: { session: ListedSession; context: Context }): JSX.Element {
  const tokens = estimate(t('number', { count: context.tokens }), context.tokens_estimated);
  const cached = context.cached_percent;
  return (
    <>
      {context.percent !== null && (
        <progress
          class={session.context_level ?? ''}
          max={100}
          value={context.percent}
          aria-hidden="true"
        />
      )}
      {dotted(
        percent(session),
        t('peek-tokens', { tokens }),
        cached !== null && t('peek-cached', { cached: t('percent', { percent: cached }) }),
      )}
    </>
  );
}
