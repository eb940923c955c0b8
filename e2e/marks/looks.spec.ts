// What counts as a look at a finish, other than selecting its tab.

import { expect, Gate, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE } from '../rig/replies';

for (const agent of ['newClaude', 'newCodex', 'newCopilot'] as const) {
  test(`a key in the terminal is a look, and the command palette is none: ${agent}`, async ({
    editor,
  }) => {
    await editor.newTerminal();
    await editor[agent]();
    await editor.prompt('Say hello', DONE);
    await editor.keepsShowing('none', 'unseen');
    // After this long a rest, Claude Code sets the keyboard's modes again when the focus comes.
    await expect(editor.screen).not.toContainText('/effort');
    await editor.showPanel();
    await editor.keepsShowing('none', 'unseen');
    await editor.keyboard.focus();
    await editor.keepsShowing('none', 'unseen');
    await editor.press('x');
    await editor.shows('none', 'none');
  });
}

test('a click into the terminal is a look, and a click into a file is none', async ({
  editor,
  machine,
}) => {
  machine.write('app/notes.txt', 'Some notes.\n');
  await editor.page.getByRole('treeitem', { name: 'notes.txt' }).click();
  await editor.newTerminal();
  const file = editor.page.locator('.monaco-editor .view-lines').first();
  await expect(file).toContainText('notes');
  const tab = await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.keepsShowing('none', 'unseen');
  await file.click();
  await editor.keepsShowing('none', 'unseen');
  await editor.select(tab);
  await editor.shows('none', 'none');
});

test('in tmux only a pane on show is looked at, and selecting one is a look', async ({
  editor,
  machine,
}) => {
  const shell = await editor.newTerminal();
  const tab = await editor.newTerminal();
  await editor.startClaude('tmux new claude');
  const gate = new Gate();
  await editor.prompt('Say hello', { ...DONE, gate });
  // The Enter is on its way until then, and would go to the new window.
  await gate.reached;
  await machine.run(programs.tmux, 'new-window');
  gate.open();
  await editor.keepsShowing('none', 'unseen');
  await editor.select(shell);
  await editor.select(tab);
  await editor.keepsShowing('none', 'unseen');
  await machine.run(programs.tmux, 'last-window');
  await editor.shows('none', 'none');
});

test('selecting a pane of tmux is a look with no editor too', async ({ machine, model }) => {
  const tmux = (...words: string[]) => machine.run(programs.tmux, ...words);
  const alerts = machine.alerts();
  model.script('Say hello', [DONE]);
  await tmux('new-session', '-d', 'claude "Say hello"', ';', 'new-window');
  machine.start('script', ['-qc', 'tmux attach', '/dev/null'], { TERM: 'xterm' }).stdout.resume();
  await expect.poll(() => alerts).toEqual(['finished']);
  await new Promise((resolve) => setTimeout(resolve, 3000));
  expect(await machine.sessions()).toMatchObject([{ state: 'unseen' }]);
  // With the other window closed, tmux selects the agent's by itself.
  await tmux('kill-window');
  await new Promise((resolve) => setTimeout(resolve, 5000));
  expect(await machine.sessions()).toMatchObject([{ state: 'unseen' }]);
  await tmux('new-session', '-d', '-s', 'other', ';', 'switch-client', '-t', 'other');
  await new Promise((resolve) => setTimeout(resolve, 5000));
  await tmux('switch-client', '-t', '0');
  await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'idle' }]);
});
