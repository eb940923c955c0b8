// The Projects view, with real repositories and real windows.

import fs from 'node:fs';
import path from 'node:path';
import { expect, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test('two windows are listed with their agents and their git states @quick', async ({
  machine,
  openWindow,
}) => {
  await machine.clone('app');
  await machine.clone(
    'shop',
    'git switch -c cart; git commit --allow-empty -m Cart; git push -u origin cart',
  );
  const other = await openWindow(machine.otherProject);
  await expect(other.tag).toHaveText('shop');
  const editor = await openWindow(machine.project);
  const view = await editor.showProjects();
  await view.lists('Open 2', 'app', 'shop');
  await expect(view.row('app')).toHaveAttribute('aria-selected', 'true');
  await expect(view.row('app')).toHaveAccessibleName('app, this window, Clean · main');
  await expect(view.row('shop')).toHaveAccessibleName('shop, Not merged · cart');

  await other.newClaude();
  await other.prompt('Make a file', TOUCH, DONE);
  await expect(view.row('shop')).toContainText('Claude needs you');
  await expect(view.row('shop')).toHaveClass(/for-needs_you/);
  await other.answer('Enter');
  await expect(view.row('shop')).toContainText('Claude done');
  await expect(view.row('shop')).toContainText('Not committed', { timeout: 60_000 });
  await view.row('shop').hover();
  await expect(view.peek).toContainText(
    /Finished at .*, after .*1 untracked file.*1 commit not in origin\/main/,
  );
  await editor.screenshot('hover');

  await view.row('shop').click();
  await expect(editor.toasts).toContainText('shop is open in another tab');
  await other.page.close();
  // Its terminal outlives the window, with the agent in it.
  await view.lists('Open 1', 'app', 'No window 1', 'shop');
});

test('a window that has crashed leaves Open', async ({ editor, machine, openWindow }) => {
  const view = await editor.showProjects();
  const other = await openWindow(machine.otherProject);
  await view.lists('Open 2', 'shop', 'app');
  const session = await other.page.context().newCDPSession(other.page);
  const crash = other.page.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crash;
  await other.page.close();
  await expect(view.row('shop')).toHaveClass(/closed/, { timeout: 60_000 });
});

test('the first start imports the recent list, and rows open, go and come back', async ({
  machine,
  openWindow,
}) => {
  const [docs, gone] = ['docs', 'gone'].map((name) => path.join(machine.home, name)) as [
    string,
    string,
  ];
  for (const folder of [docs, gone, machine.otherProject]) {
    fs.mkdirSync(folder, { recursive: true });
    const earlier = await openWindow(folder);
    await expect(earlier.tag).toBeVisible();
    // The editor stores its list every few seconds, and when a page is left.
    await earlier.page.waitForTimeout(6000);
    await earlier.page.close();
  }
  await expect.poll(async () => (await machine.projects()).filter((it) => it.open)).toEqual([]);
  await machine.run(programs.bellboard, 'engine', 'stop');
  fs.rmSync(path.join(machine.home, '.local/share/bellboard/projects.json'));
  fs.rmdirSync(gone);

  const editor = await openWindow(machine.project);
  const view = await editor.showProjects();
  await view.lists('Open 1', 'app', 'Recent 3', 'shop', 'gone', 'docs');
  await expect(view.row('gone')).toHaveAccessibleName('gone, closed, Missing');
  await view.row('gone').click();
  await expect(editor.toasts).toContainText('gone no longer exists');
  await editor.command('Bellboard: Remove Missing Projects');
  await view.choose('shop', 'Remove from List');
  await view.lists('Open 1', 'app', 'Recent 1', 'docs');
  await editor.command('Bellboard: Clear Project List…');
  await editor.confirm('Clear List');
  await view.lists('Open 1', 'app');
  await editor.command('Bellboard: Import Recent Projects');
  await view.lists('Open 1', 'app', 'Recent 1', 'docs');

  const opened = editor.page.context().waitForEvent('page');
  await view.row('docs').click();
  await expect(await opened).toHaveURL(/folder=.*docs$/);
  await view.lists('Open 2', 'docs', 'app');
  const again = editor.page.context().waitForEvent('page');
  await view.row('docs').hover();
  await view.row('docs').getByTitle('Open in New Window').click();
  await expect(await again).toHaveURL(/folder=.*docs$/);
  await (await again).close();

  await view.choose('app', 'Remove from List');
  await view.lists('Open 1', 'docs');
  await editor.command('Bellboard: Add Current Folder');
  await view.lists('Open 2', 'docs', 'app');
  await view.choose('docs', 'Open in This Window');
  await expect(editor.tag).toHaveText('docs');
});

test.describe('with projects from earlier', () => {
  test.use({ changesSettings: true });
  test.beforeEach(({ machine }) => {
    machine.remember('docs', 'web10', 'web2', '<b>$(bug)', 'مشروع');
  });

  test('the keyboard folds, peeks, reorders and opens the menu', async ({ editor, machine }) => {
    const { keyboard } = editor.page;
    await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const view = await editor.showProjects();
    await view.lists('Open 1', 'app', 'Recent 5', 'docs', 'web10', 'web2', '<b>$(bug)', 'مشروع');
    await expect(view.tree).toBeFocused();
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowLeft'])
      await keyboard.press(key);
    await view.lists('Open 1', 'app', 'Recent 5');
    await keyboard.press('ArrowRight');
    await expect(view.row('docs')).toBeVisible();
    for (const key of ['ArrowDown', 'Space']) await keyboard.press(key);
    await expect(view.peek).toContainText(path.join(machine.home, 'docs'));
    await keyboard.press('Alt+ArrowDown');
    await view.lists('Open 1', 'app', 'Recent 5', 'web10', 'docs', 'web2', '<b>$(bug)', 'مشروع');
    await expect(view.frame.getByRole('status')).toHaveText('docs is now number 2 of 5');
    await keyboard.press('Shift+F10');
    await editor.panel.pick('Copy Path');
    await expect
      .poll(() => editor.page.evaluate(() => navigator.clipboard.readText()))
      .toBe(path.join(machine.home, 'docs'));
    await editor.command('Bellboard: Sort Projects by Name');
    await view.lists('Open 1', 'app', 'Recent 5', '<b>$(bug)', 'docs', 'web2', 'web10', 'مشروع');
    await view.choose('docs', 'Reveal Folder');
    await expect(editor.page.locator('.quick-input-box input')).toHaveValue(/docs\/?$/);
  });

  test('with no desktops, a drag sets the order in every window and Escape cancels', async ({
    editor,
    machine,
    openWindow,
  }) => {
    const other = await (await openWindow(machine.otherProject)).showProjects();
    const view = await editor.showProjects();
    const open = ['Open 2', 'shop', 'app', 'Recent 5'];
    await view.lists(...open, 'docs', 'web10', 'web2', '<b>$(bug)', 'مشروع');
    await view.hold('docs', 'web2');
    await view.lists(...open, 'web10', 'web2', 'docs', '<b>$(bug)', 'مشروع');
    await editor.screenshot('drag');
    await editor.page.keyboard.press('Escape');
    await editor.page.mouse.up();
    await view.lists(...open, 'docs', 'web10', 'web2', '<b>$(bug)', 'مشروع');
    await view.drag('web2', 'docs');
    await other.lists(...open, 'web2', 'docs', 'web10', '<b>$(bug)', 'مشروع');
    await view.drag('shop', 'web10');
    await other.lists(
      'Open 2',
      'app',
      'shop',
      'Recent 5',
      'web2',
      'docs',
      'web10',
      '<b>$(bug)',
      'مشروع',
    );
    expect(editor.page.context().pages()).toHaveLength(2);
  });

  test('Switch Project offers them with their states', async ({ editor, machine }) => {
    await machine.clone('app', 'touch new');
    new StandIn(machine, { name: 'Docs', project: 'docs' }).ask('make');
    await editor.command('Bellboard: Switch Project…');
    await expect(editor.quickPick).toContainText([
      /app.*this window.*Not committed · main/,
      /docs.*Claude needs you/,
      /web10/,
      /web2/,
      /<b>\$.\(bug\)/,
    ]);
    await editor.screenshot('switch');
    const opened = editor.page.context().waitForEvent('page');
    await editor.page.keyboard.press('Enter');
    await expect(await opened).toHaveURL(/folder=.*docs$/);
  });

  for (const theme of ['Default Dark Modern', 'Default Light Modern', 'Default High Contrast']) {
    test.describe(`in ${theme}`, () => {
      test.use({ settings: { 'workbench.colorTheme': theme } });

      test('the most pressing state can be read at any width', async ({
        editor,
        machine,
        openWindow,
      }) => {
        await machine.clone('app', 'git switch -c feature/a-long-name-for-a-branch; touch new');
        await machine.clone('shop', 'git commit --allow-empty -m More');
        await openWindow(machine.otherProject);
        fs.rmdirSync(path.join(machine.home, 'web10'));
        new StandIn(machine, { name: 'Login' }).ask('make');
        new StandIn(machine, { name: 'Cart', project: 'shop' });
        const finishing = new StandIn(machine, { name: 'Guide', project: 'docs' });
        const view = await editor.showProjects();
        await expect(view.row('docs')).toContainText('Claude working');
        finishing.finish();
        await expect(view.row('docs')).toContainText('Claude done');
        await editor.tag.click();
        await editor.frameWith('#customize main');
        for (const width of [170, 400]) {
          await editor.panel.resize(width, view.frame.locator('body'));
          await editor.screenshot(`list-${width}`);
          const chip = view.row('app').getByText('Claude needs you');
          expect(await chip.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
          await view.row('app').hover();
          await expect(view.peek).toBeInViewport({ ratio: 1 });
          await editor.screenshot(`peek-${width}`);
        }
      });
    });
  }
});

test('a muted project shows its wait, and does not pin it', async ({ editor, machine }) => {
  const view = await editor.showProjects();
  new StandIn(machine, { name: 'Login' }).ask('make');
  await expect(editor.pin).toBeVisible();
  await view.choose('app', 'Mute Project');
  await expect(editor.pin).toBeHidden();
  await expect(view.row('app')).toHaveAccessibleName(/Claude needs you.*Muted/);
  await view.choose('app', 'Unmute Project');
  await expect(editor.pin).toBeVisible();
});

test('the Sessions view has each branch, and notes a shared checkout', async ({
  editor,
  machine,
}) => {
  await machine.clone('app', 'touch new; git worktree add ../tree -b side');
  const [, second] = [
    new StandIn(machine, { name: 'First' }),
    new StandIn(machine, { name: 'Second' }),
  ];
  new StandIn(machine, { name: 'Apart', project: 'tree' });
  const panel = await editor.showPanel();
  await expect(panel.row('First')).toHaveAccessibleName(/Shares its checkout, main, Not committed/);
  await expect(panel.row('Apart')).toHaveAccessibleName(/Outside, side, No upstream/i);
  await panel.row('First').hover();
  await expect(panel.peek).toContainText('Works in the same checkout as Second.');
  await editor.screenshot('shared');
  second.finish();
  await expect(panel.row('First')).not.toContainText('Shares');
});
