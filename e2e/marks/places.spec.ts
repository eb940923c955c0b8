// Agents in places other than a plain terminal of the panel.

import { expect, Gate, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test('tmux shows its most urgent agent on the tab of its client', async ({ editor, machine }) => {
  const shell = await editor.newTerminal();
  const tab = await editor.newTerminal();
  await editor.startClaude('tmux new claude');
  await editor.prompt('Think for long', { ...DONE, gate: new Gate() });
  await editor.shows('none', 'working');

  await machine.run(programs.tmux, 'new-window', 'claude');
  await expect(editor.screen).not.toContainText('Think for long');
  await expect(editor.screen).toContainText('manual mode');
  await editor.prompt('Make a file', TOUCH);
  await editor.shows('none', 'needs_you');

  await machine.run(programs.tmux, 'detach-client');
  await editor.keepsShowing('none', 'none');
  await editor.select(shell);
  await editor.enter('tmux attach');
  await editor.keepsShowing('needs_you', 'none');

  await editor.answer('Enter');
  await editor.shows('unseen', 'none');
  await editor.select(tab);
  await editor.select(shell);
  await editor.shows('working', 'none');
});

test('an agent with a config folder of its own', async ({ machine, openWindow }) => {
  machine.signIn('.claude-team');
  const editor = await openWindow(machine.project);
  await editor.newTerminal();
  await editor.newClaude('CLAUDE_CONFIG_DIR=~/.claude-team claude');
  await editor.prompt('Make a file', TOUCH);
  await editor.shows('none', 'needs_you');
  expect((await machine.sessions())[0]?.account).toBe(`${machine.home}/.claude-team`);
});

test('a background session marks the tab that attaches to it', async ({
  editor,
  machine,
  model,
}) => {
  model.script('Make a file', [TOUCH]);
  await editor.newTerminal();
  await editor.newTerminal();
  await editor.enter("claude --bg 'Make a file'");
  await expect.poll(async () => (await machine.sessions())[0]?.state).toBe('needs_you');
  await editor.keepsShowing('none', 'none');
  const [session] = await machine.sessions();
  await editor.enter(`claude attach ${session?.id.slice(0, 8) ?? ''}`);
  await editor.keepsShowing('none', 'needs_you');
});

test('a terminal in the editor area never shows literal text', async ({ editor }) => {
  await editor.newTerminal();
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  await editor.newClaude();
  await editor.prompt('Make another', TOUCH);
  await editor.shows('none', 'needs_you', 'needs_you');

  const moved = editor.page.locator('.editor-group-container .tab');
  const check = async () => {
    await editor.keepsShowing('none', 'needs_you');
    await expect(moved).toHaveCount(1);
    expect(await moved.innerText()).not.toContain('$(');
  };
  await editor.command('Terminal: Move Terminal into Editor Area');
  await check();
  await editor.screenshot('editor-area');
  await editor.reload();
  await check();
  await moved.click();
  await editor.command('Terminal: Move Terminal into Panel');
  await editor.keepsShowing('none', 'needs_you', 'needs_you');
});

test('going back to a terminal in the editor area is a look', async ({ editor, machine }) => {
  await editor.newClaude();
  const later = new Gate();
  await editor.prompt('Say hello', { ...DONE, gate: later });
  await editor.command('Terminal: Move Terminal into Editor Area');
  await editor.command('File: New Untitled Text File');
  const tabs = editor.page.locator('.editor-group-container .tab');
  await expect(tabs).toHaveCount(2);
  later.open();
  const state = async () => (await machine.sessions())[0]?.state;
  await expect.poll(state).toBe('unseen');
  await tabs.first().click();
  await expect.poll(state).toBe('idle');
});

test('a shell that is replaced by a wrapper with its own terminal', async ({ editor }) => {
  await editor.newTerminal();
  await editor.newClaude('exec script -qc claude /dev/null');
  await editor.prompt('Make a file', TOUCH);
  await editor.keepsShowing('none', 'needs_you');
});

test('a renamed terminal keeps its mark and names its session', async ({ editor, machine }) => {
  await editor.newTerminal();
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  await editor.shows('none', 'needs_you');
  await editor.command('Terminal: Rename...');
  await editor.page.locator('.quick-input-box input').fill('api');
  await editor.page.keyboard.press('Enter');
  await expect.poll(() => machine.session('api')).toBeDefined();
  await editor.keepsShowing('none', 'needs_you');
});
