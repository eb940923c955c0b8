// The offer of the tint.

import { expect, StandIn, test } from '../rig';
import { FILE, REMOTE } from './tinting';

const HOT = /^rgba?\(238, 125, 27/;

test.use({ changesSettings: true });

test('an agent outside the editor heats the window, and the tint is offered once', async ({
  editor,
  machine,
}) => {
  const statusBar = editor.page.locator('.part.statusbar');
  const offer = editor.toasts.filter({ hasText: 'can colour the window' });
  new StandIn(machine, { name: 'In tmux', percent: 65 });
  await expect(editor.heat).toContainText('65%');
  await offer.getByRole('button', { name: 'Preview' }).click();
  await expect(statusBar).toHaveCSS('background-color', HOT);
  await editor.screenshot('preview');
  expect(machine.read(FILE)).toBeUndefined();
  await editor.page.keyboard.press('Escape');
  await expect(statusBar).not.toHaveCSS('background-color', HOT);
  await expect.poll(() => machine.read(REMOTE) ?? '').not.toContain('Bellboard');

  await editor.reload();
  await editor.heat.click();
  await expect(offer).toBeHidden();
  await editor.pick('Tint the Window');
  await editor.pick('Tint each window');
  await expect.poll(() => machine.read(FILE)).toContain('Bellboard');
  await expect(editor.heat).toContainText('65%');
  await expect(statusBar).toHaveCSS('background-color', HOT);
});
