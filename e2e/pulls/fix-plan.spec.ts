// What a fix is offered for, what it is given, and what it may do to the branch.

import { BareWindow, expect, test } from '../rig';
import { rowsOf } from '../rig/github';
import { hasWorktree, reportIn, showPull, startFix } from './fixes';
import { allowCommands, bash, conflict, failing, script, scriptRebase, WORKTREE } from './scenes';

test.skip(({ server }) => server?.name !== '4.114');

test.beforeEach(({ machine }) => {
  allowCommands(machine);
});

test('it is not offered where a push would do harm, and a row says what GitHub will merge', async ({
  github,
  machine,
}) => {
  await github.clone('acme/app', 'app');
  const protections = {
    release: 'classic',
    stable: 'PULL_REQUEST',
    secret: 'hidden',
    signed: 'REQUIRED_SIGNATURES',
  };
  github.repository('acme/app', { protections });
  const checks: [string, string][] = [['test', 'FAILURE']];
  const cases = [
    [{ checks }, null],
    [{ checks, branch: 'signed' }, null],
    [{ checks, hasAutoMerge: true }, null],
    [{ behind: 2, requested: ['kim'] }, null],
    [{ checks, base: 'lower' }, null],
    [{ checks, branch: 'lower' }, 'base of another open pull request'],
    [{ checks, branch: 'main', fork: 'me/app' }, 'default branch'],
    [{ checks, branch: 'release' }, 'protected'],
    [{ checks, branch: 'stable' }, 'protected'],
    [{ checks, branch: 'secret' }, 'protected'],
    [{ checks, isQueued: true }, 'merge queue'],
    [{ behind: 2 }, 'only behind'],
    [{ behind: 2, requested: ['kim'], author: 'dependabot[bot]' }, 'only behind'],
  ] satisfies [Parameters<typeof github.open>[3], string | null][];
  cases.forEach(([rest], at) => github.open('acme/app', at + 1, 'Title', rest));
  const window = await BareWindow.open(machine);
  const listing = await window.show();
  expect(listing.trouble).toBeNull();
  for (const [at, [, refusal]] of cases.entries()) {
    const { id, actions } = await window.row(at + 1);
    expect(actions.includes('fix'), `#${at + 1}`).toBe(refusal === null);
    if (refusal) await expect(window.call('fixes/ask', { id })).rejects.toThrow(refusal);
  }
  const merging = rowsOf(listing).filter((it) => it.merging);
  expect(merging.map((it) => [it.number, it.merging?.label])).toEqual([
    [11, 'queued'],
    [3, 'auto-merge'],
  ]);
  expect((await github.prs()).stdout).toMatch(/#11 .* queued .*#3 .*up to date, auto-merge/s);
});

test('a branch that is up to date only gains commits, and keeps what its merge commit changed', async ({
  github,
  machine,
  model,
}) => {
  await failing(github);
  const before = await github.sh(
    'other',
    `git switch -q main; commit base.txt Base; git push -q; git switch -q greeting
    git merge -q --no-commit main; commit merged.txt Merged; git push -q; git rev-parse HEAD`,
  );
  const instructions = script(model, (command) => [
    bash('echo fixed > fix.txt && git add -A && git commit -qm Fix'),
    bash(command('git push')),
    { say: 'Done.' },
  ]);
  const { window, agreed } = await startFix(machine);
  expect(agreed.confirm).toBe('Fix and Push');
  await reportIn(window);
  expect(instructions()).not.toMatch(/--force|rebase FETCH_HEAD/);
  expect(
    await github.sh(
      'hub/acme/app.git',
      'git rev-parse greeting~; git ls-tree --name-only greeting',
    ),
  ).toBe(`${before}\nREADME.md\nbase.txt\nfix.txt\nmerged.txt`);
});

test('a conflict on a branch with a colleague’s commit is merged, and cannot be forced', async ({
  github,
  machine,
  model,
}) => {
  await conflict(github);
  const before = await github.sh(
    'other',
    'GIT_AUTHOR_EMAIL=kim@example.invalid commit kim.txt Kim; git push -q; git rev-parse HEAD',
  );
  script(model, (command) => [
    bash(command('git push').replace('push', 'push --force').replace('HEAD:', 'HEAD~:')),
    bash(command('git push').replace('HEAD:', ':')),
    bash(command('git fetch')),
    bash('echo Hello and hi > README.md && git commit -qam Merge'),
    bash(command('git push')),
    { say: 'Done.' },
  ]);
  const { window, agreed } = await startFix(machine);
  expect(agreed.detail).toContain('merges main into greeting');
  await reportIn(window);
  expect(JSON.stringify(model.lastRequests)).toMatch(/git push --force[^"]* has been denied/);
  expect(JSON.stringify(model.lastRequests)).toMatch(/git push [^"]* :[^"]* has been denied/);
  expect(await github.sh('hub/acme/app.git', 'git rev-parse greeting^1 greeting^2')).toBe(
    `${before}\n${await github.sh('hub/acme/app.git', 'git rev-parse main')}`,
  );
});

test('a push to a remote whose URL holds a login does not renew the user’s own lease', async ({
  github,
  machine,
  model,
}) => {
  await conflict(github);
  const base = github.origin.replace('://', '://me:made-up-secret@');
  const before = await github.sh(
    'app',
    `git config --global --add "url.$HOME/hub/.insteadOf" ${base}/
    git remote set-url origin ${base}/acme/app.git; git fetch -q; git rev-parse origin/greeting`,
  );
  const instructions = scriptRebase(model);
  expect((await reportIn((await startFix(machine)).window)).text).toContain('Claude pushed');
  expect(instructions()).not.toContain('made-up-secret');
  expect(await github.sh('app', 'git rev-parse origin/greeting')).toBe(before);
});

test('with auto-merge on, the push waits for the user although commands are allowed', async ({
  github,
  machine,
  model,
}) => {
  await conflict(github);
  Object.assign(github.world.pulls[0] ?? {}, { hasAutoMerge: true });
  const tip = () => github.sh('hub/acme/app.git', 'git rev-parse greeting');
  const before = await tip();
  scriptRebase(model);
  const { window, agreed } = await startFix(machine);
  expect(agreed.detail).toContain('Auto-merge is on');
  await expect.poll(async () => (await window.row(7)).fix, { timeout: 60_000 }).toBe('needs_you');
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ reason: 'permission', waits_for: expect.stringContaining('git push') }]);
  expect(await tip()).toBe(before);
});

test('only the feedback of writers and bots is handed over, as a file, and GitHub is not written to', async ({
  github,
  machine,
  model,
}) => {
  await failing(github);
  github.repository('acme/app', { strangers: ['sam'] });
  Object.assign(github.world.pulls[0] ?? {}, {
    reviews: [
      ['kim', 'CHANGES_REQUESTED', 'Please keep both.'],
      ['sam', 'CHANGES_REQUESTED', 'A stranger’s review'],
    ],
    threads: [
      { text: 'A stranger’s comment', author: 'sam' },
      { text: 'Unused import', author: 'linter[bot]' },
      { text: 'Settled', author: 'lee', isResolved: true },
    ],
  });
  // The agent's `gh` only notes what reaches it.
  const gh = machine.read('bin/gh') ?? '';
  machine.install('gh', gh.replace('\n', '\n[ "$1" = auth ] || exec echo "$*" >> ~/gh.log\n'));
  const denied = [
    'pr merge 7 --squash',
    '-R acme/app pr close 7',
    'pr -R acme/app edit 7 --title x',
    'pr comment 7 -b x',
    'pr review 7 --approve',
    'issue comment 7 -b x',
    'api -X PUT repos/acme/app/pulls/7/merge',
    'api graphql -f query=x',
  ];
  const allowed = [
    'pr checks 7',
    'pr view 7 --json mergeable,autoMergeRequest',
    'api repos/acme/app',
  ];
  const instructions = script(model, () => [
    ...[...denied, ...allowed].map((it) => bash(`gh ${it}`)),
    {
      tool: 'Read',
      input: { file_path: `${machine.home}/${WORKTREE}/.bellboard-fix/feedback.txt` },
    },
    { say: 'Which do you want?' },
  ]);
  const { window, id, agreed } = await startFix(machine);
  expect(agreed.detail).toContain(
    'the feedback of kim, linter. 2 comments by people without write access are left out.',
  );
  await expect.poll(async () => (await window.row(7)).fix, { timeout: 60_000 }).toBe('needs_you');
  const reached = machine.read('gh.log')?.split('\n') ?? [];
  expect([...denied, ...allowed].filter((it) => reached.includes(it))).toEqual(allowed);
  expect(instructions()).not.toMatch(/keep both|Unused import|Greet the user|CI \/ test/);
  const sent = JSON.stringify(model.lastRequests);
  expect(sent).toMatch(/CI \/ test.*Please keep both.*Unused import/);
  expect(sent).not.toMatch(/A stranger|Settled/);

  await window.call('fixes/stop', { id });
  expect((await reportIn(window)).text).not.toContain('moved to');
  expect(await github.sh('.', 'ls -A app')).toBe('.git\nREADME.md');
});

test('the dialog tells of unpushed commits and of Dependabot, and holds only while it is true', async ({
  github,
  machine,
}) => {
  await failing(github);
  const pull = Object.assign(github.world.pulls[0] ?? {}, { author: 'dependabot[bot]' });
  await github.sh('app', 'git fetch -q; git switch -q greeting; commit mine.txt Mine');
  const { window, id } = await showPull(machine);
  const agreed = await window.call('fixes/ask', { id });
  expect(agreed.detail).toMatch(
    /Dependabot stops.*secrets.*greeting has 1 commit that is not pushed/,
  );

  Object.assign(pull, { reviews: [['lee', 'CHANGES_REQUESTED', 'Later words']] });
  await window.call('fixes/start', { id, agreed });
  expect((await window.command('warn')).message).toContain('It has changed meanwhile');
  expect(hasWorktree(machine)).toBe(false);
});
