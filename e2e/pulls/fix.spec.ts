// Fix with Claude as the user sees it, in the real editor.

import fs from 'node:fs';
import path from 'node:path';
import { expect, Gate, test } from '../rig';
import {
  allowCommands,
  bash,
  conflict,
  distrust,
  RESOLVE,
  script,
  scriptRebase,
  SUMMARY,
  WORKTREE,
} from './scenes';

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
    /Fix acme\/app#7 with Claude\?.*conflicts.*rebases greeting.*force-pushes.*fix-pr-7/s,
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

  await expect(editor.toasts).toContainText(/Claude pushed \w{7} to acme\/app#7\. No check/);
  await expect(editor.toasts).toContainText(SUMMARY);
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
    await expect(editor.toasts).toHaveText([/was stopped.*kept at .*fix-pr-7/]);
    await editor.screenshot('kept');
    expect(machine.read(`${WORKTREE}/made.txt`)).toBe('');

    await editor.command("Bellboard: Discard a Fix's Worktree…");
    await expect(editor.page.locator('.quick-input-list')).toContainText('acme/app#7');
    await editor.page.keyboard.press('Enter');
    await expect(editor.dialog).toContainText('made.txt');
    await editor.confirm('Discard');
    await expect.poll(() => fs.existsSync(path.join(machine.home, WORKTREE))).toBe(false);
  });
});

test('a stopped rebase is gone on with, a wait is answered, and the local branch is updated', async ({
  github,
  machine,
  model,
  openWindow,
}) => {
  allowCommands(machine);
  github.repository('acme/app', { strangers: ['sam'] });
  const threads = [{ text: 'Keep both.' }, { text: 'Buy this.', author: 'sam' }];
  Object.assign(github.world.pulls[0] ?? {}, { threads });
  github.open('acme/app', 8, 'Retry failed uploads', { isQueued: true });
  github.open('acme/app', 9, 'Limit login attempts', {
    hasAutoMerge: true,
    requested: ['kim'],
    checks: [['test', 'FAILURE']],
  });
  await github.sh('app', 'git fetch -q; git switch -q greeting');
  const gate = new Gate();
  script(model, (command) => [bash(command('git fetch')), { say: 'Never said.', gate }]);
  const editor = await openWindow(machine.project);
  const view = await editor.showPulls();
  await expect(view.row('Retry failed uploads')).toContainText('queued');
  await expect(view.row('Limit login attempts')).toContainText('auto-merge');
  await view.choose(TITLE, 'Fix with Claude…');
  await editor.confirm('Fix and Force-Push');
  await gate.reached;
  await view.choose(TITLE, 'Stop');
  await expect(editor.toasts).toContainText('Nothing was pushed');

  script(model, (command) => {
    model.script('Keep both of them', [RESOLVE, bash(command('git push')), { say: SUMMARY }]);
    return [{ say: 'Should I keep Hello or Hi? Let me know and I will continue.' }];
  });
  await view.choose(TITLE, 'Fix with Claude…');
  await expect(editor.dialog).toContainText(/has left its worktree.*under way.*README\.md/s);
  await editor.screenshot('earlier');
  await editor.confirm('Go On with It…');
  await expect(editor.dialog).toContainText(/feedback of kim.*goes on with the work/s);
  await editor.screenshot('go-on');
  await editor.confirm('Fix and Force-Push');
  await expect(view.row(TITLE)).toContainText('Needs you', { timeout: 60_000 });

  // Claude Code does this by itself after an hour.
  const [session] = await machine.sessions();
  await machine.run('claude', 'stop', session?.id.slice(0, 8) ?? '');
  await expect.poll(() => machine.sessions()).toEqual([]);
  await view.choose(TITLE, 'Watch');
  await expect(editor.screen).toContainText(/Let me know.*manual mode/s);
  await editor.page.keyboard.type('Keep both of them');
  await expect(editor.screen).toContainText('Keep both of them');
  await editor.press('Enter');
  await expect(editor.screen).toContainText('CI is green');
  await editor.command('Terminal: Kill All Terminals');

  const report = editor.toasts.filter({ hasText: 'Your local greeting is out of date.' });
  await expect(report).toBeVisible({ timeout: 60_000 });
  await editor.screenshot('stale');
  await report.getByRole('button', { name: 'Update Branch' }).click();
  await expect.poll(() => machine.read('app/README.md')).toBe('Hello and hi\n');
  expect(await github.sh('app', 'git status -sb')).toBe('## greeting...origin/greeting');
});

test('Check Out offers to update a branch that was rebased on GitHub', async ({
  github,
  machine,
  openWindow,
}) => {
  await github.sh('app', 'git fetch -q; git branch -q greeting origin/greeting');
  await github.sh('other', 'git rebase -q -X theirs main; git push -qf');
  const editor = await openWindow(machine.project);
  const view = await editor.showPulls();
  await view.choose(TITLE, 'Check Out');
  await expect(editor.toasts).toContainText('It has no commits of its own.');
  await editor.screenshot('offer');
  await editor.toasts.getByRole('button', { name: 'Update Branch' }).click();
  await expect(editor.toasts).toContainText('Moved greeting from');
  expect(await github.sh('app', 'git log --format=%s')).toBe('Hi\nHello\nStart');
});
