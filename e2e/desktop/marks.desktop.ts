// The marks in desktop VS Code, under the names that the system gives the tabs.

import { Gate } from '../rig/model';
import { DONE, QUESTION } from '../rig/replies';
import { test } from './fixtures';

test("Claude Code's tab shows that it works, needs you, and has finished", async ({ editor }) => {
  await editor.page.locator('.activitybar').getByLabel('Bellboard').first().waitFor();
  const shell = await editor.newTerminal();
  await editor.newClaude();
  await editor.shows('none', 'none');

  // A question waits as a permission does, and needs no particular shell.
  const thinking = new Gate();
  const summing = new Gate();
  await editor.prompt('Add a queue', { ...QUESTION, gate: thinking }, { ...DONE, gate: summing });
  await editor.keepsShowing('none', 'working');
  await editor.screenshot('working');

  thinking.open();
  await editor.keepsShowing('none', 'needs_you');
  await editor.screenshot('needs-you');

  await editor.answer('Enter');
  await editor.shows('none', 'working');
  await editor.select(shell);
  summing.open();
  await editor.keepsShowing('none', 'unseen');
  await editor.screenshot('unseen');
});
