// The rows, each with a bar, under their total.

import type { JSX } from 'preact';
import type { TokenReport, TokenRow, TokenTotals } from '../../generated/protocol';
import { t } from '../../text';
import { request } from '../to-extension';
import { barLengths, costText } from './figures';

const COUNTS = [
  ['tokens-input', 'input_tokens'],
  ['tokens-output', 'output_tokens'],
  ['tokens-cache-read', 'cache_read_tokens'],
  ['tokens-cache-write', 'cache_write_tokens'],
] as const;

export function Table({ report, live }: { report: TokenReport; live: string[] }): JSX.Element {
  const lengths = barLengths(report);
  const rows = report.rows.map((row, at) => (
    <tr>
      <th scope="row" title={row.key}>
        <Name row={row} isLive={live.includes(row.key)} />
      </th>
      <td class="bar" aria-hidden="true">
        <progress max={100} value={lengths[at]} />
      </td>
      <Figures totals={row} />
    </tr>
  ));
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t(`tokens-by-${report.by}`)}</th>
          <td aria-hidden="true" />
          <th scope="col">{t('tokens-cost')}</th>
          {COUNTS.map(([heading]) => (
            <th scope="col">{t(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="total">
          <th scope="row">{t('tokens-total')}</th>
          <td aria-hidden="true" />
          <Figures totals={report.total} />
        </tr>
        {report.by === 'day' ? rows.reverse() : rows}
      </tbody>
    </table>
  );
}

function Name({ row, isLive }: { row: TokenRow; isLive: boolean }): JSX.Element {
  const name = <bdi>{row.name}</bdi>;
  const goTo = (): void => {
    request({ kind: 'goTo', id: row.key });
  };
  return (
    <>
      {isLive ? <button onClick={goTo}>{name}</button> : name}{' '}
      <bdi class="faint">{row.project}</bdi>
    </>
  );
}

function Figures({ totals }: { totals: TokenTotals }): JSX.Element {
  return (
    <>
      <td>{costText(totals)}</td>
      {COUNTS.map(([, field]) => (
        <td>{t('number', { count: totals[field] })}</td>
      ))}
    </>
  );
}
