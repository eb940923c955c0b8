// Fix with Claude as the user sees it, in the real editor.

import fs from 'node:fs';
import path from 'node:path';
import { expect, Gate, test } from '../rig';
import { allowCommands, bash, conflict, distrust, scriptRebase, SUMMARY, WORKTREE } from './scenes';

const TITLE = 'Greet the user';

test.beforeEach(({ github }) => conflict(github));

test('from the confirmation, through trust, to the summary', async ({
  github,
  machine,
  model,
  openWindow,
}) => {
  allowCommands(machine);
  distrust(machine);
  const gate = new Gate();
  scriptRebase(model, gate);
  const editor = await openWindow(machine.project);
  const view = await editor.showPulls();
  await view.row(TITLE).hover();
  await view.row(TITLE).getByTitle('Fix with Claude…').click();
  await expect(editor.dialog).toContainText(
    /Fix acme\/app#7 with Claude\?.*conflicts.*fix-pr-7.*force-pushes greeting/s,
  );
  await editor.screenshot('confirmation');
  await editor.confirm('Fix and Force-Push');

  await expect(editor.screen).toContainText('Yes, I trust this folder');
  await expect(view.row(TITLE)).toContainText('Needs you');
  await editor.screenshot('trust');
  await expect(async () => {
    await editor.press('ArrowDown');
    await expect(editor.screen).toContainText(/❯\s*(\d\.\s*)?Yes/, { timeout: 2000 });
  }).toPass();
  await editor.press('Enter');
  await gate.reached;
  await expect(editor.screen).toBeHidden();
  await expect(view.row(TITLE)).toContainText('Fixing');
  await editor.screenshot('fixing');
  await view.row('app').click();
  await expect(view.row('app')).toContainText('Fixing');
  await view.row('app').click();
  gate.open();

  await expect(editor.toasts).toContainText(`Claude has finished with acme/app#7. “${SUMMARY}”`);
  await expect(view.row(TITLE)).toContainText('ready to merge');
  await editor.screenshot('report');
  await view.choose(TITLE, 'Show Summary');
  await expect(editor.page.locator('.editor-instance .view-lines')).toContainText(SUMMARY);
  expect(fs.existsSync(path.join(machine.home, WORKTREE))).toBe(false);
  expect(await github.sh('hub/acme/app.git', 'git show greeting:README.md')).toBe('Hello and hi');
});

test.describe('with alerts on', () => {
  test.use({ config: '' });

  test('a permission needs the user once, Watch lets them give it, and Stop keeps the work', async ({
    machine,
    model,
    openWindow,
  }) => {
    const gate = new Gate();
    model.script('Mend the pull request', [bash('touch made.txt'), { say: 'Half done.', gate }]);
    const editor = await openWindow(machine.project);
    const view = await editor.showPulls();
    await view.choose(TITLE, 'Fix with Claude…');
    await editor.confirm('Fix and Force-Push');
    await expect(view.row(TITLE)).toContainText('Needs you');
    await expect(editor.toasts).toHaveText([/Fix acme\/app#7.*touch made\.txt/]);
    await editor.screenshot('needs-you');

    await view.choose(TITLE, 'Watch');
    await editor.answer('Enter');
    await gate.reached;
    await expect(view.row(TITLE)).toContainText('Fixing');
    await view.choose(TITLE, 'Stop');
    await expect(editor.toasts).toHaveText([/has been stopped.*kept at .*fix-pr-7/]);
    await editor.screenshot('kept');
    expect(machine.read(`${WORKTREE}/made.txt`)).toBe('');
  });
});
