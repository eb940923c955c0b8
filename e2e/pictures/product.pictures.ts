// The screenshots of the READMEs and the walkthrough: a dozen sessions at the default width, of which
// six are the real agent in two real windows.

import path from 'node:path';
import { busyDay } from '../pulls/scenes';
import { expect, Gate, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, QUESTION } from '../rig/replies';

const file = (name: string) =>
  path.join(import.meta.dirname, '../../editors/vscode/media', `${name}.png`);

/** A first reply gives a row its model and its context, and the second never ends. */
const working = (tokens: number) => [
  { tool: 'Bash', input: { command: 'ls' }, tokens },
  { ...DONE, gate: new Gate() },
];

test.use({ settings: { 'workbench.colorTheme': 'Default Dark Modern' }, changesSettings: true });

test.beforeEach(({ machine }) => {
  machine.remember('billing', 'web', 'web2', 'handbook');
});

test('pictures', async ({ editor, machine, openWindow }) => {
  await machine.run(programs.bellboard, 'setup', 'answers', '--yes');
  await machine.clone('app', 'git switch -c fix-login; touch login.ts');
  await machine.clone(
    'shop',
    'git switch -c checkout; git commit --allow-empty -m Style; git push -u origin HEAD',
  );
  // Two cores cannot run twelve real agents.
  const standIn = (name: string, project: string, percent: number) =>
    new StandIn(machine, { name, project, percent, minutesAgo: 9 });
  standIn('Blog redesign', 'web', 15).fail();
  standIn('Rate limit the export', 'billing', 78).finish(
    'idle',
    'It is in place.\n\nShould I migrate the old table?',
  );
  standIn('Bump the version', 'web', 8).interrupt();
  standIn('Proofread chapter two', 'handbook', 12).interrupt();
  standIn('Upgrade the test runner', 'billing', 41).interrupt();
  standIn('Trim the font files', 'web', 22).interrupt();
  const other = await openWindow(machine.otherProject);
  await other.newClaude('claude --model sonnet');
  await other.prompt('Choose a queue library', { ...QUESTION, tokens: 61_000 });
  await other.newClaude();
  await other.prompt('Restyle the checkout', ...working(92_000));

  const { page, panel } = editor;
  await page.bringToFront();
  const migrate = { tool: 'Bash', input: { command: 'npm run migrate && git push --force' } };
  for (const [prompt, ...replies] of [
    ['Write the release notes', { say: 'The notes are in CHANGELOG.md.', tokens: 33_000 }],
    ['Split the importer', ...working(338_000)],
    ['Explain the retry loop', { say: 'It backs off up to a minute.', tokens: 24_000 }],
    ['Fix the login redirect', { ...migrate, tokens: 228_000 }],
  ] as const) {
    // A large first request would widen the default window.
    await editor.newClaude('claude --autocompact 400k');
    await editor.prompt(prompt, ...replies);
  }
  await editor.shows('unseen', 'working', 'unseen', 'needs_you');
  await editor.showPanel();
  await panel.choose('Explain the retry loop', 'Mark as Seen');
  await page.setViewportSize({ width: 1200, height: 700 });
  await editor.command('View: Toggle Maximized Panel');
  await page.locator('.integrated-terminal .monaco-sash.vertical:not(.disabled)').last().hover();
  await page.mouse.down();
  await page.mouse.move(965, 400, { steps: 4 });
  await page.mouse.up();
  await editor.select(3);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: file('overview') });
  await page.screenshot({ path: file('marks'), clip: { x: 352, y: 35, width: 848, height: 545 } });

  await panel.row('Fix the login redirect').hover();
  await expect(panel.peek).toBeVisible();
  await page.screenshot({ path: file('panel'), clip: { x: 0, y: 35, width: 348, height: 625 } });
  await page.mouse.move(700, 590);

  await editor.command('Bellboard: Switch Session…');
  await expect(editor.quickPick.nth(5)).toBeVisible();
  await page.mouse.move(700, 590);
  await page.locator('.quick-input-widget').screenshot({ path: file('switch') });
  await page.keyboard.press('Escape');

  await editor.newTerminal();
  await page.keyboard.type('bellboard\n');
  await expect(editor.screen).toContainText('2 need you');
  await page.mouse.move(1100, 700);
  await expect(page.locator('.workbench-hover')).toBeHidden();
  await page
    .locator('.terminal-wrapper.active .xterm-screen')
    .last()
    .screenshot({ path: file('dashboard') });

  await editor.command('View: Toggle Panel Visibility');
  await editor.showPanel();
  await panel.row('Fix the login redirect').locator('.headline').click();
  const reader = await editor.frameWith('#reader main');
  await expect(reader.getByRole('button', { name: /Allow/ })).toBeEnabled();
  await page.mouse.move(700, 590);
  await page.screenshot({ path: file('reader') });

  await panel.resize(380);
  const projects = await editor.showProjects();
  await expect(projects.row('shop')).toContainText('Not merged');
  await page.mouse.move(200, 500);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: file('projects'), clip: { x: 0, y: 35, width: 432, height: 350 } });
});

test('pull requests', async ({ github, machine, openWindow }) => {
  await busyDay(github);
  machine.remember('shop');
  new StandIn(machine, { name: 'Limit login attempts' });
  const editor = await openWindow(machine.project);
  const { page } = editor;
  const view = await editor.showPulls();
  await expect(view.footer).toContainText('Updated');
  await page.setViewportSize({ width: 1200, height: 520 });
  await editor.panel.resize(380, view.tree);
  await editor.command('View: Focus Active Editor Group');
  await page.mouse.move(700, 300);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: file('pulls'), clip: { x: 0, y: 35, width: 432, height: 460 } });
});

test('heat', async ({ editor, machine }) => {
  const { page } = editor;
  await page.setViewportSize({ width: 900, height: 480 });
  new StandIn(machine, { name: 'Rate limit the export', percent: 66 });
  await editor.showPanel();
  await page.getByRole('button', { name: 'Preview' }).click();
  await editor.pick('Tint each window');
  await expect.poll(() => machine.read('app/.vscode/settings.json')).toContain('Bellboard');
  await page.mouse.move(700, 300);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: file('heat') });
});
