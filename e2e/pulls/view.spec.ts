// The Pull Requests view, in the real editor.

import { expect, StandIn, test } from '../rig';
import { EDITOR_TOKEN } from '../rig/github';
import { busyDay } from './scenes';

const HERE = [
  'Limit login attempts',
  'app',
  'Retry failed uploads',
  'Move sessions to Redis',
  'Show order history',
  'Try a new search index',
  'Others',
];
const FOLDED = ['parser', 'shop', 'api'];

test('it lists, sums up, and remembers its folds in each window', async ({
  github,
  machine,
  openWindow,
}) => {
  await busyDay(github);
  const agent = new StandIn(machine, { name: 'Limits' });
  const editor = await openWindow(machine.project);
  expect(github.requests).toEqual([]);
  let view = await editor.showPulls();
  await view.lists(...HERE, ...FOLDED);
  await expect(view.footer).toHaveText(/^Updated \d+s ago$/);
  const own = view.row('Limit login attempts');
  await expect(own).toHaveAttribute('aria-selected', 'true');
  await expect(own).toHaveAccessibleName(
    /Checked out here, Agent on this branch: Working, running, needs review, up to date$/,
  );
  agent.ask('make');
  await expect(own.locator('.agent.needs_you')).toBeVisible();
  const [{ badge } = { badge: undefined }] = await machine.projects();
  await expect(own.locator(`.badge.codicon-${badge?.icon ?? ''}`)).toBeVisible();
  await expect(view.row('shop')).toHaveAccessibleName(
    'acme/shop, 2 pull requests, 1 failing, 1 blocked',
  );

  await expect(view.row('api').locator('.facet.warning')).toHaveText('1');
  await view.row('Others').hover();
  await expect(view.peek).toContainText(/1 by bots.*1 passing.*1 more/);
  await view.row('Move sessions to Redis').hover({ position: { x: 60, y: 10 } });
  await expect(view.peek).toContainText(
    /CI \/ test.*deploy\/preview.*kim requested changes.*14 commits behind main/,
  );
  await own.hover({ position: { x: 60, y: 10 } });
  await expect(view.peek).toContainText(`Checked out in${machine.project}`);

  await view.row('Others').click();
  const others = ['Bump serde to 1.0.230', 'Translate the footer', 'Rework the menu'];
  await view.lists(...HERE, ...others, ...FOLDED);
  await expect(view.row('Rework the menu')).toHaveText(/^leeRework/);
  await expect(view.row('Rework the menu').locator('.facet.plain').last()).toHaveText('conflicts');
  await editor.reload();
  view = await editor.showPulls();
  await view.lists(...HERE, ...others, ...FOLDED);
  await view.row('app').click({ position: { x: 30, y: 10 } });
  await expect(view.row('app')).toHaveAccessibleName(/7 pull requests, 1 ready.*3 of others/);
  await view.row('api').click({ position: { x: 30, y: 10 } });
  await view.row('Others').click();
  const asking = view.row('Add a health endpoint');
  await expect(asking).toHaveAccessibleName(/Your review, passing, up to date$/);
  await expect(asking).toHaveClass(/striped warning/);

  const shop = await (await openWindow(machine.otherProject)).showPulls();
  await shop.lists('shop', 'Round prices once', 'Drop the old checkout', 'app', 'parser', 'api');
});

test('the keyboard, a click and the menu do what they say, and text stays text', async ({
  github,
  machine,
  openWindow,
}) => {
  await busyDay(github);
  const title = '<img src=x onerror=alert(1)> [a](command:x) $(bug)';
  const branch = '--<b>$(id)</b>';
  Object.assign(github.world.pulls[1] ?? {}, { title, branch });
  const editor = await openWindow(machine.project);
  const { page } = editor;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const view = await editor.showPulls();
  const press = async (...keys: string[]) => {
    for (const key of keys) await view.tree.press(key);
  };
  await press('ArrowDown', 'ArrowRight', ' ');
  await expect(view.peek.locator('.title')).toHaveText(title);
  await expect(view.peek).toContainText(`${branch} into main`);
  await expect(view.frame.locator('img, b')).toHaveCount(0);

  const opens = async (number: number, act: Promise<void>) => {
    await act;
    const [opened] = await Promise.all([
      page.context().waitForEvent('page'),
      editor.confirm('Open'),
    ]);
    await expect(opened).toHaveURL(`${github.origin}/acme/app/pull/${number}`);
    await opened.close();
  };
  await opens(11, press('Enter'));
  await press('Shift+F10');
  await expect(page.locator('.monaco-menu').getByRole('menuitem')).toHaveText([
    'Open on GitHub',
    'Open Project',
    'Check Out',
    'Copy Link',
    'Copy Branch Name',
  ]);
  await editor.panel.pick('Copy Branch Name');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toBe(branch);
  await view.choose('Show order history', 'Copy Link');
  await expect.poll(copied).toBe(`${github.origin}/acme/app/pull/9`);

  await press('ArrowLeft', 'ArrowLeft');
  await view.lists('Limit login attempts', 'app', ...FOLDED);
  await opens(12, view.row('Limit login attempts').click({ position: { x: 60, y: 10 } }));

  github.interfere = () => ({ status: 502, body: '<html>' });
  await editor.command('Bellboard: Refresh Pull Requests');
  await expect(view.footer).toContainText(/has failed: HTTP 502.*Updated/);
  await view.lists('Limit login attempts', 'app', ...FOLDED);
});

test('a repository’s line opens its project and its page', async ({
  github,
  machine,
  openWindow,
}) => {
  await busyDay(github);
  machine.remember('shop');
  const editor = await openWindow(machine.project);
  const view = await editor.showPulls();
  const opening = editor.page.context().waitForEvent('page');
  await view.row('shop').hover();
  await view.row('shop').getByTitle('Open Project').click();
  await expect(await opening).toHaveURL(/shop$/);
  await editor.page.bringToFront();
  await view.choose('parser', 'Open on GitHub');
  await expect(editor.dialog).toContainText(`${github.origin}/oss/parser`);
});

test('Check Out asks first when there are changes or an agent, and a fork works', async ({
  github,
  machine,
  openWindow,
}) => {
  await github.clone(
    'acme/app',
    'app',
    'git switch -qc idea; commit idea.txt Idea; git push -q origin idea; git switch -q main; git branch -qD idea',
  );
  await github.sh('.', 'mkdir hub/kim; git clone -q --bare hub/acme/app.git hub/kim/app.git');
  await github.clone('kim/app', 'fork', 'commit fork.txt Fork; git push -q');
  github.open('acme/app', 1, 'An idea', { branch: 'idea' });
  github.open('acme/app', 2, 'From a fork', { branch: 'main', fork: 'kim/app', author: 'kim' });
  const editor = await openWindow(machine.project);
  const view = await editor.showPulls();
  await view.choose('An idea', 'Check Out');
  await expect(editor.toasts).toContainText('Checked out #1 as the new branch idea.');
  await view.lists('An idea', 'app', 'Others');

  await github.sh('app', 'echo more >> README.md');
  new StandIn(machine, { name: 'Busy' });
  await view.row('Others').click();
  await view.choose('From a fork', 'Check Out');
  await expect(editor.dialog).toContainText(/An agent is at work.*uncommitted changes/s);
  await editor.confirm('Cancel');
  expect(await github.sh('app', 'git branch --show-current')).toBe('idea');
  await view.choose('From a fork', 'Check Out');
  await editor.confirm('Check Out');
  await view.lists('From a fork', 'app', 'An idea');
  expect(await github.sh('app', 'git branch --show-current; cat fork.txt README.md')).toBe(
    'kim-main\nFork\nStart\nmore',
  );
});

test('single sign-on gets a link and Sign In', async ({ github, machine, openWindow }) => {
  await busyDay(github);
  github.repository('acme/shop', { needsSso: true });
  const editor = await openWindow(machine.project);
  const view = await editor.showPulls();
  await expect(view.footer.getByRole('button', { name: 'Sign in to GitHub' })).toBeVisible();
  await view.row('app').click({ position: { x: 30, y: 10 } });
  await view.row('api').click({ position: { x: 30, y: 10 } });
  await view.row('Others').click();
  await expect(view.row('Add a health endpoint')).toHaveAccessibleName(/up to date/);
  await editor.screenshot('single-sign-on');
  await view.footer.getByRole('button', { name: 'Authorise the token' }).click();
  await expect(editor.dialog).toContainText(`${github.origin}/orgs/acme/sso`);
});

test.describe('with gh logged out', () => {
  test.use({ changesSettings: true });

  test('the view offers the editor’s own sign-in', async ({
    github,
    machine,
    editorServer,
    openWindow,
  }) => {
    github.logOutOfGh();
    github.open('acme/app', 1, 'Own');
    expect(editorServer).toBeDefined();
    const settings = JSON.parse(machine.read('editor/User/settings.json') ?? '') as object;
    machine.write(
      'editor/User/settings.json',
      JSON.stringify({ ...settings, 'github-enterprise.uri': github.origin }),
    );
    const editor = await openWindow(machine.project);
    const view = await editor.showPulls();
    await expect(view.frame.getByRole('status')).toContainText('You are not signed in');
    await editor.screenshot('signed-out');
    await view.frame.getByRole('button', { name: 'Sign in to GitHub' }).click();
    const input = editor.page.getByPlaceholder('ghp_');
    // The editor tries its ways of signing in one after another, and the last takes a token.
    await expect(async () => {
      const offered = editor.page.getByRole('button', {
        name: /^(Allow|Yes|Continue to GitHub|Open)$/,
      });
      if (await offered.count()) await offered.first().click();
      await expect(input).toBeVisible({ timeout: 1000 });
    }).toPass({ timeout: 90_000 });
    await editor.page.bringToFront();
    await input.fill(EDITOR_TOKEN);
    await input.press('Enter');
    await view.lists('app');

    await editor.reload();
    await (await editor.showPulls()).lists('app');
    expect(new Set(github.requests.map(({ token }) => token))).toEqual(new Set([EDITOR_TOKEN]));
  });
});

for (const theme of ['Default Dark Modern', 'Default Light Modern', 'Default High Contrast']) {
  test.describe(`in ${theme}`, () => {
    test.use({ settings: { 'workbench.colorTheme': theme }, changesSettings: true });
    test.skip(({ server }) => server?.name !== '4.114');

    test('every verdict shows at any width, and the number goes when it is narrow', async ({
      github,
      machine,
      openWindow,
    }) => {
      await busyDay(github);
      machine.remember('shop');
      new StandIn(machine, { name: 'Limits' });
      const editor = await openWindow(machine.project);
      const view = await editor.showPulls();
      await view.row('Others').click();
      await view.row('api').click({ position: { x: 30, y: 10 } });
      const row = view.row('Move sessions to Redis');
      for (const width of [400, 300, 170]) {
        await editor.panel.resize(width, view.tree);
        await expect(row.locator('.number')).toBeVisible({ visible: width > 170 });
        for (const icon of await row.locator('.facet .codicon').all())
          await expect(icon).toBeInViewport({ ratio: 1 });
        await expect(view.row('shop').locator('.facet').first()).toBeInViewport({ ratio: 1 });
        await editor.page.mouse.move(700, 500);
        await editor.page.waitForTimeout(500);
        await editor.screenshot(`pulls-${width}`);
      }
      await editor.panel.resize(400, view.tree);
      await row.hover({ position: { x: 60, y: 10 } });
      await expect(view.peek).toBeInViewport({ ratio: 1 });
      await editor.screenshot('pulls-peek');
    });
  });
}
