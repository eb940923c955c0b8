// A limit's period: what was read so far, and a line onward for each rate.

import type { JSX } from 'preact';
import type { LimitReport, Pace, Projection } from '../../generated/protocol';
import { t } from '../../text';

const HOUR = 3_600_000;

/** Those that have a rate. */
export function projectionsOf({ last_hour: lastHour, forecasts }: LimitReport): Projection[] {
  return [...(lastHour ? [lastHour] : []), ...forecasts].filter(
    (it) => it.points_per_hour !== null,
  );
}

export function Chart({ limit, now }: { limit: LimitReport; now: number }): JSX.Element | null {
  const { chart, used_percent: used } = limit;
  if (!chart || used === null) return null;
  const from = Date.parse(chart.from);
  const to = Date.parse(chart.to);
  const x = (time: number): number => Math.max(0, ((time - from) / (to - from)) * 100);
  const point = (time: number, percent: number): string => `${x(time)},${100 - percent}`;
  const read = chart.readings.map((it) => point(Date.parse(it.at), it.used_percent));
  // A period begins at nothing.
  const line = [...(limit.period_start ? [point(from, 0)] : []), ...read, point(now, used)];
  const projections = projectionsOf(limit).flatMap(
    ({ pace, points_per_hour: rate, runs_out_at: end }) => {
      if (rate === null || used >= 100) return [];
      const last = end ? point(Date.parse(end), 100) : point(to, used + (rate * (to - now)) / HOUR);
      return <polyline class={pace} points={`${point(now, used)} ${last}`} />;
    },
  );
  return (
    <figure dir="ltr" role="img" aria-label={t('usage-chart')}>
      <span class="top">{t('percent', { percent: 100 })}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="grid" d="M0,0H100M0,50H100M0,100H100" />
        <polygon class="area" points={['0,100', ...line, point(now, 0)].join(' ')} />
        <polyline class="read" points={line.join(' ')} />
        {projections}
      </svg>
      <span>{chart.from_label}</span>
      <span class="end">{chart.to_label}</span>
    </figure>
  );
}

export function Swatch({ pace }: { pace: Pace }): JSX.Element {
  return (
    <svg class="swatch" viewBox="0 0 20 10" aria-hidden="true">
      <polyline class={pace} points="0,5 20,5" />
    </svg>
  );
}
