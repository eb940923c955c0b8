// What a power cut must not cost, seen in the engine's own system calls.

import { once } from 'node:events';
import { BareWindow, expect, StandIn, test } from '../rig';
import { programs } from '../rig/programs';

test('what cannot be worked out again is on the disk before it replaces its file', async ({
  machine,
}) => {
  const options = ['-f', '-y', '-o', 'calls', '-e', 'trace=/sync|rename'];
  const engine = machine.start(programs.strace, [...options, programs.bellboard, 'engine', 'run']);
  await expect.poll(() => machine.enginePid()).toBeDefined();
  const window = await BareWindow.open(machine);
  await machine.name(new StandIn(machine, { name: 'Old' }).id, 'New');
  window.close();
  await Promise.all([once(engine, 'exit'), machine.run(programs.bellboard, 'engine', 'stop')]);

  const calls = machine.read('calls') ?? '';
  for (const file of ['projects', 'roster', 'names', 'looks']) {
    const renames = [...calls.matchAll(new RegExp(`"([^"]+)", .*"[^"]+/${file}.json"`, 'g'))];
    expect(renames, file).not.toEqual([]);
    for (const { 1: draft, index } of renames) {
      expect(calls.slice(0, index), file).toContain(`<${draft ?? ''}>`);
    }
  }
});
