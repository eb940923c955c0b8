// The views, the status bar and the commands in other languages.

import fs from 'node:fs';
import path from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Locator } from '@playwright/test';
import { busyDay } from '../pulls/scenes';
import { expect, StandIn, test } from '../rig';

function said(tag: string, id: string, values: Record<string, string | number> = {}): string {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  const file = path.join(import.meta.dirname, `../../locales/${tag}.ftl`);
  bundle.addResource(new FluentResource(fs.readFileSync(file, 'utf8')));
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? `no ${id}`, values);
}

const x = async (part: Locator) => (await part.boundingBox())?.x ?? NaN;

test.use({ changesSettings: true });

test.describe('in a German editor', () => {
  test.use({ editorLanguage: 'de', config: 'sounds = "off"' });

  test('all is German, until a setting picks another @quick', async ({ editor, machine }) => {
    const { panel } = editor;
    await editor.command(`Bellboard: ${said('de', 'command-showSessions')}`);
    await expect(panel.body).toContainText(said('de', 'view-empty'));
    new StandIn(machine, { name: 'Fix login' }).ask('make');
    await expect(editor.toasts).toContainText(said('de', 'alert-permission', { who: '' }));
    await expect(panel.row('Fix login')).toContainText(said('de', 'effort-high'));
    await expect(editor.statusBar).toHaveAccessibleName(
      new RegExp(said('de', 'count-needs_you', { count: 1 })),
    );
    await editor.screenshot('de');
    await editor.command(`Bellboard: ${said('de', 'command-doctor')}`);
    await expect(editor.page.locator('.editor-instance .view-lines')).toContainText(
      said('de', 'doctor-window', { editor: '|', count: 0 }).split('|')[0] ?? '',
    );

    machine.write('.config/bellboard/config.toml', 'language = "ja"');
    await expect(editor.statusBar).toHaveAccessibleName(
      new RegExp(said('ja', 'count-needs_you', { count: 1 })),
    );
    await expect(panel.body).toContainText(said('ja', 'state-needs_you'));
    await expect(panel.row('Fix login')).toContainText(said('ja', 'effort-high'));
    await editor.screenshot('ja');
  });
});

test.describe('in Arabic', () => {
  test.use({ settings: { 'bellboard.language': 'ar', 'bellboard.alertNeedsYou': true } });

  test('the views run from right to left, and so do their keys', async ({
    github,
    machine,
    openWindow,
  }) => {
    await busyDay(github);
    const editor = await openWindow(machine.project);
    const panel = await editor.showPanel();
    new StandIn(machine, { name: 'Fix login (again)' }).ask('npm test -- --watch');
    new StandIn(machine, { name: 'إصلاح السلة', project: 'shop' }).finish();
    await expect(panel.body).toContainText(said('ar', 'state-unseen'));
    await expect(editor.toasts).toContainText('npm test');
    const row = panel.row('Fix login');
    expect(await x(row.locator('.icon'))).toBeGreaterThan(await x(row.locator('.percent')));
    await row.hover();
    await expect(panel.peek).toBeVisible();
    await editor.screenshot('sessions');

    const pulls = await editor.showPulls();
    await pulls.row('shop').click();
    await expect(pulls.row('shop')).toHaveAttribute('aria-expanded', 'true');
    await editor.screenshot('pulls');
    await editor.page.keyboard.press('ArrowRight');
    await expect(pulls.row('shop')).toHaveAttribute('aria-expanded', 'false');

    const projects = await editor.showProjects();
    await expect(projects.tree).toContainText(said('ar', 'projects-open'));
    await editor.command('Bellboard: Customize Badge…');
    await editor.frameWith('#customize > *');
    await editor.screenshot('projects');
  });
});
