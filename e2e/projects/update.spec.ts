import fs from 'node:fs';
import path from 'node:path';
import manifest from '../../editors/vscode/package.json' with { type: 'json' };
import { expect, Gate, test } from '../rig';
import { DONE } from '../rig/replies';

test('a window of an older version offers to reload once its agent is idle', async ({
  editorServer,
  machine,
  openWindow,
}) => {
  await editorServer.address();
  const bundle = path.join(machine.installedExtension(), 'dist/extension.js');
  const current = fs.readFileSync(bundle, 'utf8');
  const gate = new Gate();
  const editor = await openWindow(machine.project);
  await editor.newClaude();
  await editor.prompt('Think', { ...DONE, gate });
  await editor.loneTerminalShows('working');
  fs.writeFileSync(bundle, current.replace(`version:"${manifest.version}"`, 'version:"0.0.1"'));
  await editor.reload();
  await expect(editor.statusBar).toBeVisible();
  fs.writeFileSync(bundle, current);
  gate.open();
  await expect(editor.toasts).toContainText(`Bellboard has been updated to ${manifest.version}`);
  await Promise.all([
    editor.page.waitForEvent('load'),
    editor.toasts.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await expect(editor.tag).toBeVisible();
});
