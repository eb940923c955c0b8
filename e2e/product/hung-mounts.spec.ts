// A project's folder may be on a mount that hangs, so the engine's loop must never touch it.

import { once } from 'node:events';
import { BareWindow, expect, StandIn, test } from '../rig';
import { programs } from '../rig/programs';

test.skip(({ server }) => server?.name !== '4.114');

test('only tasks look into a project’s folder @quick', async ({ machine }) => {
  machine.write('app/.claude/settings.json', '{}');
  // Without -f, only the loop's thread is traced.
  const options = ['-o', 'calls', '-e', 'trace=%file'];
  const engine = machine.start(programs.strace, [...options, programs.bellboard, 'engine', 'run']);
  await expect.poll(() => machine.enginePid()).toBeDefined();
  const window = await BareWindow.open(machine);
  await window.call('projects/showSessionsGit', { is_shown: true });
  const agent = new StandIn(machine, { name: 'Work' });
  const states = async () => (await machine.sessions()).map(({ state }) => state);
  agent.ask('make');
  await expect.poll(states).toEqual(['needs_you']);
  await machine.run(programs.bellboard, 'projects');
  agent.finish();
  await expect.poll(states).toEqual(['unseen']);
  agent.leave();
  await expect.poll(() => window.call('ended')).toHaveLength(1);
  window.close();
  await Promise.all([once(engine, 'exit'), machine.run(programs.bellboard, 'engine', 'stop')]);

  const calls = (machine.read('calls') ?? '').split('\n');
  expect(calls.filter((call) => call.includes(`"${machine.home}/.claude/`))).not.toEqual([]);
  expect(calls.filter((call) => call.includes(`"${machine.project}`))).toEqual([]);
});
