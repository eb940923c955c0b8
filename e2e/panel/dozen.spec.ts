// A dozen sessions at the side bar's default width: their order, the filter and the groups.

import { expect, StandIn, test } from '../rig';
import type { Machine } from '../rig/machine';

function dozen(machine: Machine): void {
  const agent = (name: string, project = 'app') => new StandIn(machine, { name, project });
  agent('Add OAuth login to the admin').ask('npm install && npm test && git push --force');
  agent('Refund webhook retries', 'shop').ask('make migrate');
  agent('Blog redesign').fail();
  agent('Rate limit the export').finish(
    'idle',
    'It is in place.\n\nShould I migrate the old table?',
  );
  agent('Invoice PDF layout', 'shop').finish('idle', 'Moved the totals to page one. Tests pass.');
  agent('Fix the flaky checkout test', 'shop');
  for (const name of [
    'Dotfiles cleanup',
    'Bump the version',
    'Add a changelog',
    'Explain the loop',
    'Split the importer',
    'Upgrade the runner',
  ]) {
    agent(name).interrupt();
  }
}

test('names are whole, and the list is ordered, filtered and grouped', async ({
  editor,
  machine,
}) => {
  dozen(machine);
  const panel = await editor.showPanel();
  const { keyboard } = editor.page;
  const names = panel.list.locator('.name');
  await expect(panel.list.locator('.headline')).toHaveText([
    'Run npm install+2 commands',
    'Run make migrate',
    'API Error: 529',
    'Should I migrate the old table?',
    'Moved the totals to page one.',
    'Working',
  ]);
  await expect(panel.list.locator('.age')).toHaveCount(6);
  await editor.screenshot('dozen');
  const cut = await names.evaluateAll((all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
  );
  expect(cut.filter((name) => name.length <= 24)).toEqual([]);

  await expect(panel.list).toBeFocused();
  await keyboard.type('shop pdf');
  await expect(names).toHaveText(['Invoice PDF layout']);
  await expect(panel.body).toContainText('The filter hides 2 that need you');
  await editor.screenshot('filtered');
  await keyboard.press('Escape');
  await expect(names).toHaveCount(12);
  await expect(panel.list).toBeFocused();

  await panel.press('Group by Project');
  await expect(panel.list.locator('.heading')).toHaveText(['app 9', 'shop 3']);
  await editor.screenshot('by-project');
  await panel.press('Group by State');
  await panel.press('Mark All as Seen');
  await expect(panel.list.locator('.heading')).toHaveText(['Needs you 2', 'Working 1', 'Idle 9']);
  await expect(panel.row('Rate limit the export')).toContainText('Should I migrate');
  await expect(names.nth(3)).toHaveText('Rate limit the export');
});
