// How soon the reader opens, and how soon an answer reaches the real agents.

import fs from 'node:fs';
import { expect, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { codexCommand, DONE } from '../rig/replies';
import { percentile, report } from './figures';

const ROUNDS = 11;

test.skip(({ server }) => server?.name !== '4.114');

/** Runs in a page. Pages share the machine's clock. */
function timeOfNextKey(): Promise<number> {
  return new Promise((resolve) => {
    const onKey = () => {
      resolve(Date.now());
    };
    window.addEventListener('keydown', onKey, { once: true, capture: true });
  });
}

/** Runs in the reader: when the frame that has the text has been painted. */
async function timeOfText(text: string): Promise<number> {
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector('.request')?.textContent.includes(text)) await frame();
  await frame();
  return Date.now();
}

function reportTimes(measure: string, times: number[], target: number): void {
  const median = percentile(times, 50);
  const result = `median ${median} ms, longest ${percentile(times, 100)} ms`;
  report(measure, result, `a median of ${target} ms`, median <= target);
}

test('the reader, on a transcript of 160 MB', async ({ editor, machine }) => {
  new StandIn(machine, { name: 'Large', minutesAgo: 9 }).growBy(160_000_000).ask('make large');
  new StandIn(machine, { name: 'Small' }).ask('make small');
  await expect
    .poll(async () => (await machine.session('Large'))?.lines_added, { timeout: 120_000 })
    .toBe(0);
  const panel = await editor.showPanel();
  const { keyboard } = editor.page;
  await keyboard.press('End');
  await keyboard.press('Space');
  const reader = await editor.frameWith('#reader main');
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await expect(reader.locator('.request')).toContainText('make small');
    const pressed = panel.body.evaluate(timeOfNextKey);
    const shown = reader.evaluate(timeOfText, 'make large');
    await editor.page.waitForTimeout(500);
    await keyboard.press('Home');
    times.push((await shown) - (await pressed));
    await keyboard.press('End');
  }
  reportTimes('The reader shows a request of a 160 MB transcript', times, 150);

  await keyboard.press('Home');
  const openings: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await editor.command('View: Close All Editors');
    await editor.showPanel();
    await expect(panel.list).toBeFocused();
    const pressed = panel.body.evaluate(timeOfNextKey);
    await editor.page.waitForTimeout(500);
    await keyboard.press('Space');
    const opened = await editor.frameWith('#reader');
    openings.push((await opened.evaluate(timeOfText, 'make large')) - (await pressed));
  }
  reportTimes('The same, when its tab has to be opened first', openings, 150);
});

for (const [agent, start, call] of [
  ['Claude Code', 'newClaude', (command: string) => ({ tool: 'Bash', input: { command } })],
  ['Codex', 'newCodex', codexCommand],
] as const) {
  test(`an answer to ${agent}`, async ({ editor, machine }) => {
    await machine.run(programs.bellboard, 'setup', 'answers', '--yes');
    await editor[start]();
    const names = Array.from({ length: ROUNDS }, (_, round) => `round-${round}.txt`);
    await editor.prompt('Make files', ...names.map((name) => call(`touch ${name}`)), DONE);
    const panel = await editor.showPanel();
    await editor.page.keyboard.press('Space');
    const reader = await editor.frameWith('#reader main');
    const times: number[] = [];
    for (const name of names) {
      await expect(reader.locator('.request')).toContainText(name);
      await expect(reader.getByRole('button', { name: /Allow/ })).toBeEnabled();
      const pressed = panel.body.evaluate(timeOfNextKey);
      await editor.page.waitForTimeout(1000);
      await editor.page.keyboard.press('Control+Enter');
      await expect.poll(() => machine.read(`app/${name}`)).toBe('');
      times.push(Math.round(fs.statSync(`${machine.project}/${name}`).mtimeMs) - (await pressed));
    }
    reportTimes(`The key that allows, until ${agent} has run the command`, times, 300);
  });
}
