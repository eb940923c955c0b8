// The extension's figures of docs/performance.md.

import fs from 'node:fs';
import path from 'node:path';
import { expect, StandIn, test } from '../rig';
import { percentile, report } from './figures';

const SESSIONS = 200;
const UPDATES = 100;
const ACTIVATIONS = 7;

/**
 * Runs in the page, and notes how long its thread is busy with each update: from the message's
 * arrival until the page has handled it, and then the whole next frame, with layout and paint.
 */
function timeUpdates(): number[] {
  const times: number[] = [];
  const onMessage = (event: MessageEvent) => {
    const handling = performance.now() - event.timeStamp;
    requestAnimationFrame(() => {
      const start = performance.now();
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = () => times.push(handling + performance.now() - start);
      afterFrame.port2.postMessage(null);
    });
  };
  // It was added after the page's own listener, so it runs after it.
  window.addEventListener('message', onMessage);
  return times;
}

// These figures are for one version of the editor.
test.skip(({ server }) => server?.name !== '4.114');

test('an update of the view', async ({ editor, machine }) => {
  const prompt = 'Make the tests pass, and explain each change. '.repeat(20);
  const agents = Array.from({ length: SESSIONS }, (_, at) => {
    const agent = new StandIn(machine, { name: `Session ${1000 + at} with a long name`, prompt });
    return at % 10 === 0 ? agent.ask('make') : at % 4 === 0 ? agent : agent.finish();
  });
  const panel = await editor.showPanel();
  await expect(panel.frame.getByRole('option')).toHaveCount(SESSIONS);
  await expect(panel.list).toBeFocused();
  for (let page = 0; page < 2; page++) await editor.page.keyboard.press('PageDown');
  await expect(panel.peek).toBeVisible();
  const view = async () => ({
    row: await panel.list.getAttribute('aria-activedescendant'),
    top: Math.round((await panel.list.locator('.current').boundingBox())?.y ?? NaN),
    peek: await panel.peek.locator('.title').innerText(),
  });
  const before = await view();

  const times = await panel.body.evaluateHandle(timeUpdates);
  for (let update = 0; update < UPDATES; update++) {
    // A row from below the part that is in view moves to above it, and back.
    const agent = agents[SESSIONS - 1 - 2 * Math.floor(update / 4)];
    if (update % 2 === 0) agent?.ask('make');
    else agent?.work();
    await editor.page.waitForTimeout(300);
  }
  const all = await times.jsonValue();
  expect(all.length).toBeGreaterThanOrEqual(UPDATES);
  await expect(panel.list).toBeFocused();
  expect(await view()).toEqual(before);
  const median = percentile(all, 50);
  const worst = percentile(all, 99);
  const within = Math.floor((all.filter((time) => time <= 16).length * 100) / all.length);
  const result = `median ${median.toFixed(1)} ms, 99th percentile ${worst.toFixed(1)} ms; ${within}% within 16 ms`;
  report(`An update of the view with ${SESSIONS} sessions`, result, 'median 16 ms', median <= 16);
});

/**
 * Stands in for the bundle, and times its loading and `activate`. The editor's own figure has an
 * `await` in it, during which other extensions load.
 */
const STOPWATCH = `
  const start = performance.now();
  const real = require('./real.js');
  const loading = performance.now() - start;
  exports.activate = (context) => {
    const start = performance.now();
    real.activate(context);
    require('fs').appendFileSync(__dirname + '/times', loading + performance.now() - start + '\\n');
  };`;

test('activation', async ({ editor, machine }) => {
  const dist = path.join(machine.installedExtension(), 'dist');
  fs.renameSync(path.join(dist, 'extension.js'), path.join(dist, 'real.js'));
  fs.writeFileSync(path.join(dist, 'extension.js'), STOPWATCH);
  new StandIn(machine, { name: 'Any' });
  for (let round = 0; round < ACTIVATIONS; round++) {
    await editor.reload();
    await expect(editor.statusBar).toBeVisible();
  }
  const times = fs.readFileSync(path.join(dist, 'times'), 'utf8').trim().split('\n').map(Number);
  expect(times).toHaveLength(ACTIVATIONS);
  const median = percentile(times, 50);
  const worst = percentile(times, 100);
  const result = `median ${median.toFixed(0)} ms, longest ${worst.toFixed(0)} ms`;
  report("The extension's activation", result, 'median 50 ms', median <= 50);
});
