// The playground, used as a contributor would.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { chromium } from '@playwright/test';
import { expect, kill, test } from '../rig';
import { Editor } from '../rig/editor';
import { family } from '../rig/machine';
import { programs } from '../rig/programs';

test.skip(({ server }) => server?.name !== '4.114');

/** What it prints until it is ready. */
async function readGreeting(output: Readable): Promise<string> {
  let greeting = '';
  for await (const line of createInterface(output)) {
    greeting += `${line}\n`;
    if (line.includes('Ctrl+C')) return greeting;
  }
  throw new Error(`The playground has ended after printing: ${greeting}`);
}

function isRunning(pid: number): boolean {
  try {
    return !fs.readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

test('a prompt scripts the model, and Ctrl+C leaves nothing behind', async ({ machine, model }) => {
  const env = { HOME: machine.home, TMPDIR: machine.home, PATH: '/usr/bin:/bin' };
  const playground = spawn(process.execPath, [path.join(import.meta.dirname, 'start.js')], {
    env: { ...env, BELLBOARD_E2E: JSON.stringify(programs) },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const exit = once(playground, 'exit');
  const pid = playground.pid ?? NaN;
  let home: string;
  let pids: number[];
  try {
    const greeting = await readGreeting(playground.stdout);
    const field = (name: string) => new RegExp(`${name}: +(.*)`).exec(greeting)?.[1] ?? '';
    home = field('Home');
    expect(field('Address')).toMatch(/^http:\/\/127\.0\.0\.1:\d+\//);
    const browser = await chromium.launchPersistentContext('', {
      executablePath: programs.chromium,
      args: ['--disable-gpu', '--disable-quic'],
      env,
    });
    try {
      const page = await browser.newPage();
      await page.goto(field('Address'));
      await page.getByPlaceholder('PASSWORD').fill(field('Password'));
      await page.keyboard.press('Enter');
      const editor = new Editor(page, model);
      await expect(editor.tag).toContainText('app', { timeout: 90_000 });
      await editor.newClaude();
      await editor.enter('Tidy up mock: wait 1 then run touch a then say All is tidy');
      await editor.loneTerminalShows('needs_you');
      await expect(editor.pin).toContainText('Tidy up');
      await editor.answer('Enter');
      await expect(editor.screen).toContainText('● All is tidy');
      expect(fs.existsSync(path.join(home, 'app/a'))).toBe(true);

      await editor.newTerminal();
      await editor.enter('bellboard prs');
      await expect(editor.screen).toContainText('Accept trailing commas');
      await editor.enter('clear; bellboard engine status --json > ~/engine.json');
      const engine = () => fs.readFileSync(path.join(home, 'engine.json'), 'utf8');
      await expect(() => {
        expect(engine()).toContain('pid');
      }).toPass();
      pids = [...family(pid), (JSON.parse(engine()) as { pid: number }).pid];
    } finally {
      await browser.close();
    }
  } finally {
    // As a terminal does it, to the whole group.
    kill(-pid, 'SIGINT');
    await exit;
  }
  expect(playground.exitCode).toBe(0);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  expect(fs.existsSync(home)).toBe(false);
});
