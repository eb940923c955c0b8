// What the Sessions view shows, and the pointer and the keyboard on it.

import { expect, StandIn, test } from '../rig';
import type { Machine } from '../rig/machine';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

async function fleet(machine: Machine) {
  const agent = (name: string, more = {}) => new StandIn(machine, { name, ...more });
  const sonnet = { model: 'claude-sonnet-5-6', effort: 'medium' };
  agent('Upgrade the runner', { percent: 49, prompt: 'Move the tests to the new runner' }).ask(
    'npm test',
  );
  agent('Bump the version', { percent: 50, ...sonnet }).fail();
  agent('Add a changelog', { percent: 79, ...sonnet }).finish();
  agent('Split the importer', { percent: 80, effort: 'max', minutesAgo: 17 });
  agent('Restyle the checkout', sonnet).finish('shell');
  agent('Explain the loop').interrupt();
  agent('Aside', { env: { BELLBOARD_IGNORE: '1' } });
  agent('Nightly chores').ask('make clean');
  await machine.run(programs.bellboard, 'mute', 'Nightly chores');
  return agent('Fix the login').ask('rm -r build');
}

test('headings, rows, the badge and the widths @quick', async ({ editor, machine }) => {
  const last = await fleet(machine);
  const { panel } = editor;
  await expect(panel.badge).toHaveText('2');
  await expect(editor.statusBar).toHaveAccessibleName(
    /2 sessions are working, 2 sessions are muted/,
  );
  await expect(editor.statusBar).toHaveText('2 done · 2 working');
  await editor.statusBar.hover();
  await expect(editor.page.locator('.monaco-hover')).toContainText('2 sessions are muted');

  await editor.showPanel();
  await panel.resize(400);
  await expect(panel.frame.locator('.summary')).toHaveText(
    '2 need you · 2 unseen · 2 working · 1 idle · 2 muted',
  );
  await panel.reads(
    'NEEDS YOU 2',
    /^Upgrade the runner\sOpus 5.6\sHigh\s~49%\sRun npm test\s\d+[sm]$/,
    /^Fix the login/,
    'UNSEEN 2',
    /^Bump the version.*\sAPI Error: 529\s\d+[sm]$/s,
    /^Add a changelog.*Sonnet 5.6\sMedium\s~79%\sIt is done/s,
    'WORKING 2',
    /^Restyle the checkout.*\sDone, but a background command runs\s/s,
    /^Split the importer.*\sNo activity for 1[7-9]m\s/s,
    'IDLE 1',
    /^Explain the loop/,
    'MUTED 2',
    /^Nightly chores/,
    /^Aside/,
  );
  await expect(panel.badge).toHaveText('2');
  const colour = (name: string) => expect(panel.row(name).locator('.percent'));
  await colour('Upgrade the runner').toHaveCSS('color', /115, 201, 145|43, 122, 59/);
  await colour('Bump the version').toHaveCSS('color', /232, 169, 60|163, 95, 0/);
  await colour('Add a changelog').toHaveClass(/medium/);
  await colour('Split the importer').toHaveCSS('color', /244, 112, 103|196, 38, 46/);

  const part = (name: string) => expect(panel.row('Add a changelog').locator(name));
  await part('.effort').toBeInViewport();
  await panel.resize(170);
  await part('.model').not.toBeInViewport({ ratio: 0.1 });
  await expect(panel.row('Add a changelog').locator('.percent')).toBeInViewport({ ratio: 1 });

  last.work();
  await expect(panel.badge).toHaveText('1');
  await machine.run(programs.bellboard, 'mute', 'Upgrade the runner');
  await expect(panel.badge).toBeHidden();
});

for (const theme of ['Default Dark Modern', 'Default Light Modern', 'Default High Contrast']) {
  test.describe(`in ${theme}`, () => {
    test.use({ settings: { 'workbench.colorTheme': theme }, changesSettings: true });

    test('nothing is wider than the view', async ({ editor, machine }) => {
      await editor.newClaude();
      await editor.prompt('Choose a queue library', DONE);
      await fleet(machine);
      const panel = await editor.showPanel();
      for (const width of [400, 170]) {
        await panel.resize(width);
        const shoot = (name: string) =>
          editor.page.screenshot({
            path: test.info().outputPath(`${name}-${width}.png`),
            clip: { x: 0, y: 30, width: width + 56, height: 620 },
          });
        await editor.page.mouse.move(700, 300);
        await expect(panel.peek).toBeHidden();
        await shoot('list');
        await panel.row('Upgrade the runner').hover();
        await expect(panel.peek).toBeInViewport({ ratio: 1 });
        await shoot('peek');
        for (const box of [panel.list, panel.peek]) {
          expect(await box.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
        }
      }
    });
  });
}

test('the peek comes, stays and goes', async ({ editor, machine }) => {
  await fleet(machine);
  const more = Array.from({ length: 40 }, (_, at) => new StandIn(machine, { name: `Task ${at}` }));
  const panel = await editor.showPanel();
  const { mouse, keyboard } = editor.page;
  const hover = async (name: string) => {
    await mouse.move(700, 300);
    await panel.row(name).hover({ position: { x: 8, y: 10 } });
    await expect(panel.peek).toContainText(name);
  };
  await hover('Upgrade the runner');
  await expect(panel.peek).toHaveText(
    /^Upgrade the runner\s+Run npm test\s+Claude Code · Opus 5.6 · High\s+Needs you, for \d+[sm]\s+Last prompt\s+Move the tests to the new runner\s+Context\s+~49% · 196,000 tokens · 95% cached\s+Running for\s+\d+[sm]\s+Lines\s+\+0 −0\s+app · In a terminal outside/,
    { useInnerText: true },
  );
  await expect(panel.peek.locator('progress')).toHaveAttribute('value', '49');

  more[0]?.ask('make');
  await expect(panel.badge).toHaveText('3');
  await editor.page.waitForTimeout(1500);
  await expect(panel.peek).toContainText('Upgrade the runner');
  await mouse.move(700, 300);
  await expect(panel.peek).toBeHidden();

  for (const dismiss of [
    () => keyboard.press('Escape'),
    () => mouse.wheel(0, 5),
    () => panel.list.evaluate((it) => (it.scrollTop += 5)),
  ]) {
    await hover('Fix the login');
    await dismiss();
    await expect(panel.peek).toBeHidden();
  }
  await hover('Upgrade the runner');
  await panel.row('Fix the login').locator('.headline').hover({ timeout: 10_000 });
  await expect(panel.peek).toContainText('Fix the login');
  await hover('Aside');
  await expect(panel.peek).toContainText('Muted for good by BELLBOARD_IGNORE');
  expect(await panel.menuOf('Aside')).toContain('(Unmute)');
});

test('Escape closes the peek without reaching the agent that has the focus', async ({ editor }) => {
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  const panel = await editor.showPanel();
  await panel.row('Make a file').click();
  await expect(editor.keyboard).toBeFocused();
  await editor.page.mouse.move(700, 300);
  await panel.row('Make a file').hover();
  await expect(panel.peek).toBeVisible();
  // The editor learns of the peek a moment after it shows.
  await editor.page.waitForTimeout(1000);
  await editor.page.keyboard.press('Escape');
  await expect(panel.peek).toBeHidden();
  await editor.page.waitForTimeout(2000);
  await expect(panel.badge).toHaveText('1');
  await editor.answer('Escape');
  await expect(panel.badge).toBeHidden();
});

test.describe('with the peek off and other colour bounds', () => {
  const bounds = { 'bellboard.contextAmberPercent': 10, 'bellboard.contextRedPercent': 20 };
  test.use({ settings: { 'bellboard.showPeek': false, ...bounds }, changesSettings: true });

  test('the settings apply, and a command opens them', async ({ editor, machine }) => {
    new StandIn(machine, { name: 'Quiet' });
    const panel = await editor.showPanel();
    await expect(panel.row('Quiet').locator('.percent')).toHaveClass(/high/);
    await panel.row('Quiet').hover();
    await editor.page.waitForTimeout(1500);
    await expect(panel.peek).toBeHidden();
    await editor.command('Bellboard: Open Settings');
    await expect(editor.page.locator('.settings-editor')).toContainText('Show Peek');
  });
});

test('the keyboard alone does it all', async ({ editor, machine }) => {
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  const outside = new StandIn(machine, { name: 'Elsewhere' });
  await editor.shows('unseen', 'needs_you');
  const panel = await editor.showPanel();
  const { keyboard } = editor.page;
  await expect(panel.list).toBeFocused();
  await expect(panel.row('Make a file')).toHaveAttribute('aria-selected', 'true');
  for (const [key, name] of [
    ['End', 'Elsewhere'],
    ['ArrowDown', 'Elsewhere'],
    ['Home', 'Make a file'],
    ['ArrowDown', 'Say hello'],
  ] as const) {
    await keyboard.press(key);
    await panel.pointsAt(name);
  }
  await expect(panel.peek).toContainText('Say hello');
  await keyboard.press('Escape');
  await expect(panel.peek).toBeHidden();
  await keyboard.press('ArrowUp');
  await keyboard.press('ArrowDown');
  await expect(panel.peek).toContainText('Unseen');

  // Rows move under it, and nothing so far has been a look.
  outside.ask('make');
  await expect(panel.badge).toHaveText('2');
  await panel.pointsAt('Say hello');
  await expect(panel.list).toBeFocused();
  await expect(panel.peek).toContainText('Say hello');
  await editor.shows('unseen', 'needs_you');

  await keyboard.press('Shift+F10');
  await panel.pick('Mute');
  await expect(panel.row('Say hello')).toHaveAccessibleName(
    /^Say hello, Muted, Unseen, It is done/,
  );
  await expect(panel.list).toBeFocused();
  await keyboard.press('Enter');
  await expect(editor.screen).toContainText('It is done.');
  await expect(editor.keyboard).toBeFocused();
  await expect(panel.row('Say hello')).toHaveAccessibleName(/Muted, Idle/);
  await expect(panel.row('Say hello')).toHaveAttribute('aria-selected', 'true');
  await editor.select(1);
  await expect(panel.row('Make a file')).toHaveAttribute('aria-selected', 'true');
  await expect(panel.row('Say hello')).toHaveAttribute('aria-selected', 'false');
});

test('hostile text stays text everywhere, and a closed session gives a message', async ({
  editor,
  machine,
}) => {
  const name = '<img src=x onerror=alert(1)> [a](command:x) $(bug)';
  const long = `\x1b[31m\u202eשלום ${'w'.repeat(100_000)}`;
  const hostile = new StandIn(machine, { name, prompt: long, project: '[b](c) $(bug)' }).ask(
    `${name} ${long}`,
  );
  new StandIn(machine, { name: long });
  const panel = await editor.showPanel();
  await expect(panel.row('<img').locator('.name')).toHaveText(name);
  await expect(panel.row('שלום').locator('.name')).toHaveText(/^\[31mשלום w{60,80}…$/);
  await panel.row('<img').hover();
  await expect(panel.peek).toContainText('[31mשלום www');
  await expect(panel.peek).toBeInViewport({ ratio: 1 });
  await expect(panel.body.locator('img, a')).toHaveCount(0);
  await editor.screenshot('hostile');

  await editor.command('Bellboard: Switch Session…');
  await expect(editor.quickPick.first()).toContainText('(bug)');
  await expect(editor.quickPick.locator('.codicon-bug, img')).toHaveCount(0);
  await editor.page.keyboard.press('Enter');
  await expect(editor.toasts).toContainText('outside the editor');
  await expect(editor.toasts.locator('.notification-list-item-message a')).toHaveCount(0);

  await editor.command('Notifications: Clear All Notifications');
  await panel.openMenu('<img');
  hostile.leave();
  await expect(panel.row('<img')).toBeHidden();
  await panel.pick('Copy Last Reply');
  await expect(editor.toasts).toHaveText([/That session has closed\./]);
});
