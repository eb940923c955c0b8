// The project's root folders in its colour, in the explorer.

import * as vscode from 'vscode';

export class Accent implements vscode.FileDecorationProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeFileDecorations = this.changed.event;
  private registration?: vscode.Disposable;
  private color?: string;

  /** `color` is one of the named ones. */
  show(color: string | undefined): void {
    // With one folder the explorer has no row for the root, and the editor would ask about each file.
    const wanted = vscode.workspace.workspaceFile && color;
    if (wanted === this.color) return;
    this.color = wanted;
    this.registration ??= vscode.window.registerFileDecorationProvider(this);
    this.changed.fire(undefined);
  }

  provideFileDecoration(uri: vscode.Uri): vscode.FileDecoration | undefined {
    const isRoot = vscode.workspace.workspaceFolders?.some(
      (it) => it.uri.toString() === uri.toString(),
    );
    if (!isRoot || !this.color) return undefined;
    return new vscode.FileDecoration(
      undefined,
      undefined,
      new vscode.ThemeColor(`bellboard.project.${this.color}`),
    );
  }

  dispose(): void {
    this.registration?.dispose();
    this.changed.dispose();
  }
}
