// Brings forward a chat in an agent's own editor panel, through that extension's commands.

import * as vscode from 'vscode';
import type { Agent } from '../generated/protocol';
import { raiseWindow } from '../raise-window';

/** In order of preference, each with the arguments that follow the session's id. */
const COMMANDS: Partial<Record<Agent, [string, ...unknown[]][]>> = {
  claude: [
    // Without its last argument, the command changes the user's preferred location for chats.
    [
      'claude-vscode.editor.open',
      ...Array<undefined>(4),
      { programmatic: 'honor-preferred-location' },
    ],
    ['claude-vscode.primaryEditor.open'],
  ],
};

/** Returns whether the extension has such a command. */
export async function showChat(agent: Agent, id: string): Promise<boolean> {
  await raiseWindow();
  const known = await vscode.commands.getCommands();
  const [command, ...rest] = COMMANDS[agent]?.find(([name]) => known.includes(name)) ?? [];
  if (command) await vscode.commands.executeCommand(command, id, ...rest);
  return command !== undefined;
}
