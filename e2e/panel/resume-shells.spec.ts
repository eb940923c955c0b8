// Resuming in the two PowerShells.

import fs from 'node:fs';
import path from 'node:path';
import { expect, kill, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE } from '../rig/replies';

for (const shell of ['pwsh', 'powershell']) {
  test.describe(`with ${shell} as the default`, () => {
    test.use({ changesSettings: true });

    test('a session is resumed with its account and its flags', async ({
      machine,
      model,
      editorServer,
      openWindow,
    }) => {
      machine.install(shell, `#!/bin/sh\nexec ${programs.powershell ?? ''} "$@"\n`);
      machine.write('.config/powershell/profile.ps1', 'Set-Content ~/profile-ran yes');
      Object.assign(machine.env, {
        POWERSHELL_TELEMETRY_OPTOUT: '1',
        POWERSHELL_UPDATECHECK: 'Off',
      });
      machine.signIn('.claude team');
      machine.write(
        '.config/bellboard/config.toml',
        "claude_config_dirs = ['~/.claude team']\nalert_finished = false\n",
      );
      fs.mkdirSync(path.join(machine.project, 'more files'));
      const profile = {
        'terminal.integrated.profiles.linux': { Own: { path: `${machine.home}/bin/${shell}` } },
        'terminal.integrated.defaultProfile.linux': 'Own',
      };
      for (const file of ['editor/User/settings.json', 'editor/Machine/settings.json']) {
        const own = JSON.parse(machine.read(file) ?? '') as object;
        machine.write(file, JSON.stringify({ ...own, ...profile }));
      }
      await editorServer.address();
      const editor = await openWindow(machine.project);
      model.script('Say hello', [DONE]);
      const line = `CLAUDE_CONFIG_DIR="$HOME/.claude team" claude "Say hello" --add-dir "$HOME/app/more files"`;
      await machine.run(programs.tmux, 'new', '-d', '-c', machine.project, line);
      await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'unseen' }]);
      const [before] = await machine.sessions();
      kill(before?.pid);
      await expect.poll(() => machine.sessions()).toEqual([]);

      await editor.command('Bellboard: Resume Sessions…');
      await expect(editor.quickPick.first()).toContainText('Say hello');
      const choice = editor.quickPick.getByRole('checkbox').first();
      if (!(await choice.isChecked())) await choice.click();
      await editor.page.getByRole('button', { name: 'OK' }).click();
      await expect(editor.screen).toContainText('It is done.', { timeout: 90_000 });
      const resumed = {
        id: before?.id,
        account: before?.account,
        terminal_pid: expect.any(Number),
      };
      await expect.poll(() => machine.sessions()).toMatchObject([resumed]);
      const [{ pid, terminal_pid: terminal } = {}] = await machine.sessions();
      expect(fs.readFileSync(`/proc/${pid ?? 0}/cmdline`, 'utf8')).toContain(
        `${machine.project}/more files\0`,
      );
      // Windows PowerShell is never started, and so never waited for.
      expect(terminal === pid).toBe(shell === 'powershell');
      expect(machine.read('profile-ran')).toBe(shell === 'pwsh' ? 'yes\n' : undefined);
    });
  });
}
