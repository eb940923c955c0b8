// Every limit of every account, or those that a warning is about.

import type { JSX } from 'preact';
import type { AccountReport } from '../../generated/protocol';
import { t } from '../../text';
import type { UsagePicture } from '../../usage/messages';
import { dotted } from '../../words';
import { request } from '../to-extension';
import { Answer, Details } from './limit';
import { Shares } from './shares';

export function Usage({ picture }: { picture: UsagePicture }): JSX.Element {
  const { report, presence, warnings, live } = picture;
  if (!report)
    return (
      <p role="status">{t(presence === 'connecting' ? 'usage-connecting' : 'status-bar-away')}</p>
    );
  if (report.accounts.length === 0) return <Empty />;
  const now = Date.parse(report.at);
  const warned = warnings.flatMap(({ agent, account: folder, window, threshold }) => {
    const account = report.accounts.find((it) => it.agent === agent && it.account === folder);
    const limit = account?.limits.find((it) => it.window === window);
    if (!account || !limit) return [];
    return (
      <section aria-label={nameOf(account)}>
        <h1>{t('usage-warning-title', { limit: limit.label, percent: threshold })}</h1>
        <Heading account={account} />
        <Answer limit={limit} />
        <Shares shares={account.last_hour} live={live} />
        <Details limit={limit} now={now} />
      </section>
    );
  });
  return (
    <div class={warnings.length > 0 ? 'accounts warnings' : 'accounts'}>
      {warned}
      {warnings.length === 0 &&
        report.accounts.map((account) => (
          <Account key={account.account} account={account} live={live} now={now} />
        ))}
      {report.skipped.map((file) => (
        <p class="faint">{t('history-skipped', { ...file })}</p>
      ))}
    </div>
  );
}

function Empty(): JSX.Element {
  return (
    <div role="status">
      <p>{t('usage-none')}</p>
      <p>{t('usage-none-hint')}</p>
      <button
        class="primary"
        onClick={() => {
          request({ kind: 'setUp' });
        }}
      >
        {t('command-setUp')}
      </button>
    </div>
  );
}

function nameOf({ agent, label }: AccountReport): string {
  return dotted(t(`agent-${agent}`), label !== agent && label);
}

function Heading({ account }: { account: AccountReport }): JSX.Element {
  return (
    <h2 title={account.account}>
      <bdi>{nameOf(account)}</bdi>
    </h2>
  );
}

function Account(props: { account: AccountReport; live: string[]; now: number }): JSX.Element {
  const { account, live, now } = props;
  const advice = account.limits.find((limit) => limit.advice)?.advice;
  return (
    <section aria-label={nameOf(account)}>
      <Heading account={account} />
      {account.limits.map((limit) => (
        <Answer limit={limit} />
      ))}
      {advice && <p class="faint">{advice}</p>}
      <Shares shares={account.last_hour} live={live} />
      <details>
        <summary>{t('usage-details')}</summary>
        {account.limits.map((limit) => (
          <>
            <h3>{limit.label}</h3>
            <Details limit={limit} now={now} />
          </>
        ))}
      </details>
    </section>
  );
}
