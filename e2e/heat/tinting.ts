// What the tests of the tint have in common.

import { expect } from '../rig';
import type { Editor } from '../rig/editor';

export const FILE = 'app/.vscode/settings.json';
export const USER = 'editor/User/settings.json';
/** The tests' windows are remote ones, so a global tint goes to these settings. */
export const REMOTE = 'editor/Machine/settings.json';

export async function simulate(editor: Editor, band: string): Promise<void> {
  await editor.command('Bellboard: Simulate Heat…');
  await expect(editor.quickPick.first()).toContainText('Cold');
  await editor.pick(band);
  await expect(editor.heat).toContainText('(simulated)');
}
