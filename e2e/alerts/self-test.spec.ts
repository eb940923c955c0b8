// The self-test, in the real editor and with dunst.

import { expect, test } from '../rig';

test.use({
  config: '',
  hasDesktop: true,
  settings: { 'accessibility.signals.terminalBell': { sound: 'on' } },
});

test('the command reads its mark back, hears the click, and reports @quick', async ({
  editor,
  desktop,
}) => {
  await editor.command('Bellboard: Run Self-Test');
  await expect.poll(() => desktop.shown()).toBe(1);
  await editor.screenshot('waiting');
  await desktop.click();
  const report = editor.page.locator('.editor-instance .view-lines');
  await expect(report).toContainText(/ok\s+A\smark\swas\swritten/);
  await expect(report).toContainText(/ok\s+A\snotification\swas\sshown/);
  await expect(report).toContainText(/ok\s+A\sterminal's\sbell/);
  await expect(report).toContainText(/ok\s+The\sholder\sof\sa\slock/);
  await expect(report).not.toContainText('FAIL');
  await editor.screenshot('report');
  expect(await desktop.shown()).toBe(0);
});

test('`doctor --self-test` marks its own tab, and takes the mark off', async ({
  editor,
  desktop,
  machine,
}) => {
  await editor.newTerminal();
  await editor.newTerminal();
  await editor.enter('bellboard doctor --self-test > ~/report; echo "code $?"');
  await expect(editor.screen).toContainText('Click the notification');
  await expect.poll(() => desktop.shown()).toBe(1);
  await editor.shows('none', 'none');
  await desktop.click();
  await expect(editor.screen).toContainText('code 0');
  expect(machine.read('report')).toMatch(/read back as “\$\(error\) \w+”/);
});
