// A column for each day, with gaps for the days on which nothing was used.

import type { JSX } from 'preact';
import type { TokenReport } from '../../generated/protocol';
import { t } from '../../text';
import { dotted } from '../../words';
import { barLengths, costText } from './figures';

const DAY = 86_400_000;

export function DayChart({ report }: { report: TokenReport }): JSX.Element {
  const { rows } = report;
  const first = rows[0]?.key ?? '';
  const last = rows.at(-1)?.key ?? '';
  const column = (day: string): number => (Date.parse(day) - Date.parse(first)) / DAY;
  const heights = barLengths(report);
  const highest = rows[heights.indexOf(100)];
  return (
    <figure dir="ltr" role="img" aria-label={t('tokens-chart')}>
      <span class="top">{highest && costText(highest)}</span>
      <svg viewBox={`0 0 ${column(last) + 1} 100`} preserveAspectRatio="none">
        {rows.map((row, at) => (
          <rect
            x={column(row.key) + 0.1}
            width={0.8}
            y={100 - (heights[at] ?? 0)}
            height={heights[at]}
          >
            <title>{dotted(row.key, costText(row))}</title>
          </rect>
        ))}
      </svg>
      <span>{first}</span>
      <span class="end">{last}</span>
    </figure>
  );
}
