// The extension's figures of docs/performance.md.

import { expect, StandIn, test } from '../rig';

const SESSIONS = 200;
const UPDATES = 100;
const ACTIVATIONS = 7;

/** By nearest rank. */
function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

function report(measure: string, result: string, target: string, reached: boolean): void {
  console.log(`| ${measure} | ${result} | ${target} | ${reached ? 'reached' : 'MISSED'} |`);
  expect.soft(reached, measure).toBe(true);
}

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
  const [median, worst] = [percentile(all, 50), percentile(all, 99)];
  const result = `median ${median.toFixed(1)} ms, 99th percentile ${worst.toFixed(1)} ms`;
  report(`An update of the view with ${SESSIONS} sessions`, result, '16 ms', worst <= 16);
});

test('activation', async ({ editor, machine }) => {
  const times: number[] = [];
  for (let round = 0; round < ACTIVATIONS; round++) {
    new StandIn(machine, { name: 'Any' });
    await editor.reload();
    await expect(editor.statusBar).toBeVisible();
    await editor.command('Developer: Show Running Extensions');
    const row = editor.page.locator('.runtime-extensions-editor .extension', {
      hasText: 'Bellboard',
    });
    await expect(row).toContainText(/Activation: \d+ms/);
    times.push(Number(/Activation: (\d+)ms/.exec(await row.innerText())?.[1]));
  }
  const [median, worst] = [percentile(times, 50), percentile(times, 100)];
  report(
    "The extension's activation",
    `median ${median} ms, longest ${worst} ms`,
    '50 ms',
    worst < 50,
  );
});
