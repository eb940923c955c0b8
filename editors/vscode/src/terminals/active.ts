import * as vscode from 'vscode';

/** Tells the pid of the active terminal's shell, now and whenever another becomes active. */
export function followActiveTerminal(tell: (pid: number | null) => unknown): vscode.Disposable {
  async function follow(): Promise<void> {
    const terminal = vscode.window.activeTerminal;
    const pid = await terminal?.processId;
    if (terminal === vscode.window.activeTerminal) tell(pid !== undefined && pid > 0 ? pid : null);
  }
  void follow();
  return vscode.window.onDidChangeActiveTerminal(follow);
}
