// A pull request's details, or what a heading's counts mean, floating beside its line.

import { Fragment, type JSX } from 'preact';
import type { PullRow } from '../../generated/protocol';
import { t } from '../../text';
import { age, dotted } from '../../words';
import { useNow } from '../clock';
import { Floating } from '../floating';
import { Icon } from '../icon';
import type { PeekControls } from '../peek-timing';
import { countsOf, totalOf } from './heading';
import { BASE, CHECKS, MERGING, OPINION, REVIEW } from './icons';
import type { HeadingLine, Line } from './layout';
import { Fixing, Part, StateIcon } from './row';

const MOST_NAMES = 8;

export function PullPeek({ line, controls }: { line: Line; controls: PeekControls }): JSX.Element {
  return (
    <Floating row={line.id} controls={controls}>
      {line.kind === 'pull' ? <Details pull={line.pull} /> : <Counts line={line} />}
    </Floating>
  );
}

function Counts({ line }: { line: HeadingLine }): JSX.Element {
  return (
    <>
      <bdi class="title">
        {dotted(line.repository.name, line.kind === 'others' && t('pulls-others'))}
      </bdi>
      <p class="faint">{t('pulls-count', { count: totalOf(line) })}</p>
      {countsOf(line).map(({ icon, tone, label, meaning }) => (
        <div class="details">
          <p class={`facet ${tone}`}>
            <Icon name={icon} kind="small" />
            {label}
          </p>
          <bdi class="faint">{meaning}</bdi>
        </div>
      ))}
    </>
  );
}

function Names({ of, count = of.length }: { of: JSX.Element[]; count?: number }): JSX.Element {
  const more = count - Math.min(of.length, MOST_NAMES);
  return (
    <>
      {of.slice(0, MOST_NAMES).map((it) => (
        <bdi>{it}</bdi>
      ))}
      {of.length > 0 && more > 0 && <bdi class="faint">{t('pull-more', { count: more })}</bdi>}
    </>
  );
}

function Details({ pull }: { pull: PullRow }): JSX.Element {
  const { checks, review, base, merging, check_counts: counts, behind, agent, fix } = pull;
  const updated = age(useNow(pull.updated_at) - Date.parse(pull.updated_at));
  const reviewers = pull.reviewers.map(({ name, state }) => (
    <>
      <Icon name={OPINION[state]} kind="small" />{' '}
      {t(`opinion-${state}`, { name: name ?? t('opinion-unnamed') })}
    </>
  ));
  return (
    <>
      <bdi class="title">{pull.title}</bdi>
      <p class="faint">
        {dotted(
          `${pull.repository}#${pull.number}`,
          pull.draft && t('pull-draft'),
          t('pull-opened', { author: pull.author ?? t('pull-ghost'), age: updated }),
        )}
      </p>
      <bdi class="faint">{t('pull-branches', { branch: pull.branch, base: pull.base_branch })}</bdi>
      {(pull.asks_for_review || pull.assigned) && (
        <p class="asking">
          {dotted(
            pull.asks_for_review && t('pull-asks-review'),
            pull.assigned && t('pull-assigned'),
          )}
        </p>
      )}
      <div class="details">
        <Part facet={checks} icon={CHECKS[checks.state]} />
        <Names
          of={pull.failing_checks.map(({ name }) => (
            <Fragment>{name}</Fragment>
          ))}
          count={counts.failing}
        />
        {counts.passing + counts.failing + counts.running > 0 && (
          <bdi class="faint">{t('pull-checks', counts)}</bdi>
        )}
      </div>
      <div class="details">
        <Part facet={review} icon={REVIEW[review.state]} />
        <Names of={reviewers} />
        {pull.open_threads > 0 && <bdi>{t('pull-threads', { count: pull.open_threads })}</bdi>}
      </div>
      <div class="details">
        <Part facet={base} icon={BASE[base.state]} />
        {behind ? <bdi>{t('pull-behind', { count: behind, base: pull.base_branch })}</bdi> : null}
        {base.state === 'must_update' && <bdi class="faint">{t('standing-behind-detail')}</bdi>}
        {base.state === 'blocked' && <bdi class="faint">{t('standing-blocked-detail')}</bdi>}
      </div>
      {merging && (
        <div class="details">
          <Part facet={merging} icon={MERGING[merging.state]} />
          <bdi class="faint">{t(`merging-${merging.state}-detail`)}</bdi>
        </div>
      )}
      {pull.checked_out.length > 0 && (
        <div class="details">
          <p>
            <Icon name="folder" kind="small" />
            {t('pull-checked-out')}
          </p>
          <Names
            of={pull.checked_out.map((path) => (
              <Fragment>{path}</Fragment>
            ))}
          />
        </div>
      )}
      {pull.checking_out && <p>{t('pull-checking-out')}</p>}
      {agent && (
        <p class={`state ${agent}`}>
          <StateIcon state={agent} />
          {t('pull-agent', { state: t(`state-${agent}`) })}
        </p>
      )}
      {fix ? (
        <div class="details">
          <Fixing fix={fix} />
          <bdi>{t(`progress-${fix}-detail`)}</bdi>
        </div>
      ) : (
        pull.last_fix && <p>{pull.last_fix}</p>
      )}
    </>
  );
}
