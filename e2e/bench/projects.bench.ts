// The Projects view's figures of docs/performance.md.

import { expect, StandIn, test } from '../rig';
import { percentile, report, timeDraws } from './figures';

const PROJECTS = 500;
const DRAWS = 21;
/** More than three of the periods at which git runs. */
const WATCH_MS = 65_000;

test.skip(({ server }) => server?.name !== '4.114');

test('drawing the view', async ({ machine, openWindow }) => {
  machine.remember(
    ...Array.from({ length: PROJECTS - 1 }, (_, at) => `project-${at.toString(26)}`),
  );
  const view = await (await openWindow(machine.project)).showProjects();
  await expect(view.frame.locator('#closed')).toHaveText(`Recent ${PROJECTS - 1}`);
  const listing = { sort: 'opened', projects: await machine.projects() };
  const picture = { kind: 'picture', presence: 'ready', listing, now: Date.now(), folded: [] };
  await view.frame.page().waitForTimeout(5000);
  const times = await view.frame.evaluate(timeDraws, [picture, DRAWS] as [object, number]);
  const median = percentile(times, 50);
  const worst = percentile(times, 100);
  const result = `median ${median.toFixed(0)} ms, longest ${worst.toFixed(0)} ms`;
  report(`Drawing the Projects view with ${PROJECTS} projects`, result, '100 ms', worst <= 100);
});

test('a hidden view', async ({ machine, openWindow }) => {
  await machine.clone('app');
  machine.install('git', '#!/bin/sh\necho >> "$HOME/runs"\nexec /usr/bin/git "$@"\n');
  const runs = () => machine.read('runs')?.length ?? 0;
  new StandIn(machine, { name: 'Any' });
  const editor = await openWindow(machine.project);
  const view = await editor.showProjects();
  await expect(view.row('app')).toContainText('Clean');
  const watch = async () => {
    await editor.page.waitForTimeout(2000);
    const before = runs();
    await editor.page.waitForTimeout(WATCH_MS);
    return runs() - before;
  };
  const shown = await watch();
  await editor.command('View: Show Explorer');
  const hidden = await watch();
  const result = `${hidden}; ${shown} while it is shown`;
  report('git processes in 65 s with the view hidden', result, '0', hidden === 0 && shown > 0);
});
