// The sessions that have used most in the last hour.

import type { JSX } from 'preact';
import type { SessionShare } from '../../generated/protocol';
import { t } from '../../text';
import { request } from '../to-extension';

const MOST_NAMED = 3;

export function Shares(props: { shares: SessionShare[]; live: string[] }): JSX.Element | null {
  const { shares, live } = props;
  if (shares.length === 0) return null;
  const others = shares.length - MOST_NAMED;
  return (
    <div class="shares" title={t('usage-shares-hint')}>
      <h3>{t('usage-shares')}</h3>
      <ol>
        {shares.slice(0, MOST_NAMED).map(({ id, name, share_percent: share }) => (
          <li>
            {live.includes(id) ? (
              <button
                onClick={() => {
                  request({ kind: 'goTo', id });
                }}
              >
                <bdi>{name}</bdi>
              </button>
            ) : (
              <bdi>{name}</bdi>
            )}
            <span class="percent">{t('percent', { percent: Math.round(share) })}</span>
          </li>
        ))}
        {others > 0 && <li class="faint">{t('usage-others', { count: others })}</li>}
      </ol>
    </div>
  );
}
