// Nothing that the menu sends to a real agent may run a draft, choose in a menu, or pass for done.

import fs from 'node:fs';
import path from 'node:path';
import { expect, Gate, test } from '../rig';
import type { Machine } from '../rig/machine';
import type { Reply } from '../rig/model';
import { CODEX_TOUCH, DONE } from '../rig/replies';

/** Fits any name. */
const ONLY = '';
/** Longer than an agent takes to act on a key. */
const REACTION_MS = 1500;
const LONG_COMMAND = 'echo $$ > pid; sleep 300; touch made.txt';

const session = async (machine: Machine) => (await machine.sessions())[0];

/** Waits for the long command to start, and returns a way to ask whether it still runs. */
async function longCommand(machine: Machine): Promise<() => boolean> {
  await expect.poll(() => machine.read('app/pid')).toMatch(/\d+\n/);
  const stat = `/proc/${Number(machine.read('app/pid'))}/stat`;
  fs.rmSync(path.join(machine.project, 'pid'));
  return () => fs.existsSync(stat) && !fs.readFileSync(stat, 'utf8').includes(') Z ');
}

test('Compact does not run a half-typed shell command @quick', async ({ editor, machine }) => {
  machine.write('app/build/compact', 'precious');
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  await editor.press('!');
  await editor.type('rm -rf build');
  const panel = await editor.showPanel();
  await panel.choose(ONLY, 'Compact');
  await expect(editor.screen).toContainText('rm -rf build/compact');
  await expect(editor.keyboard).toBeFocused();
  await expect(editor.page.locator('.statusbar')).toContainText('If /compact stands alone');
  await editor.page.waitForTimeout(REACTION_MS);
  await editor.screenshot('pasted');
  expect(machine.read('app/build/compact')).toBe('precious');
});

test("in Claude Code's vim mode a paste is text, and an Esc that did not interrupt is reported", async ({
  editor,
  machine,
  model,
}) => {
  const settings = { permissions: { defaultMode: 'default' }, editorMode: 'vim' };
  await editor.newClaude(`claude --settings '${JSON.stringify(settings)}'`);
  await editor.prompt('Think for long', { ...DONE, gate: new Gate() });
  await editor.loneTerminalShows('working');
  await expect(editor.screen).toContainText('INSERT');
  const panel = await editor.showPanel();
  await panel.choose(ONLY, 'Interrupt');
  await expect(editor.toasts).toContainText('The turn has not ended.');
  await editor.screenshot('not-interrupted');
  await editor.command('Notifications: Clear All Notifications');
  await panel.choose(ONLY, 'Interrupt');
  await editor.loneTerminalShows('none');

  // The row stays in its turn for a moment longer than the tab, and an open menu does not follow it.
  await expect.poll(() => panel.menuOf(ONLY)).toContain(', Clear Context');
  const requests = model.lastRequests;
  await panel.choose(ONLY, 'Clear Context');
  await expect(editor.screen).toContainText(/❯\s\/clear/);
  // Its transcript view and its history search leave the registry at `idle`.
  await editor.press('i');
  for (const [key, shown] of [
    ['\x0f', /detailed transcript/],
    ['\x12', /search|no match/i],
  ] as const) {
    await editor.page.keyboard.insertText(key);
    await panel.choose(ONLY, 'Clear Context');
    await editor.page.waitForTimeout(REACTION_MS);
    await expect(editor.screen).toContainText(shown);
    await editor.press('Control+c');
  }
  expect(model.lastRequests).toEqual(requests);
  expect(await session(machine)).toMatchObject({ last_prompt: 'Think for long' });
  await expect(editor.toasts).toHaveCount(0);
});

test("Codex's server leaves a draft alone, and a paste chooses nothing in its menus", async ({
  editor,
  machine,
  model,
}) => {
  await editor.newCodex('$NATIVE/codex');
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  const panel = await editor.showPanel();
  const config = machine.read('.codex/config.toml');
  for (const [command, title] of [
    ['/permissions', 'Update Model Permissions'],
    ['/model', 'enter select'],
    ['/statusline', 'space toggle'],
  ] as const) {
    await editor.enter(command);
    await expect(editor.screen).toContainText(title);
    await panel.choose(ONLY, 'Clear Context');
    await editor.page.waitForTimeout(REACTION_MS);
    await editor.answer('Escape', new RegExp(title));
  }
  await expect(editor.screen).not.toContainText(/Permissions updated|Model changed/);
  expect(machine.read('.codex/config.toml')).toBe(config);

  const late = new Gate();
  await editor.prompt('Think for long', { ...DONE, gate: late });
  await late.reached;
  await editor.type('half typed');
  await panel.choose(ONLY, 'Interrupt');
  await expect(editor.screen).toContainText('Conversation interrupted');
  await expect.poll(async () => (await session(machine))?.actions).toContain('compact');
  late.open();
  await panel.choose(ONLY, 'Compact');
  await editor.screenshot('question');
  await editor.confirm('Compact');
  await expect
    .poll(() => session(machine))
    .toMatchObject({ state: 'idle', context: { tokens_estimated: true } });
  expect(await machine.name('Say hello', 'my name')).toBe('confirmed');
  await expect(editor.screen).toContainText('my name');
  await expect(editor.screen).toContainText(/›\shalf typed/);

  await editor.press('Control+u');
  await editor.enter('/vim');
  await expect(editor.screen).toContainText('Vim mode enabled');
  await editor.press('Escape');
  await expect(editor.screen).toContainText('NORMAL');
  await panel.choose(ONLY, 'Clear Context');
  await expect(editor.screen).toContainText(/›\s\/clear/);
  expect(JSON.stringify(model.lastRequests)).not.toContain('half typed');
  await expect(editor.toasts).toHaveCount(0);
});

test("a paste chooses nothing in Copilot's menus, and sends no draft", async ({
  editor,
  machine,
  model,
}) => {
  await editor.newCopilot();
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  const panel = await editor.showPanel();
  for (const [command, footer] of [
    ['/permissions', /enter to confirm/],
    ['/theme', /enter to select/],
    ['/resume', /n new session/],
  ] as const) {
    await editor.enter(command);
    await expect(editor.screen).toContainText(footer);
    await panel.choose(ONLY, 'Clear Context');
    await editor.page.waitForTimeout(REACTION_MS);
    await editor.answer('Escape', footer);
  }
  await expect(editor.screen).toContainText('Manual Approval');

  const never = new Gate();
  await editor.prompt('Think for long', { ...DONE, gate: never });
  await never.reached;
  await editor.type('half typed');
  await panel.choose(ONLY, 'Interrupt');
  await expect.poll(async () => (await session(machine))?.actions).toContain('compact');
  await panel.choose(ONLY, 'Compact');
  await expect(editor.screen).toContainText('half typed/compact');
  await editor.page.waitForTimeout(REACTION_MS);
  expect(JSON.stringify(model.lastRequests)).not.toContain('half typed');
  await expect(editor.toasts).toHaveCount(0);
});

test('Close ends the command that Codex runs, and Interrupt says that it does not', async ({
  editor,
  machine,
}) => {
  const input = 'input' in CODEX_TOUCH ? CODEX_TOUCH.input : {};
  const run: Reply = { tool: 'exec_command', input: { ...input, cmd: LONG_COMMAND } };
  await editor.newCodex();
  const panel = await editor.showPanel();
  await editor.prompt('Run the first', run);
  await editor.answer('Enter');
  const first = await longCommand(machine);
  await panel.choose(ONLY, 'Interrupt');
  await expect(editor.toasts).toContainText('The turn has ended, but a command still runs.');
  expect(first()).toBe(true);
  await editor.command('Notifications: Clear All Notifications');

  await editor.prompt('Run the second', run);
  await editor.answer('Enter');
  const second = await longCommand(machine);
  await panel.choose(ONLY, 'Close');
  await editor.confirm('Close');
  await expect.poll(() => [first(), second()]).toEqual([false, false]);
  await expect.poll(() => machine.sessions()).toEqual([]);
  await expect(editor.toasts).toHaveCount(0);
});

test('Close ends the commands of Claude Code and Copilot, and tells of a worktree', async ({
  editor,
  machine,
}) => {
  await machine.clone(
    'app',
    'git worktree add .claude/worktrees/own; touch .claude/worktrees/own/new',
  );
  const command = `cd ${machine.project}; ${LONG_COMMAND}`;
  await editor.newTerminal();
  const panel = await editor.showPanel();
  await editor.newClaude('cd .claude/worktrees/own; claude');
  await editor.prompt('Run it', { tool: 'Bash', input: { command } });
  await editor.answer('Enter');
  const ofClaude = await longCommand(machine);
  await panel.choose(ONLY, 'Close');
  await expect(editor.dialog).toContainText('Its worktree has 1 file that is not committed.');
  await editor.screenshot('worktree');
  await editor.confirm('Close');
  await expect.poll(ofClaude).toBe(false);
  await expect.poll(() => machine.sessions()).toEqual([]);
  expect(machine.read('app/.claude/worktrees/own/new')).toBe('');
  editor.terminals--;

  await editor.newCopilot();
  await editor.prompt('Run more', {
    tool: 'bash',
    input: { command, description: 'Run', initial_wait: 300 },
  });
  await editor.answer('Enter', /Do you want to/);
  const ofCopilot = await longCommand(machine);
  await panel.choose(ONLY, 'Close');
  await editor.confirm('Close');
  await expect.poll(ofCopilot).toBe(false);
  await expect(editor.toasts).toHaveCount(0);
});
