// Desktops, with Openbox under Xvfb. The browser has no screen, so an xterm stands in for the frame
// of each editor window: it is what is in front while that has the focus.

import path from 'node:path';
import { expect, kill, test } from '../rig';

test.use({ hasDesktop: true });

test('the list follows the desktops, and a drag moves one with all its windows', async ({
  machine,
  desktop,
  openWindow,
}) => {
  const manager = await desktop.manageWindows();
  machine.remember('docs', 'old');
  await desktop.openWindow('notes', 3);
  const open = async (name: string, number: number) => {
    await desktop.openWindow(name, number);
    const editor = await openWindow(path.join(machine.home, name));
    await expect
      .poll(async () => (await machine.projects()).find((it) => it.name === name)?.desktop)
      .toBe(number);
    await editor.setFocus(false);
    return editor;
  };
  await open('shop', 3);
  await open('app', 1);
  const editor = await open('docs', 2);
  const view = await editor.showProjects();
  const lists = (...names: string[]) => view.lists('Open 3', ...names, 'Recent 1', 'old');
  await lists('app', 'docs', 'shop');
  await expect(view.row('shop')).toHaveAccessibleName(/Desktop 3/);

  await view.drag('shop', 'app');
  await expect.poll(() => desktop.windows()).toEqual({ shop: 1, notes: 1, app: 2, docs: 3 });
  await expect(view.row('shop')).toHaveAttribute('aria-busy', 'false');
  await lists('shop', 'app', 'docs');
  expect(await desktop.current()).toBe(3);
  await editor.screenshot('desktops');

  await editor.page.keyboard.press('Alt+ArrowDown');
  await expect.poll(() => desktop.windows()).toEqual({ app: 1, shop: 2, notes: 2, docs: 3 });
  await expect(view.row('shop')).toHaveAttribute('aria-busy', 'false');

  kill(manager, 'SIGSTOP');
  await view.drag('docs', 'app');
  await expect(view.row('docs')).toHaveCSS('animation-name', 'pulse');
  await expect(editor.toasts).toContainText('The desktop was not moved');
  await lists('app', 'shop', 'docs');
  kill(manager, 'SIGCONT');

  await view.row('app').click();
  await expect.poll(() => desktop.current()).toBe(1);
  expect(await desktop.windows()).toEqual({ app: 1, shop: 2, notes: 2, docs: 3 });
  await desktop.wmctrl('-F', '-r', 'app', '-t', '3');
  await lists('shop', 'docs', 'app');
});
