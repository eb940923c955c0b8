// The page of Tokens and Cost.

import './tokens.css';
import { type JSX, render } from 'preact';
import type { TokenReport } from '../../generated/protocol';
import { t } from '../../text';
import { GROUPINGS, PERIODS, type TokensPicture } from '../../tokens/messages';
import { request } from '../to-extension';
import { DayChart } from './day-chart';
import { Table } from './table';

function Tokens({ choice, result, live }: TokensPicture): JSX.Element {
  return (
    <main>
      <h1>{t('tokens-title')}</h1>
      <p class="choices">
        <label>
          {t('tokens-by')}
          <select
            value={choice.by}
            onChange={({ currentTarget }) => {
              const by = GROUPINGS[currentTarget.selectedIndex] ?? choice.by;
              request({ kind: 'count', choice: { ...choice, by } });
            }}
          >
            {GROUPINGS.map((by) => (
              <option value={by}>{t(`tokens-by-${by}`)}</option>
            ))}
          </select>
        </label>
        <label>
          {t('tokens-since')}
          <select
            value={choice.period}
            onChange={({ currentTarget }) => {
              const period = PERIODS[currentTarget.selectedIndex] ?? choice.period;
              request({ kind: 'count', choice: { ...choice, period } });
            }}
          >
            {PERIODS.map((period) => (
              <option value={period}>{t(`tokens-since-${period}`)}</option>
            ))}
          </select>
        </label>
      </p>
      {result.kind === 'reading' && <Reading percent={result.percent} />}
      {result.kind === 'failed' && <p role="status">{result.cause}</p>}
      {result.kind === 'report' && <Report report={result.report} live={live} />}
    </main>
  );
}

function Reading({ percent }: { percent: number }): JSX.Element {
  return (
    <p role="status">
      {t('history-progress', { percent: t('percent', { percent }) })}{' '}
      <button
        onClick={() => {
          request({ kind: 'cancel' });
        }}
      >
        {t('tokens-cancel')}
      </button>
    </p>
  );
}

function Report({ report, live }: { report: TokenReport; live: string[] }): JSX.Element {
  const models = report.unpriced_models.join(t('list-separator'));
  return (
    <>
      {report.skipped.map((file) => (
        <p class="skipped">{t('history-skipped', { ...file })}</p>
      ))}
      {report.rows.length === 0 && <p role="status">{t('tokens-none')}</p>}
      {report.by === 'day' && report.rows.length > 1 && <DayChart report={report} />}
      {report.rows.length > 0 && <Table report={report} live={live} />}
      <p class="faint">
        {report.cost_note} {models && t('tokens-unpriced', { models })}
      </p>
    </>
  );
}

const root = document.getElementById('tokens') ?? document.body;

window.addEventListener('message', ({ data }: MessageEvent<TokensPicture>) => {
  render(<Tokens {...data} />, root);
});
request({ kind: 'picture' });
