// Projects with no window, and worktrees, in the real editor.

import fs from 'node:fs';
import path from 'node:path';
import { expect, StandIn, test } from '../rig';

// The drag stores the order.
test.use({ changesSettings: true });

test('eight projects and three worktrees read whole at the default width', async ({
  machine,
  openWindow,
}) => {
  machine.write('.config/bellboard/config.toml', 'project_sort = "name"\n');
  const recent = ['handbook', 'design-system', 'infra', 'mobile'];
  machine.remember(...recent);
  await machine.clone(
    'app',
    `git switch -c fix-login-redirect; touch login.ts
    for it in rate-limit-export invoice-layout bump-deps; do git worktree add .claude/worktrees/$it; done
    touch .claude/worktrees/rate-limit-export/new
    git -C .claude/worktrees/invoice-layout commit --allow-empty -m Layout`,
  );
  await machine.clone('shop');
  await machine.clone('billing-service', 'git commit --allow-empty -m More');
  await machine.clone('website', 'touch new');
  await openWindow(machine.otherProject);
  const editor = await openWindow(machine.project);
  const start = (project: string) => new StandIn(machine, { name: 'Task', project });
  start('app').ask('make');
  start('app/.claude/worktrees/rate-limit-export');
  for (let count = 0; count < 3; count++) start('billing-service');
  const leaving = start('website');
  const view = await editor.showProjects();
  const worktrees = ['bump-deps', 'invoice-layout', 'rate-limit-export'];
  const rest = ['shop', 'No window 2', 'billing-service', 'website', 'Recent 4'];
  await view.lists('Open 2', 'app', ...worktrees, ...rest, ...[...recent].sort());
  await expect(view.row('billing-service')).toHaveAccessibleName(/working.*Not pushed · main/);
  await expect(view.row('rate-limit-export')).toHaveAccessibleName(
    /worktree of app.*Claude working · Not committed/,
  );
  leaving.finish();
  await expect(view.row('website')).toContainText('Claude done');
  await editor.page.mouse.move(700, 500);
  await editor.screenshot('eight-projects');
  const isCut = (all: Element[]) => all.some((it) => it.scrollWidth > it.clientWidth);
  expect(await view.frame.locator('.chips, .chip .text').evaluateAll(isCut)).toBe(false);

  await view.drag('app', 'shop');
  await expect(view.row('shop')).toHaveAttribute('aria-posinset', '1');
  await view.lists('Open 2', 'shop', 'app', ...worktrees, ...rest.slice(1), ...recent);

  await view.choose('bump-deps', 'Remove Finished Worktrees…');
  await expect(editor.quickPick).toHaveText([/bump-deps/]);
  await editor.quickPick.click();
  await editor.screenshot('finished-worktrees');
  await editor.page.getByRole('button', { name: 'OK' }).click();
  await expect(editor.toasts.filter({ hasText: 'Removed 1 worktree.' })).toBeVisible();
  await expect(view.row('bump-deps')).toBeHidden();
  const left = fs.readdirSync(path.join(machine.project, '.claude/worktrees'));
  expect(left).toEqual(worktrees.slice(1));
});
