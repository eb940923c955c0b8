// The tag, Customize, and the colours that a project can give its window.

import fs from 'node:fs';
import path from 'node:path';
import type { Locator } from '@playwright/test';
import { expect, StandIn, test } from '../rig';
import type { Editor } from '../rig/editor';

const FILE = 'app/.vscode/settings.json';
const TEAL = 'rgb(0, 168, 169)';
const ORANGE = 'rgb(255, 136, 0)';

const label = (editor: Editor) => editor.tag.locator('a').first();
const icon = (editor: Editor) => editor.tag.locator('.codicon');
const colorOf = (element: Locator) => element.evaluate((it) => getComputedStyle(it).color);

async function pickColor(editor: Editor, name: string): Promise<void> {
  await expect(editor.tag).toBeVisible();
  await editor.command('Bellboard: Pick Badge Colour…');
  await editor.pick(name);
}

test.use({ settings: { 'workbench.colorTheme': 'Dark Modern' } });

test('Customize tries and picks, for all windows of the project and its family', async ({
  editor,
  machine,
  openWindow,
}) => {
  fs.mkdirSync(path.join(machine.home, 'app-2'));
  const twin = await openWindow(machine.project);
  const kin = await openWindow(path.join(machine.home, 'app-2'));
  await expect(kin.tag).toHaveText('app-2');
  const autoIcon = (await icon(editor).getAttribute('class')) ?? '';
  const autoColor = await colorOf(label(editor));
  const kinColor = await colorOf(label(kin));
  await expect(icon(kin)).toHaveClass(autoIcon);
  expect(kinColor).not.toBe(autoColor);
  await editor.tag.hover();
  await expect(editor.page.locator('.monaco-hover')).toContainText(machine.project);

  await editor.tag.click();
  const page = await editor.frameWith('#customize main');
  const { keyboard } = editor.page;
  const option = (name: string | RegExp) => page.getByRole('option', { name });
  await expect(page.locator('main')).toContainText('The icon also holds for app-2.');
  await expect(option(/Used by app-2/)).toHaveClass(/used/);
  await option(/^Teal/).hover();
  await expect(label(editor)).toHaveCSS('color', TEAL);
  await expect(page.locator('h1')).toHaveCSS('color', TEAL);
  await expect(label(twin)).toHaveCSS('color', autoColor);
  await editor.screenshot('customize');
  await page.locator('h1').hover();
  await expect(label(editor)).toHaveCSS('color', autoColor);
  await option(/^Teal/).click();
  await expect(label(twin)).toHaveCSS('color', TEAL);

  const digits = page.getByLabel('Custom colour as #rrggbb');
  await digits.fill('#ff88');
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('“#ff88” is no colour');
  await digits.fill('FF8800');
  await keyboard.press('Enter');
  await expect(label(twin)).toHaveCSS('color', ORANGE);
  await expect(label(kin)).toHaveCSS('color', kinColor);

  await page.getByRole('searchbox').fill('phone');
  await expect(page.getByRole('listbox', { name: 'Icon' }).getByRole('option')).toHaveCount(2);
  await page.getByRole('searchbox').fill('money');
  for (const key of ['ArrowDown', 'ArrowRight']) await keyboard.press(key);
  await expect(icon(editor)).toHaveClass(/graph-line/);
  await expect(icon(twin)).toHaveClass(autoIcon);
  for (const key of ['ArrowDown', 'ArrowUp', 'Enter']) await keyboard.press(key);
  for (const window of [twin, kin]) await expect(icon(window)).toHaveClass(/credit-card/);
  await editor.screenshot('search');

  await page.getByRole('searchbox').fill('');
  for (const auto of await option(/^Auto/).all()) await auto.click();
  await expect(icon(kin)).toHaveClass(autoIcon);
  await expect(label(twin)).toHaveCSS('color', autoColor);
});

test('the commands pick, shuffle and forget', async ({ editor }) => {
  const { keyboard } = editor.page;
  const autoIcon = (await icon(editor).getAttribute('class')) ?? '';
  const autoColor = await colorOf(label(editor));
  await editor.command('Bellboard: Pick Badge Colour…');
  await expect(editor.quickPick.first()).toContainText('Auto');
  await editor.screenshot('colours');
  await keyboard.type('#f80');
  await expect(label(editor)).toHaveCSS('color', ORANGE);
  await keyboard.press('Escape');
  await expect(label(editor)).toHaveCSS('color', autoColor);
  await pickColor(editor, 'Teal');
  await expect(label(editor)).toHaveCSS('color', TEAL);
  await editor.command('Bellboard: Reset Badge Colour');
  await expect(label(editor)).toHaveCSS('color', autoColor);

  await editor.command('Bellboard: Shuffle Icons');
  await expect(icon(editor)).not.toHaveClass(autoIcon);
  await editor.command('Bellboard: Set Icon Seed…');
  const input = editor.page.locator('.quick-input-box input');
  await expect(input).toHaveValue(/^[\da-f]{8}$/);
  await input.fill('');
  await keyboard.press('Enter');
  await expect(icon(editor)).toHaveClass(autoIcon);

  await editor.command('Bellboard: Pick Badge Icon…');
  await expect(editor.quickPick.first()).toContainText('Auto');
  await keyboard.type('launch');
  await editor.pick('rocket');
  await editor.reload();
  await expect(icon(editor)).toHaveClass(/rocket/);
  await editor.command('Bellboard: Forget Badges…');
  await editor.confirm('Forget My Picks Too');
  await expect(icon(editor)).toHaveClass(autoIcon);
});

test('the oldest editor has every icon @oldest', async ({ editor }) => {
  await editor.tag.click();
  const page = await editor.frameWith('#customize main');
  const ids = await page
    .locator('.option[id^=icon-]:not(.auto)')
    .evaluateAll((all) => all.map((it) => it.id));
  expect(ids.length).toBeGreaterThanOrEqual(117);
  const lacking = await icon(editor).evaluate(
    (element, ids) =>
      ids.filter((id) => {
        element.setAttribute('class', `codicon cod${id}`);
        return getComputedStyle(element, '::before').content === 'none';
      }),
    ids,
  );
  expect(lacking).toEqual([]);
});

test('a workspace is one project, and its roots have its colour', async ({
  machine,
  openWindow,
}) => {
  machine.write(
    'both.code-workspace',
    JSON.stringify({ folders: [{ path: 'app' }, { path: 'shop' }] }),
  );
  const editor = await openWindow(path.join(machine.home, 'both.code-workspace'));
  await pickColor(editor, 'Teal');
  await expect(editor.tag).toHaveText('both');
  await expect(editor.page.locator('.explorer-folders-view').getByText('shop')).toHaveCSS(
    'color',
    TEAL,
  );
  await editor.screenshot('roots');
  expect(await machine.projects()).toMatchObject([
    { name: 'both', folders: [machine.project, machine.otherProject] },
  ]);
});

test.describe('with the colours that are written', () => {
  const background = (element: Locator) =>
    expect.poll(() => element.evaluate((it) => getComputedStyle(it).backgroundColor));
  // The editor makes the title bar opaque, which moves it by a step.
  const FILL = /^rgba?\(0, 16[78], 16[89]/;
  test.use({
    changesSettings: true,
    settings: { 'workbench.colorTheme': 'Dark Modern', 'bellboard.tint': 'workspace' },
  });

  test('the tint gives way to heat, comes back, and leaves no file behind', async ({
    editor,
    machine,
  }) => {
    const bar = editor.page.locator('.part.statusbar');
    await pickColor(editor, 'Teal');
    await editor.command('Bellboard: Apply Workspace Tint');
    for (const part of ['statusbar', 'activitybar', 'titlebar']) {
      await background(editor.page.locator(`.part.${part}`)).toMatch(FILL);
    }
    await expect(label(editor)).not.toHaveCSS('color', TEAL);
    await editor.screenshot('tint');
    await editor.command('Bellboard: Simulate Heat…');
    await expect(editor.quickPick.first()).toContainText('Cold');
    await editor.pick('Hot');
    await expect(bar).toHaveCSS('background-color', 'rgb(238, 125, 27)');
    await editor.screenshot('heated');
    await editor.command('Bellboard: Clear Simulation');
    await background(bar).toMatch(FILL);
    await editor.reload();
    await expect(editor.tag).toBeVisible();
    await background(bar).toMatch(FILL);
    fs.rmSync(path.join(machine.home, FILE));
    await background(bar).not.toMatch(FILL);
    await expect(async () => {
      for (const isFocused of [false, true]) await editor.setFocus(isFocused);
      await expect.poll(() => machine.read(FILE), { timeout: 3000 }).toContain('#00a8a9');
    }).toPass();
    await editor.command('Bellboard: Remove Workspace Tint');
    await expect(label(editor)).toHaveCSS('color', TEAL);
    await expect.poll(() => machine.read(FILE)).toBeUndefined();
  });

  test('Apply asks before it makes a clean checkout dirty', async ({ machine, openWindow }) => {
    const status = () => machine.run('git', 'status', '--short');
    await machine.run('git', 'init', '-q');
    const editor = await openWindow(machine.project);
    await pickColor(editor, 'Teal');
    await editor.command('Bellboard: Apply Workspace Tint');
    await editor.toasts.getByRole('button', { name: 'Not in This Workspace' }).click();
    await expect(editor.toasts).toHaveCount(0);
    expect(await status()).toBe('');
    await editor.command('Bellboard: Apply Workspace Tint');
    await editor.toasts.getByRole('button', { name: 'Tint Anyway' }).click();
    await background(editor.page.locator('.part.statusbar')).toMatch(FILL);
    expect(await status()).toBe('?? .vscode/\n');
    await editor.close();
    await expect.poll(() => fs.readdirSync(machine.project)).toEqual(['.git']);
  });

  test.describe('and a filled tag', () => {
    test.use({
      settings: {
        'workbench.colorTheme': 'Dark Modern',
        'bellboard.filledTag': true,
        'bellboard.projectTagStyle': 'none',
      },
    });

    test('a wait does not get the colour of the project', async ({ editor, machine }) => {
      await pickColor(editor, 'Teal');
      await background(editor.tag).toMatch(FILL);
      await expect(icon(editor)).toHaveCount(0);
      new StandIn(machine, { name: 'Login' }).ask('make');
      await expect(editor.pin).toHaveClass(/error-kind/);
      await editor.screenshot('filled');
      await editor.command('Bellboard: Apply Workspace Tint');
      await background(editor.page.locator('.part.statusbar')).toMatch(FILL);
      await editor.command('Bellboard: Reset Window Colours');
      await expect(editor.toasts).toContainText('colours have been removed');
      expect(machine.read(FILE)).toBeUndefined();
      await editor.toasts.getByRole('button', { name: 'Stop Tinting' }).click();
      await expect(editor.pin).toHaveClass(/warning-kind/);
      await expect(label(editor)).toHaveCSS('color', TEAL);
      expect(machine.read(FILE)).toBeUndefined();
    });
  });
});
