// The real Gemini CLI.

import { expect, Gate, kill, test } from '../rig';
import type { Machine } from '../rig/machine';
import { programs } from '../rig/programs';
import { DONE } from '../rig/replies';

const APPROVAL = /Allow execution/;
const run = (command: string) => ({ tool: 'run_shell_command', input: { command } });

test.beforeEach(({ machine }) => {
  machine.setUpGemini();
});

test('two Geminis in one folder get their own marks, and a silent tool is no wait', async ({
  machine,
  openWindow,
}) => {
  const editor = await openWindow(machine.project);
  const alerts = machine.alerts();
  const [first, second] = [await editor.newGemini(), await editor.newGemini()];
  const command = 'until test -e go; do sleep 0.2; done';
  await editor.prompt('Fix the login', run(command), DONE);
  await editor.shows('none', 'needs_you');
  await editor.screenshot('waiting');
  expect(await machine.session('Fix the login')).toMatchObject({
    agent: 'gemini',
    reason: 'permission',
    waits_for: command,
    model_label: 'Gemini 3.8 Flash',
    context: { tokens: 262_144, window: 1_048_576, percent: 25 },
  });
  await editor.answer('Enter', APPROVAL);
  await editor.shows('none', 'working');
  await editor.page.waitForTimeout(5000);
  await editor.select(first);
  await editor.prompt('Make a file', run('touch made.txt'));
  await editor.shows('needs_you', 'working');
  machine.write('app/go', '');
  await editor.keepsShowing('needs_you', 'unseen');
  expect(alerts).toEqual(['needs_you', 'needs_you', 'finished']);

  kill((await machine.session('Make a file'))?.pid);
  await editor.select(second);
  await editor.keepsShowing('none', 'none');
  expect(await machine.sessions()).toMatchObject([{ name: 'Fix the login' }]);
});

/** A Gemini CLI in a tmux session of this name. */
function inTmux(machine: Machine, name: string) {
  const tmux = (...words: string[]) => machine.run(programs.tmux, '-u', ...words);
  const shows = (text: string | RegExp) =>
    expect.poll(() => tmux('capture-pane', '-p', '-t', name), { timeout: 90_000 }).toMatch(text);
  const press = (key: string) => tmux('send-keys', '-t', name, key);
  return {
    shows,
    press,
    start: (line = 'gemini') =>
      tmux('new-session', '-d', '-s', name, '-x', '120', '-y', '40', '-c', machine.project, line),
    async enter(text: string) {
      await tmux('send-keys', '-t', name, '-l', text);
      await shows(text);
      // An Enter that follows other keys at once is taken for part of a paste.
      await new Promise((resolve) => setTimeout(resolve, 500));
      await press('Enter');
    },
  };
}

test.describe('with no editor', () => {
  test.skip(({ server }) => server?.name !== '4.114');

  test('a session is read, reviewed, cleared, searched and resumed @quick', async ({
    machine,
    model,
  }) => {
    const bellboard = (...words: string[]) => machine.run(programs.bellboard, ...words);
    const rows = expect.poll(() => machine.sessions());
    const gemini = inTmux(machine, 'one');
    await gemini.start();
    await gemini.shows('Type your message');
    const write = { tool: 'write_file', input: { file_path: 'notes.txt', content: 'a\nb\n' } };
    model.script('Write notes', [write, DONE]);
    await gemini.enter('Write notes');
    await gemini.shows('Apply this change');
    // No engine runs yet.
    await rows.toMatchObject([{ state: 'needs_you', waits_for: 'notes.txt' }]);
    const alerts = machine.alerts();
    expect(await bellboard('show', 'notes')).toContain('│ +a\n│ +b');
    await gemini.press('Enter');
    await rows.toMatchObject([{ state: 'unseen' }]);
    expect(await bellboard('changes', 'notes', '--turn')).toContain('notes.txt');
    const id = (await machine.sessions())[0]?.id ?? '';

    await gemini.enter('/clear');
    await rows.toMatchObject([{ state: 'idle', last_prompt: null }]);
    const questions = [{ question: 'Which colour?', header: 'Colour', type: 'text' }];
    model.script('Paint it', [{ tool: 'ask_user', input: { questions } }]);
    await gemini.enter('Paint it');
    await rows.toMatchObject([{ reason: 'question', waits_for: 'Which colour?' }]);
    await gemini.shows('Which colour?');
    await gemini.press('Escape');
    await rows.toMatchObject([{ state: 'idle' }]);
    model.script('Fail now', [{ status: 400 }]);
    await gemini.enter('Fail now');
    await rows.toMatchObject([{ state: 'unseen', reason: 'failed' }]);
    expect(alerts.slice(-3)).toEqual(['finished', 'needs_you', 'failed']);

    expect(await bellboard('search', 'Write notes')).toContain(id.slice(0, 8));
    expect(JSON.parse(await bellboard('usage', '--by', 'project', '--json'))).toMatchObject({
      rows: [{ name: 'app', input_tokens: 3 * 262_144, output_tokens: 60 }],
    });
    const resumed = inTmux(machine, 'two');
    await resumed.start(`${programs.bellboard} resume ${id}`);
    await resumed.shows('Type your message');
    await expect.poll(() => machine.session('Write notes')).toMatchObject({ id, state: 'idle' });
    model.script('Add more', [run('touch more')]);
    await resumed.enter('Add more');
    await expect
      .poll(() => machine.session('Write notes'))
      .toMatchObject({ id, waits_for: 'touch more' });
  });

  test('two that start together are told apart, and their own commands are no turns', async ({
    machine,
    model,
  }) => {
    const alerts = machine.alerts();
    const [one, two] = [inTmux(machine, 'one'), inTmux(machine, 'two')];
    await Promise.all([one.start(), two.start()]);
    await Promise.all([one.shows('Type your message'), two.shows('Type your message')]);
    model.script('Make one', [run('sleep 3'), DONE]);
    await two.enter('Make one');
    const session = expect.poll(() => machine.session('Make one'));
    await session.toMatchObject({ state: 'needs_you', waits_for: 'sleep 3' });
    const terminalOf = async () => {
      const pid = (await machine.session('Make one'))?.pid;
      return pid && machine.run('readlink', `/proc/${String(pid)}/fd/0`);
    };
    const terminal = await machine.run(programs.tmux, 'display', '-p', '-t', 'two', '#{pane_tty}');
    expect([null, terminal]).toContain(await terminalOf());
    await two.press('Enter');
    await session.toMatchObject({ state: 'unseen' });
    await expect.poll(terminalOf).toBe(terminal);

    await machine.run('sh', '-c', `gemini -p 'Nobody looks' </dev/null`);
    await two.enter('/compress');
    await two.shows(/compress(ed|ion)/i);
    await two.press('!');
    await two.enter('expr 6 + 7001');
    await two.shows('7007');
    await new Promise((resolve) => setTimeout(resolve, 4000));
    const sessions = await machine.sessions();
    expect(sessions.filter((it) => ['working', 'needs_you'].includes(it.state))).toEqual([]);
    expect(sessions.map((it) => it.name)).not.toContain('Nobody looks');
    expect(await machine.session('Make one')).toMatchObject({ last_prompt: 'Make one' });
    expect(alerts).toEqual(['needs_you', 'finished']);
  });

  test('a silent model is work, and a turn that stands still is not', async ({
    machine,
    model,
  }) => {
    const alerts = machine.alerts();
    const gemini = inTmux(machine, 'one');
    await gemini.start();
    await gemini.shows('Type your message');
    const gate = new Gate();
    model.script('Think long', [{ ...DONE, gate }]);
    await gemini.enter('Think long');
    await gate.reached;
    await new Promise((resolve) => setTimeout(resolve, 9000));
    const session = await machine.session('Think long');
    expect(session).toMatchObject({ state: 'working' });
    process.kill(session?.pid ?? NaN, 'SIGSTOP');
    await expect.poll(() => machine.sessions()).toMatchObject([{ state: 'idle' }]);
    process.kill(session?.pid ?? NaN, 'SIGCONT');
    gate.open();
    await expect.poll(() => alerts).toEqual(['finished']);
  });
});
