// Two machines, each with its own home and engine, joined by a real sshd. `machine` is the host "box",
// which the editor's remote windows run on.

import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HostStatus } from '../../editors/vscode/src/generated/protocol';
import { test as base, expect, kill, StandIn } from '../rig';
import { Desktop } from '../rig/desktop';
import { Machine } from '../rig/machine';
import { programs } from '../rig/programs';
import { TOUCH } from '../rig/replies';
import { Wire } from '../rig/ssh';

type Join = (from: Machine, to: Machine, ...names: string[]) => Promise<Wire>;

const test = base.extend<{ laptop: Machine; join: Join }>({
  laptop: async ({ machine }, use) => {
    const laptop = new Machine(machine.env.ANTHROPIC_BASE_URL ?? '');
    await use(laptop);
    await laptop.stop();
  },
  join: async ({ laptop }, use) => {
    const wires: Wire[] = [];
    await use(async (from, to, ...names) => {
      const wire = await new Wire(from, to).lay(...names);
      wires.push(wire);
      list(from, ...names);
      return wire;
    });
    for (const wire of wires) wire.stop();
    expect(laptop.read('.ssh/known_hosts')).toBeUndefined();
  },
});
test.use({ config: '', changesSettings: true });

function list(machine: Machine, ...names: string[]): void {
  const command = `alert_command = "cat >> ${machine.home}/told; echo >> ${machine.home}/told"`;
  const own = machine.read('keeps-command') === undefined ? '' : command;
  machine.write('.config/bellboard/config.toml', `hosts = ${JSON.stringify(names)}\n${own}\n`);
}

const hostsOf = async (machine: Machine): Promise<HostStatus[]> => (await machine.snapshot()).hosts;
const states = async (machine: Machine) => (await hostsOf(machine)).map(({ state }) => state);
const rows = async (machine: Machine) =>
  (await machine.sessions()).map(({ name, host, state }) => `${name} ${host ?? 'here'} ${state}`);

test.describe('with no editor', () => {
  test.skip(({ server }) => server?.name !== '4.114');

  test('a host’s sessions and alerts come under its name, and a look reaches it @quick', async ({
    machine,
    laptop,
    join,
  }) => {
    laptop.write('keeps-command', '');
    await join(laptop, machine, 'box');
    const there = new StandIn(machine, { name: 'There' });
    new StandIn(laptop, { name: 'Here' });
    expect([await states(laptop), await rows(laptop)]).toEqual([
      ['not_followed'],
      ['Here here working'],
    ]);
    const alerts = laptop.alerts();
    await expect.poll(() => rows(laptop)).toEqual(['Here here working', 'There box working']);
    const bellboard = (...args: string[]) => laptop.run(programs.bellboard, ...args);
    const waited = bellboard('wait', 'There');
    await sleep(500);

    there.ask('make');
    expect(await waited).toBe('needs_you\n');
    await expect.poll(() => laptop.read('told')).toContain('"title":"app on box"');
    expect(await bellboard('status')).toMatch(/Needs you +There.* box:/);
    expect(await bellboard('explain', 'There')).toContain('make');

    there.finish();
    await expect.poll(() => rows(laptop)).toContain('There box unseen');
    await bellboard('seen', 'There');
    await bellboard('mute', 'There');
    expect(await machine.sessions()).toMatchObject([{ state: 'idle', muted: true }]);
    expect(alerts).toEqual(['needs_you', 'finished']);
  });

  test('a host that drops is out of reach, never idle, and is tried again with back-off', async ({
    machine,
    laptop,
    join,
  }) => {
    const wire = await join(laptop, machine, 'box');
    const there = new StandIn(machine, { name: 'There' }).ask('make');
    laptop.alerts();
    await expect.poll(() => rows(laptop)).toEqual(['There box needs_you']);
    const waited = laptop.run(programs.bellboard, 'wait', 'There', '--until', 'finished,closed');
    await sleep(500);

    wire.set('cut');
    await expect.poll(() => wire.attempts.length).toBe(4);
    const [, first = 0, second = 0, third = 0] = wire.attempts;
    expect([second - first >= 2000, third - second >= 4000]).toEqual([true, true]);
    expect(await laptop.snapshot()).toMatchObject({
      sessions: [],
      hosts: [{ state: 'out_of_reach', waiting: 1 }],
    });
    await expect(laptop.doctor()).rejects.toMatchObject({
      stdout: expect.stringContaining('box is out of reach, and 1 session there needed you'),
    });
    there.finish();
    wire.set('up');
    expect(await waited).toBe('unseen\n');

    wire.set('frozen');
    await expect
      .poll(async () => (await hostsOf(laptop))[0]?.cause)
      .toBe('it has stopped answering');
    wire.set('up');
    await expect.poll(() => states(laptop)).toEqual(['connected']);
    kill(await machine.enginePid());
    there.work();
    await expect.poll(() => rows(laptop)).toEqual(['There box working']);
  });

  test('a wait that began while the host was out of reach is told once', async ({
    machine,
    laptop,
    join,
  }) => {
    laptop.write('keeps-command', '');
    const wire = await join(laptop, machine, 'box');
    const there = new StandIn(machine, { name: 'There' });
    laptop.alerts();
    const told = () => laptop.read('told')?.match(/"schema"/g) ?? [];
    const dropAndReturn = async (meanwhile: () => void) => {
      await expect.poll(() => states(laptop)).toEqual(['connected']);
      wire.set('cut');
      await expect.poll(() => states(laptop)).toEqual(['out_of_reach']);
      meanwhile();
      await sleep(3000);
      wire.set('up');
      await expect.poll(() => rows(laptop)).toEqual(['There box needs_you']);
    };
    await dropAndReturn(() => there.ask('make'));
    await expect.poll(told).toHaveLength(1);
    await dropAndReturn(() => undefined);
    await sleep(8000);
    expect(told()).toHaveLength(1);
  });

  test('an alert that was given to a laptop that has gone to sleep is told by the host', async ({
    machine,
    laptop,
    join,
  }) => {
    for (const it of [laptop, machine]) it.write('keeps-command', '');
    list(machine);
    const wire = await join(laptop, machine, 'box');
    const there = new StandIn(machine, { name: 'There' });
    laptop.alerts();
    await expect.poll(() => rows(laptop)).toEqual(['There box working']);
    wire.set('frozen');
    there.ask('make');
    await expect.poll(() => machine.read('told')).toContain('"name":"There"');
    expect(laptop.read('told')).toBeUndefined();
  });

  test('an unknown or changed key is refused, and nobody is asked', async ({
    machine,
    laptop,
    join,
  }) => {
    await join(laptop, machine, 'box');
    laptop.install('ask', `#!/bin/sh\ntouch ${laptop.home}/asked; echo yes\n`);
    Object.assign(laptop.env, {
      SSH_ASKPASS: `${laptop.home}/bin/ask`,
      SSH_ASKPASS_REQUIRE: 'force',
    });
    const changed =
      laptop.read('known')?.replace(/ .*/s, ` ${machine.read('authorized') ?? ''}`) ?? '';
    for (const known of ['', changed]) {
      laptop.write('known', known);
      await laptop.run(programs.bellboard, 'engine', 'start');
      await expect
        .poll(async () => (await hostsOf(laptop))[0]?.cause)
        .toBe('Host key verification failed.');
      expect([laptop.read('known'), laptop.read('asked'), await machine.enginePid()]).toEqual([
        known,
        undefined,
        undefined,
      ]);
      await laptop.run(programs.bellboard, 'engine', 'stop');
    }
  });

  test('Bellboard is found off the PATH and behind a talkative shell, and its absence is named', async ({
    machine,
    laptop,
    join,
  }) => {
    await join(laptop, machine, 'box');
    fs.rmSync(`${machine.home}/bin/bellboard`);
    machine.install(
      'login',
      machine.read('bin/login')?.replace('\ncd ', '\nprintf "Welcome!\\nTo box"; cd ') ?? '',
    );
    laptop.alerts();
    await expect
      .poll(async () => (await hostsOf(laptop))[0]?.cause)
      .toBe('Bellboard is not installed there');
    await machine.run(programs.bellboard, 'setup', '--yes');
    await expect.poll(() => states(laptop)).toEqual(['connected']);
  });

  test('hosts that list each other do not loop, and let each other go', async ({
    machine,
    laptop,
    join,
  }) => {
    const there = await join(laptop, machine, 'box', 'alias');
    const back = await join(machine, laptop, 'laptop');
    await join(laptop, laptop, 'self');
    list(laptop, 'box', 'alias', 'self');
    const agent = new StandIn(machine, { name: 'There' });
    new StandIn(laptop, { name: 'Here' });
    const watches = [laptop, machine];
    for (const it of watches)
      it.start(programs.bellboard, ['engine', 'run', '--linger-ms', '3000']);
    for (const it of watches) await expect.poll(() => it.enginePid()).toBeDefined();
    const clients = watches.map((it) => it.start(programs.bellboard, ['watch']));
    for (const { stdout } of clients) stdout.resume();
    await expect
      .poll(async () => (await states(laptop)).toSorted())
      .toEqual(['connected', 'duplicate', 'duplicate']);
    agent.ask('make');
    await expect.poll(() => rows(machine)).toEqual(['There here needs_you', 'Here laptop working']);
    await expect
      .poll(() => rows(laptop))
      .toEqual([expect.stringMatching(/^There (box|alias) needs_you/), 'Here here working']);
    expect([there.attempts.length, back.attempts.length]).toEqual([2, 1]);

    const engines = await Promise.all(watches.map((it) => it.enginePid()));
    for (const { pid } of clients) kill(pid);
    await expect
      .poll(() => engines.filter((pid) => fs.existsSync(`/proc/${String(pid)}`)))
      .toEqual([]);
  });
});

test('a host in a remote window gives one row and one alert, on the user’s side, and a click reaches its tab', async ({
  machine,
  laptop,
  join,
  editor,
}) => {
  const desktop = new Desktop(laptop);
  await desktop.start();
  await join(laptop, machine, 'box');
  await laptop.run(programs.bellboard, 'engine', 'start');
  await editor.newClaude();
  await editor.prompt('Make a file', TOUCH);
  await editor.newTerminal();
  await expect(editor.toasts).toHaveText([/touch made\.txt/]);
  await expect.poll(() => rows(laptop)).toEqual(['Make a file box needs_you']);
  await editor.toasts.getByRole('button', { name: 'Go to Session' }).click();
  await editor.answer('Escape');
  await expect(editor.toasts).toHaveCount(0);

  await editor.setFocus(false);
  await editor.prompt('Make another', TOUCH);
  await editor.newTerminal();
  await expect.poll(() => desktop.shown()).toBe(1);
  await desktop.click();
  await expect(editor.tabs.nth(0)).toHaveClass(/is-active/);
  await expect(editor.toasts).toHaveCount(0);
  expect(await desktop.history()).toMatchObject([{ summary: 'app on box' }]);
});

test('the Sessions view has a host’s rows, attaches through ssh, and says when it is out of reach', async ({
  machine,
  laptop,
  model,
  join,
  editor,
}) => {
  const wire = await join(machine, laptop, 'laptop');
  model.script('Make a file', [TOUCH]);
  await laptop.run('claude', '--bg', '--name', 'Chores', 'Make a file');
  const panel = await editor.showPanel();
  await expect(panel.row('Chores')).toHaveAccessibleName(/Needs you.*app on laptop · background/);
  await expect(editor.pin).toContainText('app on laptop');
  await editor.screenshot('row');
  await panel.row('Chores').click();
  await expect(editor.screen).toContainText('touch made.txt');

  wire.set('cut');
  await expect(panel.body).toContainText('laptop is out of reach, and 1 session there needed you');
  await expect(editor.statusBar.locator('.codicon-debug-disconnect')).toBeVisible();
  await editor.screenshot('out-of-reach');
});
