// Answering the real Codex through its server, with no set-up, and reading Copilot CLI.

import type { SessionReading } from '../../editors/vscode/src/generated/protocol';
import { expect, Gate, test } from '../rig';
import { programs } from '../rig/programs';
import { CODEX_TOUCH, COPILOT_TOUCH, DONE } from '../rig/replies';
import { Pane } from './pane';

test.skip(({ server }) => server?.name !== '4.114');

const READY = 'Astra high';

test('deny and allow leave a draft alone @quick', async ({ machine, model }) => {
  const pane = await Pane.open(machine, model, 'codex', READY);
  const thinking = new Gate();
  await pane.prompt('Make a file', { ...CODEX_TOUCH, gate: thinking }, CODEX_TOUCH, DONE);
  await thinking.reached;
  await pane.type('half typed');
  thinking.open();

  const first = await pane.request();
  expect(first).toMatchObject({
    kind: 'command',
    text: expect.stringContaining('touch made.txt'),
    answerable: true,
  });
  expect(first.details).toContainEqual({ name: 'reason', value: 'May I write a file?' });
  expect(await pane.answer(first, 'deny', '--message', 'Use the other folder')).toContain('Denied');
  await pane.hasTold('Use the other folder');
  const second = await pane.request();
  await expect(pane.answer(first, 'allow')).rejects.toMatchObject({ code: 1 });
  expect(machine.read('app/made.txt')).toBeUndefined();

  await machine.run(programs.bellboard, 'engine', 'stop');
  expect(await pane.answer(second, 'allow')).toContain('Allowed');
  await expect.poll(() => machine.read('app/made.txt')).toBe('');
  await pane.shows('It is done.');
  await pane.shows('half typed');
});

test('eight requests at once are all listed each time, and answered one by one', async ({
  machine,
  model,
}) => {
  const pane = await Pane.open(machine, model, 'codex', READY);
  const names = Array.from('abcdefgh');
  const calls = names.map((name) => {
    const input = { cmd: `touch ${name}`, sandbox_permissions: 'require_escalated' };
    return `tools.exec_command(${JSON.stringify(input)})`;
  });
  const script = `await Promise.allSettled([${calls.join()}])`;
  await pane.prompt('Make files', { tool: 'exec', input: { script } }, DONE);
  const open = async () => {
    const [session] = await machine.sessions();
    const shown = await machine.run(programs.bellboard, 'show', session?.id ?? '', '--json');
    const { request, other_requests: others } = JSON.parse(shown) as SessionReading;
    return request ? [request, ...others] : [];
  };
  await pane.request();
  await expect.poll(open).toHaveLength(8);
  for (let round = 0; round < 40; round++) expect(await open()).toHaveLength(8);
  for (const request of (await open()).reverse()) await pane.answer(request, 'allow');
  await expect
    .poll(() => names.map((name) => machine.read(`app/${name}`)))
    .toEqual(names.map(() => ''));
});

test('an edit is a diff, and the terminal answers first', async ({ machine, model }) => {
  machine.write('app/notes.txt', 'one\ntwo\n');
  const pane = await Pane.open(machine, model, 'codex', READY);
  // Codex asks before it writes into `.git`.
  const patch = `*** Begin Patch\n*** Update File: notes.txt\n@@\n-two\n+2\n*** Add File: .git/hooks/new\n+fresh\n*** End Patch`;
  await pane.prompt('Edit it', { tool: 'apply_patch', input: { patch } }, CODEX_TOUCH, DONE);
  const edit = await pane.request();
  expect(edit).toMatchObject({ kind: 'edit', answerable: true });
  expect(edit.text).toContain('+++ notes.txt\n@@ -1,2 +1,2 @@\n one\n-two\n+2');
  expect(edit.text).toContain('+fresh');
  await expect
    .poll(() => machine.sessions())
    .toMatchObject([{ headline: { more: '+2 −1 in 2 files' } }]);
  await pane.answer(edit, 'deny');

  await pane.shows('touch made.txt');
  const command = await pane.request();
  await pane.press('Enter');
  await pane.is('unseen');
  await expect(pane.answer(command, 'deny')).rejects.toMatchObject({ code: 1 });
  expect(machine.read('app/notes.txt')).toBe('one\ntwo\n');
});

test('a question is answered, and a plan is read', async ({ machine, model }) => {
  const pane = await Pane.open(machine, model, 'codex', READY);
  await pane.type('/plan');
  await pane.press('Enter');
  await pane.shows('Plan mode');
  const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
  const questions = [{ id: 'colour', header: 'Colour', question: 'Which colour?', options }];
  const plan = { say: '<proposed_plan>\n# Port it\n1. Do it all.\n</proposed_plan>' };
  await pane.prompt('Plan the port', { tool: 'request_user_input', input: { questions } }, plan);
  const question = await pane.request();
  expect(question).toMatchObject({ kind: 'question', text: 'Which colour?\n  1. Red\n  2. Blue' });
  await pane.answer(question, 'reply', 'Dark green');
  await pane.hasTold('Dark green');
  await pane.shows('Implement this plan?');
  expect(await pane.request()).toMatchObject({
    kind: 'plan',
    text: expect.stringContaining('1. Do it all.'),
    obstacle: 'terminal_only',
  });
});

test("Codex's own command cannot answer", async ({ machine, model }) => {
  const pane = await Pane.open(
    machine,
    model,
    'codex --dangerously-bypass-approvals-and-sandbox',
    READY,
  );
  await pane.prompt('Say hello', DONE);
  await pane.is('unseen');
  const cmd = `env -u CODEX_THREAD_ID "${programs.bellboard}" answer "$CODEX_THREAD_ID" --request any allow`;
  await pane.prompt('Answer yourself', { tool: 'exec_command', input: { cmd } }, DONE);
  await pane.hasTold('started by an agent');
});

test('Copilot CLI is read, and answered only in its terminal', async ({ machine, model }) => {
  const pane = await Pane.open(machine, model, 'copilot', '/ commands');
  const create = {
    tool: 'create',
    input: { path: `${machine.project}/a.txt`, file_text: 'fresh\n' },
  };
  await pane.prompt('Make a file', COPILOT_TOUCH, create, DONE);
  const command = await pane.request();
  expect(command).toMatchObject({ text: 'touch made.txt', obstacle: 'terminal_only' });
  await expect(pane.answer(command, 'allow')).rejects.toMatchObject({ code: 1 });
  await pane.press('Enter');
  await expect
    .poll(async () => (await pane.show()).request)
    .toMatchObject({ kind: 'edit', text: expect.stringContaining('+fresh') });
});
