// The PATH, the doctor, the walkthrough, and the editor's own triangle.

import { expect, test } from '../rig';
import type { Editor } from '../rig/editor';
import { DONE } from '../rig/replies';

/** How many tabs have the editor's triangle for a stale environment. */
function triangles(editor: Editor): Promise<number> {
  const labels = editor.tabs.locator('.monaco-icon-label');
  return labels.evaluateAll(
    (all) => all.filter((it) => getComputedStyle(it, '::after').content.includes('\uea6c')).length,
  );
}

test('`bellboard` is on the PATH of the first terminal, and no tab gets a triangle', async ({
  editor,
  machine,
}) => {
  await editor.newTerminal();
  await editor.enter('command -v bellboard claude');
  await expect(editor.screen).toContainText(`${machine.home}/.local/share/bellboard/bin/bellboard`);
  await expect(editor.screen).toContainText('/claude');
  await editor.newTerminal();
  await editor.enter('true # typed in');
  await editor.reload();
  // The extension may change the environment once terminals have had this long to be restored.
  await editor.page.waitForTimeout(35_000);
  expect(await triangles(editor)).toBe(0);
});

test.describe('with no shell integration', () => {
  test.use({ settings: { 'terminal.integrated.shellIntegration.enabled': false } });

  test('it is added once no terminal is open', async ({ editor }) => {
    await editor.page.waitForTimeout(35_000);
    await editor.newTerminal();
    await editor.enter('bellboard --version');
    await expect(editor.screen).toContainText(/bellboard \d+\./);
    await editor.newTerminal();
    await editor.reload();
    await editor.page.waitForTimeout(35_000);
    expect(await triangles(editor)).toBe(0);
  });
});

test('the doctor reports in an editor, and the walkthrough has its pictures', async ({
  editor,
}) => {
  await editor.newClaude();
  await editor.prompt('A secret plan', DONE);
  await editor.loneTerminalShows('unseen');
  await editor.command('Bellboard: Run Doctor');
  const report = editor.page.locator('.editor-instance .view-lines');
  await expect(report).toContainText(/\.claude:\s1\ssession.*No\sproblems\sfound/s);
  await expect(report).not.toContainText('secret');
  await editor.screenshot('doctor');

  await editor.command('Welcome: Open Walkthrough...');
  await editor.quickPick.filter({ hasText: 'Get started with Bellboard' }).click();
  for (const step of [
    'Or stay in the terminal',
    'Feel a context fill up',
    'Go to the one that waits',
    'See them all',
    'Start an agent',
  ]) {
    await editor.page
      .locator('.getting-started-step', { hasText: step })
      .locator('.step-title')
      .click();
    const picture = editor.page.locator('.getting-started-media img');
    // The editor takes each for one and a half times its size. The icon would be narrower than this.
    await expect
      .poll(() => picture.evaluate((it: HTMLImageElement) => it.naturalWidth))
      .toBeGreaterThan(200);
  }
  await editor.screenshot('walkthrough');
});

test("the checkbox is absent where the editor's setting is", async ({ editor }) => {
  const panel = await editor.showPanel();
  await expect(panel.body).toContainText('No agent sessions are running.');
  await expect(panel.frame.getByRole('checkbox')).toHaveCount(0);
});

test.describe("with the user's own value for the editor's triangle", () => {
  const setting = 'terminal.integrated.environmentChangesIndicator';
  test.use({ settings: { [setting]: 'on' }, changesSettings: true });

  test('the checkbox turns it off, and restores that value @oldest', async ({
    editor,
    machine,
  }) => {
    const saved = () =>
      (
        JSON.parse(machine.settingsFiles()['editor/User/settings.json'] ?? '') as Record<
          string,
          unknown
        >
      )[setting];
    await editor.newTerminal();
    await editor.enter('bellboard --version');
    await expect(editor.screen).toContainText(/bellboard \d+\./);
    await editor.newClaude();
    await editor.prompt('Say hello', DONE);
    await editor.shows('none', 'unseen');
    const panel = await editor.showPanel();
    await expect(panel.row('Say hello')).toBeVisible();
    await panel.frame.getByRole('checkbox').click();
    await expect.poll(saved).toBe('off');
    await editor.screenshot('checkbox');
    await editor.reload();
    await expect(panel.frame.getByRole('checkbox')).toBeChecked();
    await panel.frame.getByRole('checkbox').click();
    await expect.poll(saved).toBe('on');
  });
});
