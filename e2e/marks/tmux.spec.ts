// tmux as a whole home: real agents, a real client, and no editor.

import { expect, kill, test } from '../rig';
import { programs } from '../rig/programs';
import { DONE, TOUCH } from '../rig/replies';

test.skip(({ server }) => server?.name !== '4.114');

const OWN = "set -g window-status-format '<#W>'\nset -g status-right 'mine'";

test('two agents wait, the window list shows both, and one key reaches each @quick', async ({
  machine,
  model,
}) => {
  const tmux = async (...words: string[]) =>
    (await machine.run(programs.tmux, '-u', ...words)).trim();
  const list = () => tmux('display', '-p', '#{W:#{E:window-status-format}}');
  const here = () => tmux('display', '-p', '#W');
  machine.write('.tmux.conf', OWN);
  await machine.run(programs.bellboard, 'setup', 'tmux', '--yes');
  model.script('Make one', [TOUCH, DONE]);
  model.script('Make two', [TOUCH, DONE]);
  await tmux('new-session', '-d', '-n', 'shell');
  await tmux('source-file', `${machine.home}/.tmux.conf`);
  const client = machine.start(
    'script',
    ['-qc', 'stty cols 120 rows 30; tmux -u attach', '/dev/null'],
    {
      TERM: 'xterm',
    },
  );
  let screen = '';
  client.stdout.setEncoding('utf8').on('data', (text: string) => (screen += text));
  const press = (key: string) => client.stdin.write(`\x02${key}`);

  await tmux('new-window', '-d', '-n', 'one', 'claude "Make one"');
  await expect.poll(list).toBe('<shell><one>⊗');
  await tmux('new-window', '-d', '-n', 'two', 'claude "Make two"');
  await expect.poll(list).toBe('<shell><one>⊗<two>⊗');
  await expect.poll(() => screen).toContain('⊗ 2 mine');
  for (const name of ['one', 'two']) {
    press('N');
    await expect.poll(here).toBe(name);
  }

  await tmux('select-window', '-t', 'shell', ';', 'send-keys', '-t', 'one', 'Enter');
  await expect.poll(list).toBe('<shell><one>⚠<two>⊗');
  // The engine learns which pane is selected at its next sweep.
  await new Promise((resolve) => setTimeout(resolve, 2500));
  await tmux('select-window', '-t', 'one');
  await expect.poll(list).toBe('<shell><one><two>⊗');

  screen = '';
  press('B');
  await expect.poll(() => screen).toContain('Make two');
  client.stdin.write('\r');
  await expect.poll(here).toBe('two');
  // A popup that was still open would take this key.
  await expect(async () => {
    press('0');
    await expect.poll(here, { timeout: 1000 }).toBe('shell');
  }).toPass();

  const agent = (await machine.session('Make two'))?.pid ?? 0;
  await tmux('set', '-w', '-t', 'two', 'remain-on-exit', 'on');
  kill((await machine.enginePid()) ?? 0);
  kill(agent);
  await expect.poll(list).toBe('<shell><one><two>');
  press('N');
  await expect.poll(() => screen).toContain('No agent');

  await machine.run(programs.bellboard, 'setup', 'tmux', '--undo', '--yes');
  expect(machine.read('.tmux.conf')).toBe(OWN);
});

test('the marks go with the engine, and a key of the user’s stays', async ({ machine, model }) => {
  const tmux = async (...words: string[]) =>
    (await machine.run(programs.tmux, '-u', ...words)).trim();
  machine.write('.tmux.conf', 'bind N next-window\n');
  await machine.run(programs.bellboard, 'setup', 'tmux', '--yes');
  model.script('Make one', [TOUCH, DONE]);
  await tmux('new-session', '-d', 'claude "Make one"');
  expect(await tmux('list-keys', '-T', 'prefix', 'N')).toContain('next-window');
  expect(await tmux('list-keys', '-T', 'prefix', 'B')).toContain('display-popup');
  await machine.run(programs.bellboard, 'engine', 'start');
  const mark = () => tmux('display', '-p', '#{@bellboard}');
  await expect.poll(mark).toBe('⊗');
  expect(await machine.doctor()).toContain('set up to show its mark');
  await machine.run(programs.bellboard, 'engine', 'stop');
  expect(await mark()).toBe('');
});
