// The status bar, and the settings that marks depend on.

import { expect, Gate, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, QUESTION, TOUCH } from '../rig/replies';

test('five agents, their counts and their rows', async ({ editor }) => {
  for (const [prompt, reply] of [
    ['Fix the login redirect', TOUCH],
    ['Write the release notes', DONE],
    ['Split the importer', { ...DONE, gate: new Gate() }],
    ['Choose a queue library', QUESTION],
  ] as const) {
    await editor.newClaude();
    await editor.prompt(prompt, reply);
  }
  await editor.newClaude();
  await editor.shows('needs_you', 'unseen', 'working', 'needs_you', 'none');
  await expect(editor.statusBar).toHaveText('1 done · 1 working');
  await expect(editor.statusBar).toHaveAccessibleName(/^2 sessions need you, 1 session has/);

  await editor.statusBar.click();
  await editor.panel.reads(
    'NEEDS YOU 2',
    /^Fix the login redirect\s.*Run touch made.txt\s+\d+[sm]$/s,
    /^Choose a queue library\s.*Must jobs survive a restart\?/s,
    'UNSEEN 1',
    /^Write the release notes\s+Opus 5.6\s.*~25%\s/s,
    'WORKING 1',
    /^Split the importer/,
    'IDLE 1',
    /^app \d\d:\d\d/,
  );
  await editor.screenshot('five-agents');

  await editor.panel.row('Write the release notes').click();
  await expect(editor.screen).toContainText('It is done.');
  await editor.shows('needs_you', 'none', 'working', 'needs_you', 'none');
});

test('a lone terminal is marked, and an empty view says what to do', async ({ editor }) => {
  await expect((await editor.showPanel()).body).toContainText('No agent sessions are running');
  await expect(editor.statusBar).toHaveAccessibleName(/^Show Sessions/);
  await editor.screenshot('empty');
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  await editor.command('Bellboard: Mark as Seen');
  await editor.loneTerminalShows('none');
});

test.describe("with the user's own tab title and description", () => {
  const settings = {
    'terminal.integrated.tabs.title': '${process}',
    'terminal.integrated.tabs.description': '${task}',
  };
  test.use({ settings, changesSettings: true });

  test('the fix is offered once, and keeps their text', async ({ editor, machine }) => {
    const offer = editor.toasts.filter({ hasText: 'lacks ${progress}' });
    await expect(offer).toHaveCount(1);
    await editor.screenshot('offer');
    await expect(machine.run(programs.bellboard, 'doctor')).rejects.toThrow();
    await editor.newTerminal();
    await editor.newClaude();
    await editor.prompt('Make a file', TOUCH);
    await editor.reload();
    await expect(editor.pin).toBeVisible();
    await expect(offer).toHaveCount(0);

    await editor.command('Bellboard: Show Marks in Terminal Tabs');
    await editor.shows('none', 'needs_you');
    const saved = () => machine.settingsFiles()['editor/User/settings.json'];
    await expect.poll(saved).toContain('"${progress}${separator}${task}"');
  });

  test('the offer has a button that fixes it', async ({ editor, machine }) => {
    await editor.toasts.getByRole('button', { name: 'Add It' }).click();
    const saved = () => machine.settingsFiles()['editor/User/settings.json'];
    await expect.poll(saved).toContain('"${progress}${separator}${task}"');
  });
});

test.describe('with seenOnWindowFocus', () => {
  test.use({ settings: { 'bellboard.seenOnWindowFocus': true } });

  test('returning to the window is a look at its active terminal', async ({ editor }) => {
    await editor.newTerminal();
    await editor.newClaude();
    await editor.prompt('Say hello', DONE);
    await editor.shows('none', 'unseen');
    const { page } = editor;
    const browser = await page.context().newCDPSession(page);
    await browser.send('Emulation.setFocusEmulationEnabled', { enabled: false });
    await (await page.context().newPage()).bringToFront();
    await editor.keepsShowing('none', 'unseen');
    await page.bringToFront();
    await browser.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await editor.shows('none', 'none');
  });
});

test.describe("with one of the engine's settings", () => {
  test.use({ changesSettings: true });

  test('a change in the editor reaches config.toml and applies', async ({ editor, machine }) => {
    await editor.newTerminal();
    await editor.newClaude();
    await editor.prompt('Make a file', TOUCH);
    await editor.shows('none', 'needs_you');
    await editor.command('Preferences: Open Remote Settings');
    await editor.page.locator('.settings-editor .suggest-input-container').click();
    await editor.page.keyboard.type('bellboard.markTabs');
    await editor.page
      .locator('.settings-editor')
      .getByRole('checkbox', { name: 'markTabs' })
      .click();
    await editor.shows('none', 'none');
    const doctor = await machine.doctor();
    expect(doctor).toContain('mark_tabs = false (set in the editor)');
  });
});
