// New Session, and the palette.

import { expect, test } from '../rig';

test('an agent starts with its account, in a new worktree if that is wanted', async ({
  machine,
  openWindow,
}) => {
  const commit =
    'git init -qb main; git -c user.name=a -c user.email=a@example.com commit -qm a --allow-empty';
  await machine.run('sh', '-c', commit);
  machine.signIn('.claude-team');
  machine.write('.config/bellboard/config.toml', "claude_config_dirs = ['~/.claude-team']");
  const editor = await openWindow(machine.project);
  const panel = await editor.showPanel();
  await panel.press('New Session…');
  await editor.quickPick.filter({ hasText: 'team' }).click();
  await editor.pick('In a new worktree');
  await expect
    .poll(() => machine.sessions(), { timeout: 90_000 })
    .toMatchObject([
      {
        agent: 'claude',
        account: `${machine.home}/.claude-team`,
        cwd: expect.stringContaining('/app/.claude/worktrees/'),
        terminal_pid: expect.any(Number),
      },
    ]);

  // The worktree is a project of its own, so there is now a choice.
  await expect.poll(() => machine.projects()).toHaveLength(2);
  await panel.press('New Session…');
  await editor.pick('app');
  await editor.pick('Codex');
  await editor.pick("In the project's own checkout");
  await expect
    .poll(() => machine.sessions(), { timeout: 90_000 })
    .toContainEqual(expect.objectContaining({ agent: 'codex', cwd: machine.project }));
});
