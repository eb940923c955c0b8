// Getting to a session, wherever it is.

import { expect, Gate, StandIn, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test('two windows list each other, and act on each other', async ({
  editor,
  machine,
  openWindow,
}) => {
  await editor.newClaude();
  await editor.prompt('Alpha in app', DONE);
  await editor.newTerminal();
  await editor.shows('unseen', 'none');
  const other = await openWindow(machine.otherProject);
  await other.newClaude();
  await other.prompt('Zeta in shop', DONE);
  const panel = await other.showPanel();
  await panel.reads('UNSEEN 2', /^Zeta in shop/, /^Alpha in app/);
  await expect(panel.row('Zeta in shop').locator('.badge')).toHaveCount(0);
  await expect(panel.row('Alpha in app').locator('.badge')).toHaveAttribute('title', 'app');

  await panel.press("Show Only This Window's Sessions");
  await panel.reads('UNSEEN 1', /^Zeta in shop/);
  await other.reload();
  await panel.reads('UNSEEN 1', /^Zeta in shop/);
  await expect(panel.body).toContainText('1 more is elsewhere.');
  await panel.press('Show Sessions of All Windows');

  await panel.row('Alpha in app').click();
  await expect(other.toasts).toContainText('now showing in the window of app');
  await expect(editor.screen).toContainText('It is done.');
  await editor.shows('none', 'none');
  await panel.choose('Alpha in app', 'Compact');
  await editor.submit(/❯\s\/compact/);
  await expect(editor.screen).toContainText('Compacted');
  await expect(other.screen).not.toContainText('/compact');

  await editor.prompt('Make a file', TOUCH);
  await editor.select(1);
  await expect(panel.badge).toHaveText('1');
  await other.command('Bellboard: Go to Next Waiting Agent');
  await expect(editor.tabs.first()).toHaveClass(/is-active/);
});

test.describe("with the user's own list of commands that skip the shell", () => {
  test.use({ settings: { 'terminal.integrated.commandsToSkipShell': ['editor.action.copy'] } });

  test('the key goes to the longest wait, and on from there', async ({ editor, machine }) => {
    const later = new Gate();
    await editor.newClaude();
    await editor.prompt('Say hello', DONE);
    await editor.newClaude();
    await editor.prompt('Ask second', { ...TOUCH, gate: later });
    await editor.newClaude();
    await editor.prompt('Ask first', TOUCH);
    await editor.shows('unseen', 'working', 'needs_you');
    later.open();
    await editor.newTerminal();
    await editor.shows('unseen', 'needs_you', 'needs_you', 'none');

    for (const tab of [2, 1, 0, 2]) {
      await editor.press('Control+Alt+j');
      await expect(editor.tabs.nth(tab)).toHaveClass(/is-active/);
    }
    await editor.shows('none', 'needs_you', 'needs_you', 'none');

    new StandIn(machine, { name: 'Far away', project: 'docs' });
    await expect(editor.statusBar).toHaveAccessibleName(/1 session is working/);
    await editor.command('Bellboard: Switch Session…');
    await expect(editor.quickPick).toHaveText([
      /Ask first.*Run touch/,
      /Ask second/,
      /Far away.*docs/,
      /Say hello/,
    ]);
    await editor.page.keyboard.type('second');
    await editor.page.keyboard.press('Enter');
    await expect(editor.tabs.nth(1)).toHaveClass(/is-active/);
  });
});

test('tmux: the pane is selected, typed into alone, and attached to', async ({
  editor,
  machine,
}) => {
  const tmux = (...args: string[]) => machine.run(programs.tmux, ...args);
  await editor.newClaude('tmux new claude');
  await editor.prompt('Say hello', DONE);
  await editor.loneTerminalShows('unseen');
  await tmux('new-window', 'claude');
  await expect(editor.screen).not.toContainText('Say hello');
  await expect(editor.screen).toContainText('manual mode');
  await editor.prompt('Say more', DONE);
  await editor.newTerminal();
  const panel = await editor.showPanel();
  await panel.reads('UNSEEN 2', /^Say more/, /^Say hello/);

  // The look is at that one session, though the tab has two.
  await panel.row('Say hello').click();
  await expect(editor.screen).toContainText('Say hello');
  await editor.keepsShowing('unseen', 'none');
  await panel.reads('UNSEEN 1', /^Say more/, 'IDLE 1', /^Say hello/);
  expect(await panel.menuOf('Say more')).toContain('(Rename…)');

  await panel.choose('Say more', 'Compact');
  await editor.submit(/❯\s\/compact/);
  await expect.poll(() => tmux('capture-pane', '-p', '-t', ':1')).toContain('Compacted');
  expect(await tmux('capture-pane', '-p', '-t', ':0')).not.toContain('/compact');

  await panel.choose('Say more', 'Close');
  await expect(editor.dialog).toContainText('The agent keeps running');
  await editor.confirm('Close');
  await expect(panel.row('Say more')).toHaveAccessibleName(/app · tmux/);
  await panel.row('Say more').click();
  await expect(editor.screen).toContainText('Compacted');
  await expect(panel.row('Say more')).toHaveAttribute('aria-selected', 'true');
});

test('a background session is attached to in a new terminal', async ({
  editor,
  machine,
  model,
}) => {
  model.script('Make a file', [TOUCH]);
  await editor.newTerminal();
  await editor.enter("claude --bg --name Chores 'Make a file'");
  const panel = await editor.showPanel();
  await expect(panel.row('Chores')).toHaveAccessibleName(/Needs you.*app · background/);
  await panel.row('Chores').dblclick();
  await expect(editor.screen).toContainText('touch made.txt');
  await editor.keepsShowing('none', 'needs_you');
  await editor.select(0);
  await panel.row('Chores').click();
  await expect(editor.tabs.nth(1)).toHaveClass(/is-active/);
  expect((await machine.sessions())[0]?.place).toBe('background');
});

test('a session that is sent to the background stays one row, on its tab', async ({
  editor,
  machine,
}) => {
  await editor.newTerminal();
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.shows('none', 'unseen');
  await editor.press('ArrowLeft');
  await expect(editor.screen).toContainText('enter to return');
  await expect
    .poll(async () => (await machine.sessions()).map((it) => it.place))
    .toEqual(['background']);
  await editor.press('Enter');
  await expect(editor.screen).toContainText('manual mode');
  await editor.prompt('Make a file', TOUCH);
  await editor.keepsShowing('none', 'needs_you');
  const panel = await editor.showPanel();
  await panel.reads('NEEDS YOU 1', /Run touch made.txt/);
  expect(await panel.menuOf('')).toContain('(Clear Context), (Compact), (Interrupt)');
});

// The vendor's extension is not published where these tests can install it. This one starts the real
// agent the way that one is reported to, and has its command.
const chatExtension = (labelsByType: Record<string, string>) => `
  const vscode = require('vscode');
  exports.activate = () => {
    const flags = '--input-format stream-json --output-format stream-json --verbose';
    const agent = require('child_process').spawn('claude', flags.split(' '), {
      cwd: vscode.workspace.workspaceFolders[0].uri.fsPath,
      env: { ...process.env, CLAUDE_CODE_ENTRYPOINT: 'claude-vscode' },
    });
    agent.stdout.resume();
    agent.stdin.write(JSON.stringify({ type: 'user', message: { role: 'user', content: 'Chat here' } }) + '\\n');
    vscode.commands.registerCommand('test.run', () => {});
    for (const [type, label] of Object.entries(${JSON.stringify(labelsByType)})) {
      vscode.window.createWebviewPanel(type, label, vscode.ViewColumn.One);
    }
    vscode.commands.registerCommand('claude-vscode.editor.open', (id, ...rest) => {
      vscode.window.showInformationMessage('Showing ' + id + ' ' + rest[4].programmatic);
    });
  };`;

test.describe('with an extension that has chats', () => {
  test.use({ extension: chatExtension({}) });

  test('a chat belongs to the window whose extension host started it', async ({
    editor,
    machine,
    model,
    openWindow,
  }) => {
    model.script('Chat here', [DONE]);
    await editor.command('Run the Test Extension');
    await expect.poll(async () => (await machine.sessions())[0]?.state).toBe('unseen');
    const panel = await editor.showPanel();
    await expect(panel.row('Chat here')).toHaveAccessibleName(/Unseen, [^,]*, chat/);
    expect(await panel.menuOf('Chat here')).toContain(
      '(Clear Context), (Compact), (Interrupt), (Close)',
    );

    const other = await (await openWindow(machine.otherProject)).showPanel();
    await expect(other.row('Chat here')).toHaveAccessibleName(/Unseen.*app · chat/);
    await other.row('Chat here').click();
    const [chat] = await machine.sessions();
    await expect(editor.toasts).toContainText(`Showing ${chat?.id ?? ''} honor-preferred-location`);
    await panel.reads('IDLE 1', /^Chat here/);
  });
});

test.describe('with an extension that has a chat in a tab', () => {
  test.use({ extension: chatExtension({ claudeVSCodePanel: 'Chat h…', other: 'Another tab' }) });

  test("bringing up a chat's tab is a look", async ({ editor, machine, model }) => {
    model.script('Chat here', [DONE]);
    await editor.command('Run the Test Extension');
    await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'unseen' }]);
    await editor.page.getByRole('tab', { name: 'Chat h…' }).click();
    await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'idle' }]);
  });
});

test('the dashboard in a terminal jumps to a tab', async ({ editor }) => {
  await editor.newClaude();
  await editor.prompt('Say hello', DONE);
  await editor.newTerminal();
  await editor.page
    .locator('.terminal-wrapper.active .xterm-helper-textarea')
    .last()
    .pressSequentially('bellboard\n');
  await expect(editor.screen).toContainText('1 unseen');
  await editor.screenshot('dashboard');
  await editor.press('Enter');
  await expect(editor.screen).toContainText('It is done.');
  await editor.shows('none', 'none');
});
