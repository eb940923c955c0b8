// Answering the real Claude Code through its hook.

import { expect, Gate, kill, test } from '../rig';
import type { Machine } from '../rig/machine';
import type { Model } from '../rig/model';
import { programs } from '../rig/programs';
import { DONE, QUESTION, TOUCH } from '../rig/replies';
import { Pane, waitingHooks } from './pane';

test.skip(({ server }) => server?.name !== '4.114');

async function start(
  machine: Machine,
  model: Model,
  flags = '',
  ready = 'manual mode',
): Promise<Pane> {
  await machine.run(programs.bellboard, 'setup', 'answers', '--yes');
  return Pane.open(machine, model, `claude ${flags}`, ready);
}

async function hasNoHook(machine: Machine): Promise<void> {
  await expect.poll(() => waitingHooks(machine)).toEqual([]);
}

test('deny, allow and a question leave a draft alone @quick', async ({ machine, model }) => {
  const pane = await start(machine, model);
  const thinking = new Gate();
  await pane.prompt('Make a file', { ...TOUCH, gate: thinking }, TOUCH, QUESTION, DONE);
  await thinking.reached;
  await pane.type('half typed');
  thinking.open();

  const first = await pane.request();
  expect(first).toMatchObject({ kind: 'command', text: 'touch made.txt', answerable: true });
  expect(await pane.answer(first, 'deny', '--message', 'Use the other folder')).toContain('Denied');
  await pane.hasTold('Use the other folder');
  const second = await pane.request();
  await expect(pane.answer(first, 'allow')).rejects.toMatchObject({ code: 1 });
  expect(machine.read('app/made.txt')).toBeUndefined();
  expect(await pane.answer(second, 'allow')).toContain('Allowed');
  await expect.poll(() => machine.read('app/made.txt')).toBe('');

  const question = await pane.request();
  expect(question.questions).toMatchObject([{ choices: [{ label: 'Yes' }, { label: 'No' }] }]);
  await pane.answer(question, 'reply', 'Only on Sundays');
  await pane.hasTold('Only on Sundays');
  await pane.is('unseen');
  await pane.shows('half typed');
  await pane.shows('manual mode');
  expect(machine.read('app/.claude/settings.local.json')).toBeUndefined();
  await hasNoHook(machine);
});

test('a plan is sent back, and then approved', async ({ machine, model }) => {
  const pane = await start(machine, model, '--permission-mode plan', 'plan mode');
  await pane.prompt('Say hello', DONE);
  await pane.is('unseen');
  const file = /\/[^\s"]*\/plans\/[\w-]+\.md/.exec(JSON.stringify(model.lastRequests))?.[0] ?? '';
  machine.write(file.slice(machine.home.length + 1), '# Port it\n\n1. Do it all.\n');
  const load = { tool: 'ToolSearch', input: { query: 'select:ExitPlanMode', max_results: 1 } };
  const propose = { tool: 'ExitPlanMode', input: {} };
  await pane.prompt('Plan the port', load, propose, propose, DONE);
  const first = await pane.request();
  expect(first).toMatchObject({
    kind: 'plan',
    text: expect.stringContaining('1. Do it all.'),
    answerable: true,
  });
  await pane.answer(first, 'deny', '--message', 'Add a test step');
  await pane.hasTold('Add a test step');
  expect(await pane.answer(await pane.request(), 'allow')).toContain('Approved');
  await pane.is('unseen');
  await pane.shows('manual mode');
  await hasNoHook(machine);
});

test('the terminal answers first', async ({ machine, model }) => {
  const pane = await start(machine, model);
  const slow = { tool: 'Bash', input: { command: 'touch made.txt; sleep 20' } };
  await pane.prompt('Make a file', slow, DONE);
  const request = await pane.request();
  await pane.shows('Do you want to proceed?');
  await pane.press('Enter');
  await expect.poll(() => machine.read('app/made.txt')).toBe('');
  await expect(pane.answer(request, 'deny')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no longer open'),
  });
  await hasNoHook(machine);
  await pane.is('working');
});

test('two requests at once are answered one by one', async ({ machine, model }) => {
  machine.write('one.txt', 'the first secret');
  machine.write('two.txt', 'the second secret');
  const read = (name: string) => ({
    tool: 'Read',
    input: { file_path: `${machine.home}/${name}` },
  });
  const pane = await start(machine, model);
  await pane.prompt('Read both', { ...read('one.txt'), second: read('two.txt') }, DONE);
  await pane.is('needs_you');
  await expect
    .poll(async () => (await pane.show()).other_requests)
    .toMatchObject([{ answerable: true }]);
  const { request, other_requests: others } = await pane.show();
  const of = (name: string) => [request, ...others].find((it) => it?.text.includes(name));
  const [one, two] = [of('one.txt'), of('two.txt')];
  if (!one || !two) throw new Error('A request is missing.');
  await pane.answer(two, 'allow');
  expect(await pane.show()).toMatchObject({ request: { id: one.id }, other_requests: [] });
  await pane.answer(one, 'deny');
  await pane.hasTold('the second secret');
  expect(JSON.stringify(model.lastRequests)).not.toContain('the first secret');
  await hasNoHook(machine);
});

test("a subagent's request is left to the terminal", async ({ machine, model }) => {
  const pane = await start(machine, model);
  model.script('Do the side job', [TOUCH, DONE]);
  const input = {
    description: 'Side',
    prompt: 'Do the side job',
    subagent_type: 'general-purpose',
  };
  await pane.prompt('Hand it off', { tool: 'Agent', input }, { say: 'Handed off.' });
  await pane.shows('Do you want to proceed?');
  const request = await pane.request();
  expect(request).toMatchObject({ text: 'touch made.txt', obstacle: 'subagent' });
  await expect(pane.answer(request, 'allow')).rejects.toMatchObject({ code: 1 });
  await hasNoHook(machine);
});

test('a killed engine decides nothing, and an agent cannot answer', async ({ machine, model }) => {
  const pane = await start(machine, model, '--allowedTools "Bash(sh:*)"');
  const script = `"${programs.bellboard}" answer "$CLAUDE_PID" --request any allow`;
  machine.write('app/self.sh', script);
  await pane.prompt('Make a file', { tool: 'Bash', input: { command: 'sh self.sh' } }, TOUCH, DONE);
  await pane.hasTold('started by an agent');
  expect(await pane.request()).toMatchObject({ answerable: true });
  kill(await machine.enginePid());
  await hasNoHook(machine);
  expect(await pane.request()).toMatchObject({ text: 'touch made.txt', obstacle: 'no_hook' });
  expect(machine.read('app/made.txt')).toBeUndefined();
  await pane.press('Enter');
  await expect.poll(() => machine.read('app/made.txt')).toBe('');
});
