// What the engine asks GitHub, and what it makes of the answers. No editor runs.

import fs from 'node:fs';
import path from 'node:path';
import { BareWindow, expect, test } from '../rig';
import { CODESPACE_TOKEN, EDITOR_TOKEN, GH_TOKEN, type Raw, rowsOf } from '../rig/github';
import type { Pull } from '../rig/github/world';
import { programs } from '../rig/programs';
import { busyDay } from './scenes';

test.skip(({ server }) => server?.name !== '4.114');

const numbers = (listing: Parameters<typeof rowsOf>[0]) => rowsOf(listing).map((it) => it.number);

test('`bellboard prs` prints the list @quick', async ({ github }) => {
  await busyDay(github);
  const lines = (await github.prs()).stdout.trim().split('\n');
  expect(lines.map((line) => line.split(/ {2,}/).slice(0, 6).join(' | '))).toEqual([
    'PULL REQUEST | TITLE | CHECKS | REVIEW | BASE | AUTHOR',
    '* acme/app#12 | Limit login attempts | running | needs review | up to date | me',
    'acme/app#11 | Retry failed uploads | passing | approved | ready to merge | me',
    'acme/app#10 | Move sessions to Redis | 2 failing | changes requested | conflicts | me',
    'acme/app#9 | Show order history | passing | approved | 3 behind | me',
    'acme/app#8 | Draft: Try a new search index | no checks | no review | up to date | me',
    'oss/parser#402 | Accept trailing commas | passing | needs review | 5 behind | me',
    'acme/shop#31 | Round prices once | passing | approved | blocked | me',
    'acme/shop#30 | Drop the old checkout | 1 failing | no review | up to date | me',
    'acme/api#77 | Add a health endpoint | passing | needs review | up to date | kim',
    'acme/app#13 | Bump serde to 1.0.230 | 1 failing | no review | up to date | dependabot',
    'acme/app#14 | Translate the footer | passing | no review | ready to merge | lee',
    'acme/app#15 | Rework the menu | no checks | no review | conflicts | lee',
  ]);
  expect(rowsOf(await github.listing())[2]).toMatchObject({
    url: `${github.origin}/acme/app/pull/10`,
    failing_checks: [{ name: 'CI / test' }, { name: 'deploy/preview' }],
    reviewers: [
      { name: 'kim', state: 'changes_requested' },
      { name: 'acme/security', state: 'requested' },
      { name: 'lee', state: 'commented' },
    ],
    behind: 14,
    open_threads: 1,
  });
  expect(github.fetches).toBe(1);
});

test('every page is read, up to a stated limit', async ({ github, machine }) => {
  for (let number = 1; number <= 230; number++) github.open('acme/app', number, 'Own');
  for (let number = 231; number <= 360; number++)
    github.open('acme/app', number, 'Theirs', { author: 'kim' });
  const checks = Array.from({ length: 250 }, (_, at): [string, string] => [
    `job ${at}`,
    at % 100 === 7 ? 'FAILURE' : 'SUCCESS',
  ]);
  github.open('acme/app', 999, 'Many checks', {
    checks: [...checks, ['job 7', 'SUCCESS'], ['job 107 on push', 'SUCCESS']],
  });
  const window = await BareWindow.open(machine);
  expect((await window.show()).groups.map((it) => it.pull_requests.length)).toEqual([231, 130]);
  expect(await window.row(999)).toMatchObject({
    checks: { label: '2 failing' },
    failing_checks: [{ name: 'CI / job 107' }, { name: 'CI / job 207' }],
  });

  for (let number = 1000; number < 2100; number++)
    github.open('acme/app', number, 'Flood', { author: 'bump[bot]' });
  const flooded = await window.refresh();
  expect(flooded.groups.map((it) => it.pull_requests.length)).toEqual([231, 769]);
  expect(flooded.trouble?.message).toBe(
    'Only the newest 1000 pull requests are listed, yours first.',
  );
});

test('a clone is matched after a rename, and a stranger’s branch is found where it is checked out', async ({
  github,
  machine,
}) => {
  await github.clone('oss/old-name', 'app', 'git switch -qc their-idea');
  github.repository('oss/old-name', {
    name: 'oss/parser',
    formerName: 'oss/old-name',
    permission: 'READ',
  });
  github.open('oss/parser', 1, 'Their idea', { author: 'sam', branch: 'their-idea' });
  github.open('oss/parser', 2, 'The same name in a fork', {
    author: 'sam',
    branch: 'their-idea',
    fork: 'sam/parser',
  });
  github.open('oss/parser', 3, 'Just opened', {
    isUnindexed: true,
    branch: 'their-idea',
    fork: 'me/parser',
  });
  github.open('other/repo', 4, 'Assigned', { author: null, assignee: 'me' });
  expect((await github.listing()).groups).toMatchObject([
    { kind: 'checked_out', pull_requests: [{ number: 1, checked_out: [machine.project] }] },
    { repository: 'oss/parser', here: true, pull_requests: [{ number: 3, checked_out: [] }] },
    { kind: 'others', asking: 1, pull_requests: [{ number: 4, author: null }] },
  ]);
});

test('a setting changes the search at once', async ({ github, machine }) => {
  await busyDay(github);
  const window = await BareWindow.open(machine, machine.home);
  await window.show();
  github.configure('pull_search', 'org:oss');
  await expect.poll(async () => numbers(await window.listing())).toEqual([402, 403, 77]);
});

test('others’ pull requests are read only while they show, and then at every fetch', async ({
  github,
  machine,
}) => {
  await busyDay(github);
  const window = await BareWindow.open(machine);
  const isRead = () => github.requests.splice(0).some(({ query }) => query.includes('pull/14/'));
  const folded = await window.show(null, []);
  expect(isRead()).toBe(false);
  expect(folded.repositories.map(({ name, others }) => [name, Object.values(others)])).toEqual([
    ['acme/app', [0, 1, 1, 1]],
    ['oss/parser', [0, 0, 0, 0]],
    ['acme/shop', [0, 0, 0, 0]],
    ['acme/api', [1, 0, 0, 0]],
  ]);
  expect(await window.row(14)).toMatchObject({ base: { state: 'unknown' }, stripe: null });

  await window.show(null, ['acme/app']);
  expect([github.fetches, isRead(), (await window.row(14)).base.state]).toEqual([0, true, 'ready']);

  // A push to the base does not count as an update of a pull request.
  Object.assign(github.world.pulls.find((it) => it.number === 14) ?? {}, { conflicts: true });
  // A fetch that is refused is made again by itself, as the periodic one is.
  github.interfere = () => ({ status: 429, body: {}, headers: { 'retry-after': 1 } });
  await window.refresh();
  github.interfere = undefined;
  await expect.poll(async () => (await window.row(14)).base.state).toBe('conflicts');
});

test('a row says what holds the merge', async ({ github }) => {
  const checks: [string, string][] = [['test', 'SUCCESS']];
  github.repository('acme/app', { strangers: ['sam'] });
  github.repository('acme/ruled', { rules: { approvals: 1, resolvesThreads: true } });
  const open = (name: string, number: number, title: string, rest: Partial<Pull>) =>
    github.open(`acme/${name}`, number, title, { checks, ...rest });
  open('app', 9, 'Bot objects', { reviews: [['linter[bot]', 'CHANGES_REQUESTED']] });
  open('app', 8, 'Stranger objects', { reviews: [['sam', 'CHANGES_REQUESTED']] });
  open('app', 7, 'Stranger approves', { reviews: [['sam', 'APPROVED']], needsReview: true });
  open('app', 6, 'Unnamed rule', { isBlocked: true });
  open('app', 5, 'Queued', { isQueued: true });
  open('ruled', 4, 'Unreviewed', {});
  open('ruled', 3, 'Thread', { reviews: [['kim', 'APPROVED']], threads: [{ text: 'Why?' }] });
  open('ruled', 2, 'Bot under rules', { reviews: [['linter[bot]', 'CHANGES_REQUESTED']] });
  const lines = (await github.prs()).stdout.trim().split('\n').slice(1);
  expect(lines.map((line) => line.split(/ {2,}/).slice(1, 5).join(' | '))).toEqual([
    'Bot objects | passing | changes requested | up to date',
    'Stranger objects | passing | no review | ready to merge',
    'Stranger approves | passing | needs review | up to date',
    'Unnamed rule | passing | no review | blocked',
    'Queued | passing | no review | queued',
    'Unreviewed | passing | needs review | up to date',
    'Thread | passing | approved | 1 unresolved',
    'Bot under rules | passing | changes requested | up to date',
  ]);
});

test('a token that sees too little is said to, and gives way to the editor’s', async ({
  github,
  machine,
}) => {
  github.open('acme/app', 1, 'Behind single sign-on');
  github.open('oss/parser', 2, 'Open to all');
  github.repository('acme/app', { needsSso: true });
  const { code, stderr } = await github.prs();
  expect([code, stderr]).toEqual([1, expect.stringContaining(github.ssoUrl)]);
  const window = await BareWindow.open(machine);
  expect((await window.show()).trouble).toMatchObject({
    authorize_url: github.ssoUrl,
    wants_sign_in: true,
  });
  const signIn = { host: github.origin, token: EDITOR_TOKEN, is_preferred: true };
  const whole = await window.show(signIn);
  expect([whole.trouble, numbers(whole)]).toEqual([null, [2, 1]]);

  machine.install('gh', `#!/bin/sh\necho ${CODESPACE_TOKEN}\n`);
  Object.assign(machine.env, { CODESPACES: 'true', GITHUB_TOKEN: CODESPACE_TOKEN });
  await window.show();
  const { trouble } = await window.refresh();
  expect([trouble?.message, trouble?.wants_sign_in]).toEqual([
    expect.stringContaining('Codespace'),
    true,
  ]);
  expect((await window.show(signIn)).trouble).toBeNull();
});

test('the editor’s sign-in checks out a private clone, and git stores no token', async ({
  github,
  machine,
}) => {
  await github.clone(
    'acme/app',
    'app',
    `git switch -qc idea; commit idea.txt Idea; git push -q origin idea; git switch -q main; git branch -qD idea
    git remote set-url origin ${github.origin}/acme/app.git; git config credential.helper store
    printf '#!/bin/sh\\nenv >> ~/hooked' > .git/hooks/reference-transaction; chmod +x .git/hooks/*`,
  );
  github.logOutOfGh();
  github.open('acme/app', 1, 'An idea', { branch: 'idea' });
  const window = await BareWindow.open(machine);
  await window.show({ host: github.origin, token: EDITOR_TOKEN, is_preferred: false });
  await window.call('pulls/checkOut', { id: (await window.row(1)).id });
  expect((await window.command('inform')).message).toContain('the new branch idea');
  expect(machine.read('.git-credentials') ?? '').toBe('');
  expect(machine.read('hooked')).not.toContain(EDITOR_TOKEN);
});

test('whatever goes wrong, the last good list stays and the cause is named', async ({
  github,
  machine,
}) => {
  await busyDay(github);
  const window = await BareWindow.open(machine);
  const good = await window.show();
  const host = new URL(github.origin).host;
  const faults: [Raw, string][] = [
    [{ status: 502, body: '<html><h1>Bad gateway</h1>' }, `${host} has failed: HTTP 502.`],
    [{ status: 200, body: '<html>Log in to the wifi' }, 'what it sent is no answer to the query'],
    [
      { status: 200, body: { data: null, errors: [{ message: 'Something went wrong' }] } },
      'Something went wrong',
    ],
    [{ status: 200, body: { data: {} } }, 'no answer to the query'],
    [{ status: 200, body: { data: { viewer: null, l0: null } } }, 'no answer to the query'],
    [
      { status: 401, body: { message: `Bad credentials ${GH_TOKEN}` } },
      'refused the token (HTTP 401, Bad credentials …)',
    ],
    [{ status: 307, body: '', headers: { location: `${github.origin}/api/graphql` } }, 'HTTP 307'],
  ];
  for (const [raw, cause] of faults) {
    github.interfere = () => raw;
    const { trouble, groups, fetched_at } = await window.refresh();
    expect([trouble?.message, groups, fetched_at]).toEqual([
      expect.stringContaining(cause),
      good.groups,
      good.fetched_at,
    ]);
  }
  github.interfere = undefined;
  github.stop();
  expect(await window.refresh()).toMatchObject({
    trouble: { kind: 'offline' },
    groups: good.groups,
  });
  const { code, stdout, stderr } = await github.prs();
  expect([code, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(/Retry failed.*Updated \d+s ago/s),
    expect.stringContaining('Cannot reach'),
  ]);

  await github.start();
  github.repository('acme/shop', { needsSso: true });
  github.open('acme/app', 16, 'New');
  Object.assign(github.world.pulls.find((it) => it.number === 77) ?? {}, { requested: [] });
  Object.assign(github.world.pulls[1] ?? {}, { state: 'MERGED' });
  const partlyFailedAt = Date.now();
  const partial = await window.refresh();
  expect(partial.trouble?.message).toContain('requires single sign-on');
  expect(Date.parse(partial.fetched_at ?? '')).toBeLessThan(partlyFailedAt);
  expect(numbers(partial)).toEqual([12, 10, 9, 8, 16, 402, 31, 30, 13, 14, 15]);
  github.repository('acme/shop', { needsSso: false });
  expect((await window.refresh()).trouble).toBeNull();
});

test('what GitHub cannot tell of one pull request takes no other away', async ({
  github,
  machine,
}) => {
  for (let number = 1; number <= 30; number++)
    github.open('acme/app', number, 'Own', { hidesChecks: number === 1 });
  github.repository('acme/app', { permission: 'READ' });
  const body = { errors: [{ message: 'Something went wrong while executing your query.' }] };
  github.interfere = ({ query }) =>
    query.includes('pull/27/') ? { status: 200, body } : undefined;
  const window = await BareWindow.open(machine);
  const listing = await window.show();
  expect([listing.trouble?.kind, numbers(listing).length]).toEqual(['partial', 29]);
  expect(await window.row(1)).toMatchObject({ checks: { state: 'unknown' }, standing: null });

  // The search has lost its index.
  for (const pull of github.world.pulls)
    Object.assign(pull, { isUnindexed: true, hidesChecks: false });
  Object.assign(github.world.pulls[0] ?? {}, { state: 'MERGED' });
  expect(numbers(await window.refresh())).toHaveLength(28);
});

test('a query that GitHub gives up on is made smaller, and stays so', async ({
  github,
  machine,
}) => {
  for (let number = 1; number <= 30; number++) github.open('acme/app', number, 'Own');
  const isLarge = ({ query }: { query: string }) => query.includes('p5: node');
  github.interfere = (request) => (isLarge(request) ? { status: 502, body: '' } : undefined);
  const window = await BareWindow.open(machine);
  await window.show();
  const listing = await window.refresh();
  expect([listing.trouble, numbers(listing).length]).toEqual([null, 30]);
  expect(github.requests.filter(isLarge)).toHaveLength(1);
});

test('an older server is asked for less', async ({ github }) => {
  await busyDay(github);
  github.missingFields = [
    ...['rules', 'isInMergeQueue', 'autoMergeRequest', 'compare', 'workflowRun'],
    ...['checkRunCountsByState', 'requiresConversationResolution'],
  ];
  const listing = await github.listing();
  expect([listing.trouble, numbers(listing).length]).toEqual([null, 12]);
  const labels = rowsOf(listing).map(({ checks }) => checks.label);
  expect(labels.slice(0, 5)).toEqual(['running', 'passing', '2 failing', 'passing', 'no checks']);
});

test('a token is that of gh, else the editor’s for the same host, and reaches no file', async ({
  github,
  machine,
}) => {
  github.open('acme/app', 1, 'Own', { requested: ['acme/security'] });
  const window = await BareWindow.open(machine);
  const signIn = { host: github.origin, token: EDITOR_TOKEN, is_preferred: false };
  const used = () => [...new Set(github.requests.splice(0).map(({ token }) => token))];
  await window.show(signIn);
  expect(used()).toEqual([GH_TOKEN]);

  github.tokens.delete(GH_TOKEN);
  expect((await window.refresh()).trouble).toBeNull();
  expect(used()).toEqual([GH_TOKEN, EDITOR_TOKEN]);
  // That token may not read the names of teams.
  expect((await window.row(1)).reviewers).toEqual([{ name: null, state: 'requested' }]);

  await window.show();
  expect([(await window.refresh()).trouble?.kind, used()]).toEqual(['refused', [GH_TOKEN]]);

  github.logOutOfGh();
  Object.assign(machine.env, {
    GH_HOST: 'git.example.invalid',
    GH_ENTERPRISE_TOKEN: 'of_that_host',
  });
  await window.show({ ...signIn, host: 'github.com' });
  expect([(await window.refresh()).trouble?.kind, used()]).toEqual(['signed_out', []]);
  expect([(await window.show(signIn)).trouble, used()]).toEqual([null, [EDITOR_TOKEN]]);

  await window.hide();
  expect((await github.prs()).code).toBe(0);

  const files = fs.readdirSync(machine.home, { recursive: true, withFileTypes: true });
  const written = files.filter((it) => it.isFile()).map((it) => path.join(it.parentPath, it.name));
  expect(written.filter((it) => it.endsWith('engine.log'))).toHaveLength(1);
  expect(written.filter((it) => fs.readFileSync(it, 'latin1').includes('made_up_token'))).toEqual(
    [],
  );
});

test('over HTTPS, only a certificate that the system trusts is given the token', async ({
  github,
  machine,
}) => {
  await github.startWithTls();
  github.open('acme/app', 1, 'Own');
  expect([(await github.prs()).stderr, github.requests]).toEqual([
    expect.stringContaining('certificate'),
    [],
  ]);
  await machine.run(programs.bellboard, 'engine', 'stop');
  machine.env.SSL_CERT_FILE = path.join(machine.home, 'ca.pem');
  expect(numbers(await github.listing())).toEqual([1]);
});

test('a title cannot drive the terminal', async ({ github }) => {
  github.open('acme/app', 1, 'a\x1b]0;owned\x07\u202eb\nc');
  expect((await github.prs()).stdout).toContain('a]0;ownedb c');
});
