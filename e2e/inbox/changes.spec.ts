// Review Changes, from the real agents' records.

import { expect, test } from '../rig';
import type { Machine } from '../rig/machine';
import { programs } from '../rig/programs';
import { DONE } from '../rig/replies';
import { Pane } from './pane';

const NET = '--- a/notes.txt\n+++ b/notes.txt\n@@ -1,3 +1,3 @@\n-one\n+1\n two\n-three\n+3\n';

async function turnChanges(machine: Machine): Promise<string> {
  const id = (await machine.sessions())[0]?.id ?? '';
  return machine.run('sh', '-c', `"$0" changes ${id} --turn 2>&1`, programs.bellboard);
}

function claudesEdits(machine: Machine) {
  const file_path = `${machine.project}/notes.txt`;
  const edit = (old_string: string, new_string: string) => ({
    tool: 'Edit',
    input: { file_path, old_string, new_string },
  });
  return [
    { tool: 'Read', input: { file_path } },
    edit('one', 'uno'),
    edit('uno', '1'),
    edit('three', '3'),
  ];
}

test.describe('with no editor', () => {
  test.skip(({ server }) => server?.name !== '4.114');

  test("Claude Code's turn has its subagent's edits, and no earlier turn's", async ({
    machine,
    model,
  }) => {
    machine.write('app/notes.txt', 'one\ntwo\nthree\n');
    const pane = await Pane.open(
      machine,
      model,
      'claude --permission-mode acceptEdits',
      'accept edits',
    );
    await pane.prompt('Edit it', ...claudesEdits(machine), DONE);
    await pane.is('unseen');
    expect(await turnChanges(machine)).toBe(`${NET}1 file, +2 −2, by the last turn's edits\n`);

    const write = {
      tool: 'Write',
      input: { file_path: `${machine.project}/side.txt`, content: 'a\n' },
    };
    model.script('Do the side job', [write, { tool: 'Bash', input: { command: 'ls' } }, DONE]);
    const input = {
      description: 'Side',
      prompt: 'Do the side job',
      subagent_type: 'general-purpose',
    };
    await pane.prompt('Hand it off', { tool: 'Agent', input }, { say: 'Handed off.' });
    await expect
      .poll(() => turnChanges(machine))
      .toMatch(/^--- \/dev\/null\n\+\+\+ b\/side.txt\n.*1 file, .*Commands may/s);
  });

  test("Codex's patches add up", async ({ machine, model }) => {
    machine.write('app/notes.txt', 'one\ntwo\nthree\n');
    const pane = await Pane.open(
      machine,
      model,
      'codex --dangerously-bypass-approvals-and-sandbox',
      'Astra high',
    );
    const patch = (from: string, to: string) => ({
      tool: 'apply_patch',
      input: {
        patch: `*** Begin Patch\n*** Update File: notes.txt\n@@\n-${from}\n+${to}\n*** End Patch`,
      },
    });
    await pane.prompt('Edit it', patch('one', 'uno'), patch('uno', '1'), patch('three', '3'), DONE);
    await pane.is('unseen');
    expect(await turnChanges(machine)).toBe(`${NET}1 file, +2 −2, by the last turn's edits\n`);
  });

  test("Copilot CLI's edits add up", async ({ machine, model }) => {
    machine.write('app/notes.txt', 'one\ntwo\nthree\n');
    const pane = await Pane.open(machine, model, 'copilot --allow-all-tools', '/ commands');
    const edit = (old_str: string, new_str: string) => ({
      tool: 'edit',
      input: { path: `${machine.project}/notes.txt`, old_str, new_str },
    });
    await pane.prompt('Edit it', edit('one', 'uno'), edit('uno', '1'), edit('three', '3'), DONE);
    await pane.is('unseen');
    expect(await turnChanges(machine)).toBe(`${NET}1 file, +2 −2, by the last turn's edits\n`);
  });
});

test.describe('with toasts', () => {
  test.use({ config: 'sounds = "off"\nquick_turn_seconds = 0' });

  test('both scopes open as a diff of several files, and the peek agrees', async ({
    editor,
    machine,
  }) => {
    machine.write('app/notes.txt', 'one\ntwo\nthree\n');
    const commit =
      'git init -qb main; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a';
    await machine.run('sh', '-c', `${commit}; git switch -qc work`);
    await editor.newTerminal();
    await editor.enter('claude --permission-mode acceptEdits --allowedTools Bash');
    await expect(editor.screen).toContainText('accept edits');
    const command = { tool: 'Bash', input: { command: 'sleep 8; seq 41 > made.txt' } };
    await editor.prompt('Edit it', ...claudesEdits(machine), command, DONE);
    await editor.newTerminal();
    await editor.toasts.getByRole('link', { name: 'Review Changes' }).click();
    const tab = editor.page.locator('.tabs-container .tab.active');
    const diff = editor.page.locator('.multiDiffEditor');
    await expect(tab).toContainText(
      "1 file, +2 −2, by the last turn's edits · Commands may have changed more",
    );
    await expect(diff).toContainText(/notes\.txt.*three/s);
    await editor.screenshot('turn');

    const panel = await editor.showPanel();
    await panel.choose('Edit it', 'Review All Work');
    await expect(tab).toContainText('2 files, +43 −2, against main');
    await expect(diff).toContainText('made.txt');
    await panel.row('Edit it').hover();
    await expect(panel.peek).toContainText('+43 −2');
    await editor.screenshot('all');
  });
});
