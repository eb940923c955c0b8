// When a fix is over, what its report says, and what it leaves.

import { expect, Gate, kill, test } from '../rig';
import { agreeToFix, hasWorktree, jobs, reportIn, showPull, startFix } from './fixes';
import { allowCommands, bash, conflict, failing, script, scriptRebase, WORKTREE } from './scenes';

test.skip(({ server }) => server?.name !== '4.114');

test.beforeEach(({ machine }) => {
  allowCommands(machine);
});

const COMMIT = bash('echo fixed > fix.txt && git add -A && git commit -qm Fix');
const SLOW = { timeout: 60_000 };

test('a reply that pushes nothing needs the user, once, through a restart and its session’s end', async ({
  github,
  machine,
  model,
}) => {
  await conflict(github);
  script(model, () => [{ say: 'Should I keep Hello or Hi? Let me know and I will continue.' }]);
  const alerts = machine.alerts();
  const first = await startFix(machine);
  await expect.poll(async () => (await first.window.row(7)).fix, SLOW).toBe('needs_you');
  await expect.poll(() => alerts).toEqual(['needs_you']);
  const [session] = await machine.sessions();
  expect(session?.state).toBe('needs_you');

  kill(await machine.enginePid());
  const { window, id } = await showPull(machine);
  await expect.poll(async () => (await window.row(7)).fix).toBe('needs_you');
  await machine.run('claude', 'stop', session?.id.slice(0, 8) ?? '');
  await expect.poll(() => machine.sessions()).toEqual([]);
  expect((await window.row(7)).fix).toBe('needs_you');
  expect(await window.call('fixes/watch', { id })).toMatchObject({ kind: 'attach' });

  await window.call('fixes/stop', { id });
  expect((await reportIn(window)).text).toMatch(
    /^Nothing was pushed to acme\/app#7\. The fix was stopped\. “Should I/,
  );
  expect([hasWorktree(machine), await jobs(machine), alerts]).toEqual([false, [], ['needs_you']]);
});

test('the headline has the checks of the pushed commit, whatever the agent says', async ({
  github,
  machine,
  model,
}) => {
  await failing(github);
  const checksOf = {
    Hi: [['test', 'FAILURE']],
    Fix: [
      ['test', 'FAILURE'],
      ['lint', 'FAILURE'],
      ['lint', 'SUCCESS'],
    ],
    Later: [['test', 'SUCCESS']],
  };
  Object.assign(github.world.pulls[0] ?? {}, { checksOf });
  const gate = new Gate();
  script(model, (command) => [COMMIT, bash(command('git push')), { say: 'CI is green.', gate }]);
  const { window } = await startFix(machine);
  await gate.reached;
  const pushed = await github.sh(
    'other',
    'git pull -q; git rev-parse --short=7 HEAD; commit later.txt Later; git push -q',
  );
  gate.open();
  expect(await reportIn(window)).toMatchObject({
    text: `Claude pushed ${pushed} to acme/app#7. 1 of its checks failed. Someone else has pushed since. “CI is green.”`,
    is_warning: true,
  });
});

test('a run that has scheduled its own wake-up goes on until that is done', async ({
  github,
  machine,
  model,
}) => {
  test.setTimeout(240_000);
  await failing(github);
  const input = { delaySeconds: 60, reason: 'Wait for CI.', prompt: 'Look at CI', noop: false };
  script(model, (command) => [
    COMMIT,
    bash(command('git push')),
    { tool: 'ScheduleWakeup', input },
    { say: 'I will look again.' },
  ]);
  model.script('Look at CI', [{ say: 'Woken, and green.' }]);
  const { window } = await startFix(machine);
  await expect
    .poll(() => window.commands.map(({ kind }) => kind), { timeout: 200_000 })
    .toContain('fixEnded');
  expect((await reportIn(window)).text).toContain('Woken, and green.');
});

test('hand-written files in ignored folders are moved aside, and the report says where', async ({
  github,
  machine,
  model,
}) => {
  await failing(github);
  await github.sh('app', String.raw`printf 'tmp\nbin\nvendor\n' >> .git/info/exclude`);
  const files = 'tmp/plan.md bin/repro.sh vendor/patched.go';
  script(model, (command) => [
    bash(`mkdir tmp bin vendor && echo mine | tee ${files}`),
    COMMIT,
    bash(command('git push')),
    { say: 'Done.' },
  ]);
  const { text } = await reportIn((await startFix(machine)).window);
  expect(text).toContain(`moved to ${machine.home}/${WORKTREE}-files-1.`);
  expect(await github.sh(`${WORKTREE}-files-1`, `cat ${files}`)).toBe('mine\nmine\nmine');
  expect(hasWorktree(machine)).toBe(false);
});

test.describe('after Stop in the middle of a rebase', () => {
  test.beforeEach(async ({ github, machine, model }) => {
    await conflict(github);
    const gate = new Gate();
    script(model, (command) => [bash(command('git fetch')), { say: 'Never said.', gate }]);
    const { window, id } = await startFix(machine);
    await gate.reached;
    await window.call('fixes/stop', { id });
    expect((await reportIn(window)).text).toContain('a rebase or a merge is under way');
    window.close();
  });

  test('a new fix goes on with it', async ({ github, machine, model }) => {
    const instructions = scriptRebase(model);
    const { window, id } = await showPull(machine);
    expect((await agreeToFix(window, id)).detail).toContain('goes on with the work at');
    expect((await reportIn(window)).text).toMatch(/^Claude pushed/);
    expect(instructions()).toContain('an earlier session began this work');
    expect(await github.sh('hub/acme/app.git', 'git log --format=%s greeting')).toBe(
      'Hi\nHello\nStart',
    );
    expect([hasWorktree(machine), await jobs(machine)]).toEqual([false, []]);
  });

  test('it is discarded only as it was shown, also once the pull request is merged', async ({
    github,
    machine,
  }) => {
    const { window, id } = await showPull(machine);
    expect((await window.row(7)).actions).toContain('discard');
    Object.assign(github.world.pulls[0] ?? {}, { state: 'MERGED' });
    await window.refresh();
    expect(await window.call('fixes/listKept')).toMatchObject([{ id, name: 'acme/app#7' }]);
    const ask = async () => {
      const question = await window.call('fixes/askDiscard', { id });
      if (!question) throw new Error('There is no worktree to discard.');
      return question;
    };
    const outdated = await ask();
    machine.write(`${WORKTREE}/notes.md`, 'mine');
    await expect(window.call('fixes/discard', { id, agreed: outdated })).rejects.toThrow(
      'nothing was discarded',
    );
    const agreed = await ask();
    expect(agreed.detail).toMatch(/under way.*README\.md.*notes\.md/s);
    await window.call('fixes/discard', { id, agreed });
    expect([hasWorktree(machine), await jobs(machine)]).toEqual([false, []]);
    await expect.poll(() => window.call('fixes/listKept')).toEqual([]);
  });
});

test('a stale local branch with commits of its own is named, and not offered an update', async ({
  github,
  machine,
  model,
}) => {
  await conflict(github);
  await github.sh('app', 'git fetch -q; git switch -q greeting; commit mine.txt Mine');
  scriptRebase(model);
  expect(await reportIn((await startFix(machine)).window)).toMatchObject({
    text: expect.stringContaining('greeting is out of date, and has commits of its own'),
    update: null,
  });
});

test('a run that the first release stored is taken up and finished', async ({
  github,
  machine,
  model,
}) => {
  await conflict(github);
  const gate = new Gate();
  scriptRebase(model, gate);
  const first = await startFix(machine);
  await gate.reached;
  await expect.poll(async () => (await first.window.row(7)).fix).toBe('fixing');
  first.window.close();
  kill(await machine.enginePid());
  const file = await github.sh('.', 'ls .local/state/bellboard/run/*/fixes.json');
  const { runs } = JSON.parse(machine.read(file) ?? '') as {
    runs: Record<string, Record<string, unknown>>;
  };
  const { repository, route, clone, start, claude, session, end } = runs[first.id] ?? {};
  const run = { repository, route, clone, start, claude, session, end };
  machine.write(file, JSON.stringify({ version: 1, runs: { [first.id]: run }, reports: {} }));

  const { window } = await showPull(machine);
  gate.open();
  expect((await reportIn(window)).text).toMatch(/^Claude pushed/);
});
