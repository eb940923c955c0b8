// The names that macOS and Windows give an agent's tab, which `exec -a` gives it here.

import { expect, test } from '../rig';
import { CODEX_TOUCH, DONE, TOUCH } from '../rig/replies';

const AGENTS = [
  { name: 'claude.exe', program: 'claude' },
  { name: '2.1.358', program: 'claude' },
  { name: 'powershell', program: 'claude' },
  { name: 'codex-aarch64-ap', program: '$NATIVE/codex' },
];

for (const { name, program } of AGENTS) {
  const tag = name === 'claude.exe' ? ' @quick' : '';
  test(`a mark is visible under the name ${name}, fresh and resumed${tag}`, async ({
    editor,
    machine,
  }) => {
    const isClaude = program === 'claude';
    const start = (words: string) => {
      const line = `(exec -a ${name} ${program}${words})`;
      return isClaude ? editor.newClaude(line) : editor.newCodex(line);
    };
    const touch = isClaude ? TOUCH : CODEX_TOUCH;
    const names = async () => (await machine.sessions()).map((it) => it.name);

    await editor.newTerminal();
    await start('');
    await editor.prompt('Make a file', touch, DONE);
    await editor.keepsShowing('none', 'needs_you');
    await editor.screenshot('fresh');
    expect(await names()).toEqual(['Make a file']);
    const [{ id } = { id: '' }] = await machine.sessions();
    await editor.answer('Enter');
    await expect(editor.screen).toContainText('It is done.');
    await editor.enter('/exit');
    await expect.poll(names).toEqual([]);

    await start(isClaude ? ` --resume ${id}` : ` resume ${id}`);
    await editor.prompt('Make another', touch);
    await editor.keepsShowing('none', 'none', 'needs_you');
    await editor.screenshot('resumed');
    expect(await names()).toEqual(['Make a file']);
  });
}
