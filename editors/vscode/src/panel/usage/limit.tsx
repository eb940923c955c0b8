// One limit: whether it lasts, and the figures behind that.

import type { JSX } from 'preact';
import type { LimitReport } from '../../generated/protocol';
import { t } from '../../text';
import { Chart, projectionsOf, Swatch } from './chart';

export function Answer({ limit }: { limit: LimitReport }): JSX.Element {
  const { label, used_percent: used, verdict, will_last: willLast } = limit;
  // It is rounded down as everywhere, so that 100% means spent.
  const percent =
    used === null ? t('unknown') : t('percent', { percent: Math.floor(used + 0.005) });
  return (
    <div class={willLast === false ? 'limit short' : 'limit'} title={limit.says}>
      <bdi class="label">{label}</bdi>
      <progress max={100} value={used ?? 0} aria-hidden="true" />
      <span class="percent">{percent}</span>
      <p class="verdict">{verdict}</p>
    </div>
  );
}

export function Details({ limit, now }: { limit: LimitReport; now: number }): JSX.Element {
  return (
    <>
      <p>{limit.says}</p>
      <Chart limit={limit} now={now} />
      <dl>
        {projectionsOf(limit).map(({ pace, outlook, says }) => (
          <>
            <dt>
              <Swatch pace={pace} />
              {t(`pace-${pace}`)}
            </dt>
            <dd class={outlook}>{says}</dd>
          </>
        ))}
      </dl>
    </>
  );
}
