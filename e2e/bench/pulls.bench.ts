// The Pull Requests view's figures of docs/performance.md.

import { setTimeout as sleep } from 'node:timers/promises';
import { BareWindow, expect, test } from '../rig';
import type { GitHub } from '../rig/github';
import { percentile, report, timeDraws } from './figures';

const PULLS = 300;
const DRAWS = 21;
const WINDOWS = 12;
/** The first fetch, and the one after two minutes. */
const WATCH_MS = 135_000;

test.skip(({ server }) => server?.name !== '4.114');

async function fill(github: GitHub): Promise<void> {
  await github.clone('acme/app', 'app');
  for (let number = 1; number <= PULLS; number++) {
    const checks: [string, string][] = [['test', number % 10 ? 'SUCCESS' : 'FAILURE']];
    github.open(`acme/lib-${number % 10}`, number, `Change number ${number}`, {
      checks,
      behind: number % 3,
    });
  }
}

test('drawing the view', async ({ github, machine, openWindow }) => {
  await fill(github);
  const view = await (await openWindow(machine.project)).showPulls();
  await expect(view.footer).toContainText('Updated');
  const listing = await github.listing();
  const folds = Object.fromEntries(listing.groups.map((it) => [it.repository ?? '', false]));
  const picture = { kind: 'picture', presence: 'ready', listing, now: Date.now(), folds };
  await sleep(5000);
  const times = await view.frame.evaluate(timeDraws, [picture, DRAWS] as [object, number]);
  const median = percentile(times, 50);
  const worst = percentile(times, 100);
  const result = `median ${median.toFixed(0)} ms, longest ${worst.toFixed(0)} ms`;
  report(`Drawing ${PULLS} pull requests, all unfolded`, result, '100 ms', worst <= 100);
});

test('requests of many windows', async ({ github, machine }) => {
  test.setTimeout(3 * WATCH_MS);
  await fill(github);
  for (let at = 0; at < WINDOWS; at++)
    await github.clone('acme/app', `clone-${at}`, `git switch -qc topic-${at}`);
  const windows = [];
  for (let at = 0; at < WINDOWS; at++)
    windows.push(await BareWindow.open(machine, `${machine.home}/clone-${at}`));
  const watch = async (showing: BareWindow[]) => {
    const before = github.requests.length;
    const end = sleep(WATCH_MS);
    for (const window of showing) await window.show();
    await end;
    for (const window of showing) await window.hide();
    return github.requests.length - before;
  };
  const one = await watch(windows.slice(0, 1));
  await sleep(31_000);
  const all = await watch(windows);
  const measure = `Requests in 135 s with the view shown in ${WINDOWS} windows`;
  report(measure, `${all}; ${one} for one window`, 'no more than one', all <= one && one > 0);
});
