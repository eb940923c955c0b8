// Whether the user wants less motion. Only a page can see what the system says of that, so the
// Sessions view tells it, and it is remembered.

import * as vscode from 'vscode';

const OF_SYSTEM = 'systemReducesMotion.v1';

export function reducesMotion(context: vscode.ExtensionContext): boolean {
  const setting = vscode.workspace.getConfiguration('workbench').get('reduceMotion');
  return setting === 'on' || (setting !== 'off' && context.globalState.get(OF_SYSTEM, false));
}

export async function noteMotion(
  context: vscode.ExtensionContext,
  reduces: boolean,
): Promise<void> {
  if (context.globalState.get(OF_SYSTEM, false) === reduces) return;
  await context.globalState.update(OF_SYSTEM, reduces);
}
