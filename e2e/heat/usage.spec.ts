// The Usage view, the warning's report, and the list of readings.

import { expect, StandIn, test } from '../rig';
import type { Machine } from '../rig/machine';
import { programs } from '../rig/programs';
import { DONE } from '../rig/replies';

const HOUR = 3_600_000;

/** Has an account's usage cache read again and again, through the 88 hours of its week so far. */
async function useWeek(machine: Machine, stateFile: string, used: number): Promise<void> {
  const now = Date.now();
  const resets_at = new Date(now + 80 * HOUR).toISOString();
  const state = JSON.parse(machine.read(stateFile) ?? '{}') as object;
  for (let step = 0; step <= 22; step++) {
    const percent = Math.round(used * (step / 22) ** 1.6);
    const utilization = {
      five_hour: { utilization: 27, resets_at: new Date(now + 2 * HOUR).toISOString() },
      seven_day: { utilization: percent, resets_at },
    };
    const cachedUsageUtilization = { fetchedAtMs: now - (22 - step) * 4 * HOUR, utilization };
    machine.write(stateFile, JSON.stringify({ ...state, cachedUsageUtilization }));
    await machine.run(programs.bellboard, 'usage');
  }
}

test.use({ changesSettings: true });

for (const theme of ['Default Dark Modern', 'Default Light Modern', 'Default High Contrast']) {
  test.describe(`in ${theme}`, () => {
    const labels = { '~/.claude': 'Home', '~/.claude-work': '<b>Client</b>' };
    test.use({
      settings: {
        'workbench.colorTheme': theme,
        'bellboard.accountLabels': labels,
        'bellboard.claudeConfigDirs': ['~/.claude-work'],
      },
    });

    test('every limit of every account says whether it lasts', async ({ editor, machine }) => {
      await editor.showPanel();
      await editor.command('Bellboard: Show Usage');
      const page = await editor.usagePage('[role=status] button');
      await editor.screenshot('empty');
      for (const [name, percent] of [
        ['Add OAuth login to the admin', 61],
        ['Blog redesign', 22],
        ['Invoice PDF layout', 9],
        ['Dotfiles cleanup', 8],
      ] as const) {
        new StandIn(machine, { name, percent });
      }
      await useWeek(machine, '.claude.json', 44);
      await useWeek(machine, '.claude-work/.claude.json', 72);
      await expect(page.locator('h2')).toHaveText([
        'Claude Code · Home',
        'Claude Code · <b>Client</b>',
      ]);
      await expect(page.locator('.limit')).toHaveText([
        /Five-hour27%Lasts until its reset/,
        /Weekly44%Runs out .* at the last hour's rate/,
        /Five-hour27%Lasts until its reset/,
        /Weekly72%Runs out .* before its reset/,
      ]);
      await expect(page.locator('.shares li')).toHaveText([
        'Add OAuth login to the admin61%',
        'Blog redesign22%',
        'Invoice PDF layout9%',
        '1 other',
      ]);
      await expect(page.locator('.limit').nth(1)).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => window.innerHeight)).toBeGreaterThan(250);
      await expect(page.locator('figure').first()).toBeHidden();
      await expect(editor.page.locator('.statusbar')).toContainText('Weekly 72% will not last');
      await editor.screenshot('usage');

      await editor.page.locator('.sidebar .pane-header', { hasText: 'Sessions' }).click();
      await page.getByText('Chart and forecasts').first().click();
      await expect(page.locator('section').first()).toContainText('4d 16h left');
      await expect(page.locator('#usage')).not.toContainText('Too little history');
      for (const width of [170, 400]) {
        await editor.panel.resize(width, page.locator('html'));
        await editor.screenshot(`usage-${width}`);
        const overflow = page.locator('html').evaluate((it) => it.scrollWidth - it.clientWidth);
        expect(await overflow).toBe(0);
      }
    });
  });
}

test('a warning opens without the focus, is updated, and names the session that burns most', async ({
  editor,
  machine,
  model,
}) => {
  await machine.run(programs.bellboard, 'setup', 'statusline', '--yes');
  await useWeek(machine, '.claude.json', 72);
  const burning = await editor.newClaude('subscribed');
  await editor.prompt('Burn the quota', { ...DONE, tokens: 180_000 });
  await editor.newClaude('subscribed');
  model.weekUsed = 81;
  await editor.prompt('Say hello', DONE);
  const tabs = editor.page.locator('.editor-group-container .tab');
  await expect(tabs).toHaveText(['Weekly quota reached 80%']);
  const page = await editor.usagePage('h1');
  await expect(page.locator('section')).toContainText('81% used');
  await expect(editor.keyboard).toBeFocused();
  model.weekUsed = 93;
  await editor.prompt('Say more', DONE);
  await expect(tabs).toHaveText(['Weekly quota reached 90%']);
  await expect(page.locator('section')).toContainText('93% used');
  await expect(page.locator('.verdict')).toContainText("at the last hour's rate");
  await expect(page.locator('.shares li')).toHaveText([/Burn the quota/, /Say hello/]);
  await editor.screenshot('warning');
  await page.getByRole('button', { name: 'Burn the quota' }).click();
  await expect(editor.tabs.nth(burning)).toHaveClass(/is-active/);
});

test('Refresh runs Claude Code, which asks no model and fires no hook', async ({
  machine,
  model,
  openWindow,
}) => {
  const hook = [{ hooks: [{ type: 'command', command: 'touch ~/fired' }] }];
  const hooks = { SessionStart: hook, UserPromptSubmit: hook, SessionEnd: hook };
  machine.write('.claude/settings.json', JSON.stringify({ hooks }));
  const editor = await openWindow(machine.project);
  const state = JSON.parse(machine.read('.claude.json') ?? '') as object;
  machine.write(
    '.claude.json',
    JSON.stringify({ ...state, oauthAccount: { accountUuid: 'made-up' } }),
  );
  await editor.command('Bellboard: Show Usage');
  const page = await editor.usagePage('[role=status] button');
  const before = machine.read('.claude.json');
  await editor.command('Bellboard: Refresh Usage');
  // With no real account it has no limits to fetch, but it does keep its own state.
  await expect.poll(() => machine.read('.claude.json')).not.toBe(before);
  await expect(editor.page.locator('.sidebar .monaco-progress-container.active')).toHaveCount(0);
  await expect(page.locator('#usage')).toContainText('No quota has been read yet.');
  await expect(editor.toasts).toHaveCount(0);
  expect(model.lastRequests).toEqual([]);
  expect(machine.read('fired')).toBeUndefined();
});

test('the list of readings says which one the window follows', async ({ editor, machine }) => {
  new StandIn(machine, { name: 'Elsewhere', percent: 99 });
  await editor.newClaude();
  await editor.prompt('Read some', { ...DONE, tokens: 180_000 });
  await expect(editor.heat).toContainText('~45%');
  await editor.heat.click();
  await expect(editor.quickPick).toHaveText([
    /Elsewhere.*Meltdown · Context ~99%/,
    /Read some.*this window follows it.*Toasty/,
    /Tint the Window/,
  ]);
  await editor.screenshot('readings');
});
