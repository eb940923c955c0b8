import path from 'node:path';
import { expect, Gate, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test.use({ config: 'quick_turn_seconds = 0\n' });

test('three windows and one event give one toast, which goes to the terminal @quick', async ({
  editor,
  machine,
  openWindow,
}) => {
  const gate = new Gate();
  await editor.newClaude();
  await editor.prompt('Make a file', { ...TOUCH, gate }, DONE);
  await editor.newTerminal();
  machine.write('docs/README.md', '');
  const shop = await openWindow(machine.otherProject);
  const docs = await openWindow(path.join(machine.home, 'docs'));
  const all = [editor, shop, docs];
  await editor.setFocus(false);
  await docs.setFocus(false);
  gate.open();

  await expect(shop.toasts).toContainText([
    '“Make a file” in app asks for permission: touch made.txt',
  ]);
  await shop.screenshot('toast');
  expect(await Promise.all(all.map(({ toasts }) => toasts.count()))).toEqual([0, 1, 0]);
  await shop.toasts.getByRole('button', { name: 'Go to Session' }).click();
  await expect(editor.tabs.first()).toHaveClass(/is-active/);
  for (const { pin } of all) await expect(pin).toContainText('Make a file');
  await editor.answer('Enter');
  for (const { pin } of all) await expect(pin).toBeHidden();
});

for (const tag of ['', ' @oldest']) {
  test(`a toast is withdrawn when its wait is answered, and not repeated${tag}`, async ({
    editor,
    machine,
  }) => {
    const agent = new StandIn(machine, { name: '[Click](command:workbench.action.quit) $(bug)' });
    agent.ask('make');
    await expect(editor.toasts).toContainText(['[Click] (command:workbench.action.quit) $(bug)']);
    await expect(editor.toasts.getByRole('button', { name: 'Go to Session' })).toBeVisible();
    await expect(editor.toasts.locator('a[href]')).toHaveText(['Dismiss', 'Turn On Its Sound']);
    agent.work();
    await expect(editor.toasts).toHaveCount(0, { timeout: 10_000 });

    agent.ask('make install');
    await editor.toasts.getByText('Dismiss').click();
    await machine.run(programs.bellboard, 'engine', 'stop');
    await editor.reload();
    await expect(editor.pin).toBeVisible();
    await editor.page.waitForTimeout(6000);
    await expect(editor.toasts).toHaveCount(0);
  });
}

test("a finish is told, but in the user's own terminal only once they have left it", async ({
  editor,
  machine,
}) => {
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await expect.poll(async () => (await machine.sessions())[0]?.state).toBe('unseen');
  const agent = new StandIn(machine, { name: 'Port it', project: 'shop', minutesAgo: 12 });
  await expect.poll(() => machine.sessions()).toHaveLength(2);
  agent.finish();
  await expect(editor.toasts).toContainText(['“Port it” in shop finished after 12m.']);
  await expect(editor.toasts).toHaveCount(1);
  await expect(editor.toasts).not.toContainText('Say hello');
  await editor.newTerminal();
  await expect(editor.toasts).toContainText(['“Say hello” in app']);
  await expect(editor.toasts).toHaveCount(1);
});

test('a pause shows in the status bar, and silences alerts until it is ended', async ({
  editor,
  machine,
}) => {
  const item = editor.page.locator('[id="bellboard.bellboard.pause"]');
  await editor.command('Bellboard: Pause Alerts…');
  await expect(editor.quickPick.first()).toHaveText('15 minutes');
  await editor.screenshot('choices');
  await editor.page.keyboard.type('45');
  await editor.pick('45 minutes');
  await expect(item).toHaveText(/until \d\d:\d\d/);
  new StandIn(machine, { name: 'During' }).ask('make');
  await expect(editor.pin).toContainText('During');
  await editor.screenshot('paused');
  await item.click();
  await expect(item).toBeHidden();
  new StandIn(machine, { name: 'After' }).ask('make');
  await expect(editor.toasts).toContainText(['“After” in app asks']);
  await expect(editor.pin).toContainText('+1');
});

for (const theme of ['Default Light Modern', 'Default High Contrast']) {
  test.describe(`with a short reminder, in ${theme}`, () => {
    test.use({
      config: 'reminder_minutes = 0.1\nalert_needs_you = false\nalert_finished = false\n',
      settings: { 'workbench.colorTheme': theme },
      // The editor renames its themes.
      changesSettings: true,
    });

    test('it can be snoozed, sends nothing, and goes when the agent moves on', async ({
      editor,
    }) => {
      const claude = await editor.newClaude();
      await editor.prompt('Make a file', TOUCH, { say: '続けますか？' });
      const shell = await editor.newTerminal();
      await expect(editor.toasts).toContainText([/Waiting since .* asks for permission: touch/]);
      await editor.screenshot('reminder');
      await editor.toasts.getByText('Snooze').click();
      await expect(editor.toasts).toHaveCount(0);
      await expect(editor.toasts).toContainText(['Waiting since']);
      await editor.reload();
      await expect(editor.toasts).toContainText(['Waiting since']);
      await editor.select(claude);
      await editor.answer('Enter');
      await editor.select(shell);
      await expect(editor.toasts).toContainText([/“Make a file” in app has a question/]);
      await editor.select(claude);
      await editor.press('Control+c');
      await editor.press('Control+c');
      await expect(editor.toasts).toHaveCount(0);
    });
  });
}

test.describe('in a remote window', () => {
  test.use({
    changesSettings: true,
    settings: { 'terminal.integrated.enableVisualBell': true },
  });

  test('the sound is the bell, which a preview turns on', async ({ editor, machine }) => {
    const shell = await editor.newTerminal();
    const claude = await editor.newClaude();
    const hasRung = await editor.watchBell();
    await editor.prompt('Make a file', TOUCH, DONE);
    await editor.select(shell);
    await expect.poll(hasRung).toBe(true);
    await editor.select(claude);
    await editor.answer('Escape');
    expect(await machine.doctor()).toContain('keeps silent');
    await editor.command('Bellboard: Preview Sounds…');
    await editor.toasts.getByRole('button', { name: 'Turn On Its Sound' }).click();
    await expect.poll(() => machine.doctor()).toContain('plays on your side');
  });

  test('a file is checked when it is chosen', async ({ editor, machine }) => {
    machine.write('text.mp3', 'not a sound');
    machine.write('mine.mp3', 'ID3\x04');
    for (const [file, said] of [
      ['text.mp3', 'it holds no mp3, wav or ogg sound'],
      ['mine.mp3', 'plays on your side'],
    ] as const) {
      await editor.command('Bellboard: Choose a Sound File…');
      await editor.pick('Approval');
      const input = editor.page.locator('.quick-input-box input');
      await expect(editor.quickPick.first()).toContainText('..');
      await input.fill(`${machine.home}/`);
      await editor.pick(file);
      await expect(editor.toasts.filter({ hasText: said })).toBeVisible();
    }
    expect(machine.read('.config/bellboard/config.toml')).toMatch(
      /sound_approval_file = .*mine.mp3/,
    );
  });
});
