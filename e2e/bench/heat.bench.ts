// How soon the window cools, with the real Claude Code.

import { expect, test } from '../rig';
import { DONE } from '../rig/replies';
import { percentile, report } from './figures';

const COMPACTIONS = 5;

/** Runs in the page: the time from the agent's word that it has compacted until the flames are gone. */
async function timeCooling(): Promise<number> {
  let compacted: number | undefined;
  let cooled: number | undefined;
  while (compacted === undefined || cooled === undefined) {
    const screen = document.querySelector('.terminal-wrapper.active .xterm-rows')?.textContent;
    const flame = document.querySelector('[id="bellboard.bellboard.heat"] .codicon-flame');
    if (screen?.includes('Compacted')) compacted ??= performance.now();
    if (!flame) cooled ??= performance.now();
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return cooled - compacted;
}

test('cooling after /compact', async ({ editor, server }) => {
  test.skip(server?.name !== '4.114');
  const times: number[] = [];
  for (let round = 0; round < COMPACTIONS; round++) {
    // A large first request would widen the default window.
    await editor.newClaude('claude --autocompact 400k');
    await editor.prompt(`Read part ${round}`, { ...DONE, tokens: 340_000 });
    await expect(editor.heat).toContainText('COMPACT');
    await expect(editor.screen).toContainText('It is done.');
    const time = editor.page.evaluate(timeCooling);
    await editor.enter('/compact');
    times.push(await time);
  }
  const median = percentile(times, 50);
  const worst = percentile(times, 100);
  const result = `median ${median.toFixed(0)} ms, longest ${worst.toFixed(0)} ms`;
  report('The end of `/compact` to a cold status bar', result, '1 s', worst <= 1000);
});
