// What a new user meets, and what they can turn off.

import { expect, StandIn, test } from '../rig';
import { DONE } from '../rig/replies';

const ITEMS = '.statusbar [id^="bellboard.bellboard."]:visible';

test.describe('with every default', () => {
  test.use({ config: '', settings: { 'bellboard.offerExtras': undefined } });

  test('the first start says nothing, and adds only the project’s name and its own icon', async ({
    editor,
  }) => {
    await expect(editor.tag).toHaveText('app');
    await editor.newTerminal();
    await editor.page.waitForTimeout(5000);
    await expect(editor.toasts).toHaveCount(0);
    await expect(editor.page.locator(ITEMS)).toHaveCount(2);
    await editor.startClaude();
    await editor.prompt('Say hello', DONE);
    await editor.loneTerminalShows('unseen');
    await editor.page.waitForTimeout(5000);
    await editor.screenshot('first-turn');
    await expect(editor.toasts).toHaveCount(0);

    await editor.command('Bellboard: Open Settings');
    await expect(editor.page.locator('.settings-toc-container')).toContainText(
      /General.*Agents.*Tab Marks.*Alerts/,
    );
    await editor.screenshot('settings');
  });

  test('a wait colours one item of the status bar', async ({ editor, machine }) => {
    new StandIn(machine, { name: 'Fix login' }).ask('make');
    await expect(editor.pin).toHaveClass(/warning-kind/);
    await expect(editor.statusBar).not.toHaveClass(/warning-kind/);
  });
});

test.describe('with all turned off', () => {
  const off = ['alerts', 'showStatusBar', 'pinWaiting', 'showHeat', 'showProjectTag'];
  const views = ['Pulls', 'Usage', 'Projects'].map((view) => `show${view}View`);
  test.use({
    config: 'alert_delay_seconds = 0',
    changesSettings: true,
    settings: Object.fromEntries([...off, ...views].map((it) => [`bellboard.${it}`, false])),
  });

  test('only the Sessions view is left, and a command offers its view back', async ({
    editor,
    machine,
  }) => {
    const { page } = editor;
    const panel = await editor.showPanel();
    new StandIn(machine, { name: 'Fix login' }).ask('make');
    await expect(panel.row('Fix login')).toContainText('Run make');
    await page.waitForTimeout(5000);
    await expect(editor.toasts).toHaveCount(0);
    await expect(page.locator(ITEMS)).toHaveCount(0);
    await expect(page.locator('.sidebar .pane-header:visible')).toHaveCount(0);
    await expect(page.locator('.activitybar').getByLabel('Projects')).toHaveCount(0);

    await editor.command('Bellboard: Show Projects');
    await editor.toasts.getByRole('button', { name: 'Turn It On' }).click();
    await expect((await editor.frameWith('#projects > *')).getByRole('tree')).toContainText('app');
  });
});
