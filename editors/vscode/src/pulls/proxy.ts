import * as vscode from 'vscode';

/** The user's own values. A workspace must not choose where requests go. */
export function proxySettings(): Record<string, string> {
  const own = (name: string): unknown =>
    vscode.workspace.getConfiguration().inspect(name)?.globalValue;
  const proxy = own('http.proxy');
  const exempt = own('http.noProxy');
  return {
    'http.proxy': typeof proxy === 'string' ? proxy : '',
    'http.noProxy': Array.isArray(exempt) ? exempt.join(',') : '',
  };
}
