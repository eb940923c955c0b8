// A system that will not run the binary.

import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../rig';
import { programs } from '../rig/programs';

const WAYS = {
  'may not be run': { script: '#!/dev/null\n', cause: 'EACCES', tries: 0 },
  'is killed as it starts': {
    script: '#!/bin/sh\necho >> "$HOME/tries"; kill -9 $$\n',
    cause: 'is killed as it starts',
    tries: 3,
  },
};

for (const [way, { script, cause, tries }] of Object.entries(WAYS)) {
  test(`a binary that ${way} is named once, and left alone`, async ({
    machine,
    editorServer,
    openWindow,
  }) => {
    await editorServer.address();
    const binary = path.join(machine.installedExtension(), 'bin/bellboard');
    fs.renameSync(binary, `${binary}.good`);
    fs.writeFileSync(binary, script, { mode: 0o755 });
    await machine.run(programs.bellboard, 'engine', 'start');
    const editor = await openWindow(machine.project);
    await expect(editor.toasts).toContainText('does not let Bellboard run');
    await expect(editor.toasts).toContainText(cause);
    const panel = await editor.showPanel();
    await expect(panel.body).toContainText('does not let Bellboard run');
    await editor.screenshot('refused');
    await editor.page.waitForTimeout(4000);
    expect(machine.read('tries')?.length ?? 0).toBe(tries);

    fs.renameSync(`${binary}.good`, binary);
    await editor.toasts.getByRole('button', { name: 'Try Again' }).click();
    await expect.poll(() => machine.doctor()).toContain('A window of');
    await expect(panel.body).not.toContainText('does not let Bellboard run');
  });
}
