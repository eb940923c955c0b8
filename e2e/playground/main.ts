// `cargo xtask playground`: the tests' machine, editor and mocks, for a person with a browser.

import { busyDay, scriptRebase } from '../pulls/scenes';
import { GitHub } from '../rig/github';
import { Machine } from '../rig/machine';
import { Model } from '../rig/model';
import { programs } from '../rig/programs';
import { Server } from '../rig/server';
import { HELP, scriptFromPrompts } from './script';

const SETTINGS = {
  // This puts the terminal's text in the page, where the playground's test reads it.
  'terminal.integrated.gpuAcceleration': 'off',
  'chat.disableAIFeatures': true,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** Pull requests of every kind. The model knows how to fix #7, which really conflicts. */
async function openPullRequests(github: GitHub, model: Model): Promise<void> {
  await busyDay(github);
  await github.clone(
    'acme/app',
    'other',
    `commit README.md Hello; git push -q
    git switch -qc greeting HEAD~; commit README.md Hi; git push -qu origin greeting`,
  );
  github.open('acme/app', 7, 'Greet the user', { branch: 'greeting' });
  scriptRebase(model);
}

async function startEditor(machine: Machine): Promise<void> {
  const [program] = programs.editors;
  if (!program) throw new Error('No editor is named.');
  machine.write('editor/User/settings.json', JSON.stringify(SETTINGS, null, 2));
  const server = new Server(machine, program);
  await server.install();
  const address = await server.address();
  console.log(`
Address:   ${address}?folder=${machine.project}
Password:  ${server.password}
Home:      ${machine.home}

${HELP}

The Pull Requests view shows a mock GitHub, where the model can fix #7.
Ctrl+C ends every process of the playground and removes its home.`);
}

// The listeners stay, so that a second Ctrl+C does not cut the cleaning short.
const interruption = new AbortController();
const interrupted = new Promise<void>((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      interruption.abort();
      resolve();
    });
  }
});

const model = new Model();
const machine = new Machine(await model.start(), { hasOwnGroups: true });
const github = new GitHub(machine);
try {
  machine.setUpGemini();
  await github.start();
  await openPullRequests(github, model);
  scriptFromPrompts(model);
  if (!interruption.signal.aborted) await startEditor(machine);
  await interrupted;
} catch (error) {
  // Ctrl+C also ends a command of the set-up, which is no failure.
  if ((error as { signal?: string }).signal !== 'SIGINT') throw error;
} finally {
  github.stop();
  model.stop();
  await machine.stop();
}
