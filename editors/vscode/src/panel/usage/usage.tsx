// The chosen limit of every account, side by side.

import type { JSX } from 'preact';
import type { AccountReport, LimitReport, UsageReport } from '../../generated/protocol';
import { t } from '../../text';
import type { UsagePicture } from '../../usage/messages';
import { dotted } from '../../words';
import { request } from '../to-extension';
import { Chart, Swatch } from './chart';

export function Usage({ picture }: { picture: UsagePicture }): JSX.Element {
  const { report, presence, warnings } = picture;
  if (!report)
    return (
      <p role="status">{t(presence === 'connecting' ? 'usage-connecting' : 'status-bar-away')}</p>
    );
  if (report.accounts.length === 0) return <Empty />;
  if (warnings.length === 0) {
    return (
      <>
        <Choice report={report} />
        <div class="accounts">
          {report.accounts.map((account) => (
            <Account account={account} window={report.chosen} now={report.at} />
          ))}
        </div>
      </>
    );
  }
  return (
    <div class="accounts warnings">
      {warnings.flatMap(({ agent, account: folder, window, threshold }) =>
        report.accounts
          .filter((it) => it.agent === agent && it.account === folder)
          .map((account) => (
            <Account account={account} window={window} now={report.at} threshold={threshold} />
          )),
      )}
    </div>
  );
}

function Empty(): JSX.Element {
  return (
    <div role="status">
      <p>{t('usage-none')}</p>
      <p>{t('usage-none-hint')}</p>
      <button
        onClick={() => {
          request({ kind: 'setUp' });
        }}
      >
        {t('command-setUp')}
      </button>
    </div>
  );
}

function Choice({ report }: { report: UsageReport }): JSX.Element {
  const limits = report.accounts.flatMap((account) => account.limits);
  const labels = new Map(limits.map(({ window, label }) => [window, label]));
  if (!labels.has(report.chosen)) labels.set(report.chosen, report.chosen_label);
  return (
    <select
      aria-label={t('usage-choose')}
      title={t('usage-choose-hint')}
      value={report.chosen}
      onChange={({ currentTarget }) => {
        request({ kind: 'choose', window: currentTarget.value });
      }}
    >
      {[...labels].map(([window, label]) => (
        <option value={window}>{label}</option>
      ))}
    </select>
  );
}

interface Props {
  account: AccountReport;
  window: string;
  now: string;
  threshold?: number;
}

function Account({ account, window, now, threshold }: Props): JSX.Element {
  const limit = account.limits.find((it) => it.window === window);
  const name = dotted(t(`agent-${account.agent}`), account.label);
  return (
    <section aria-label={name}>
      {threshold && limit && (
        <h1>{t('usage-warning-title', { limit: limit.label, percent: threshold })}</h1>
      )}
      <h2 title={account.account}>
        <bdi>{name}</bdi>
      </h2>
      {limit ? <Figures limit={limit} now={now} /> : <p class="faint">{t('usage-lacks-limit')}</p>}
    </section>
  );
}

function Figures({ limit, now }: { limit: LimitReport; now: string }): JSX.Element {
  return (
    <>
      <p>{limit.says}</p>
      <Chart limit={limit} now={Date.parse(now)} />
      <dl>
        {limit.forecasts.map(({ pace, outlook, says }) => (
          <>
            <dt>
              <Swatch pace={pace} />
              {t(`pace-${pace}`)}
            </dt>
            <dd class={outlook}>{says}</dd>
          </>
        ))}
      </dl>
      {limit.advice && <p class="faint">{limit.advice}</p>}
    </>
  );
}
