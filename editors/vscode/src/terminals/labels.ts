// What the editor's settings make of a terminal's tab.

import * as vscode from 'vscode';
import type { NamedBy } from '../generated/protocol';

export const TABS = 'terminal.integrated.tabs';
export const PROGRESS = '${progress}';

/** The programs whose own title names their tab, where `allowAgentCliTitle` exists and is on. */
const AGENT_SHELLS = ['claude', 'codex', 'commandcode', 'copilot', 'gemini'];

interface Labels {
  showsProgress: boolean;
  namesShowProgress: boolean;
  namedBy(terminal: vscode.Terminal): NamedBy;
}

export function readLabels(): Labels {
  const tabs = vscode.workspace.getConfiguration(TABS);
  const text = (key: string): string => {
    const value = tabs.get(key);
    return typeof value === 'string' ? value : '';
  };
  const name = text('title').replace(/\$\{(progress|separator)\}|\s/g, '');
  const usual: NamedBy =
    name === '${sequence}' ? 'title' : ['${process}', ''].includes(name) ? 'process' : 'other';
  const agentsNameTabs = tabs.get('allowAgentCliTitle') === true;
  return {
    showsProgress: (text('title') + text('description')).includes(PROGRESS),
    namesShowProgress: text('title').trimStart().startsWith(PROGRESS),
    namedBy({ state }) {
      // `shell` is newer than the oldest supported editor.
      const isAgent = 'shell' in state && AGENT_SHELLS.includes(String(state.shell));
      return agentsNameTabs && isAgent ? 'title' : usual;
    },
  };
}
