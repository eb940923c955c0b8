// The workspace's settings file, and whether it is there only for our colours.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';

/** Undefined in a window with no folder. */
export function workspaceSettingsFile(): string | undefined {
  const { workspaceFile, workspaceFolders: [folder] = [] } = vscode.workspace;
  return workspaceFile?.fsPath ?? (folder && path.join(folder.uri.fsPath, '.vscode/settings.json'));
}

/** The file and its folder. A `.code-workspace` file is never ours to delete. */
export function deletable(): string[] {
  const file = !vscode.workspace.workspaceFile && workspaceSettingsFile();
  return file ? [file, path.dirname(file)] : [];
}

/** A note that this machine has coloured the workspace, which outlasts a crash. */
export class Visits {
  /** The file's text before the visit. It may hold secrets, so it is not in the note. */
  private original?: string;

  constructor(private readonly storage: string) {}

  /** What was not there before the visit. Undefined if there is none. */
  made(): string[] | undefined {
    const note = readJson(this.notePath()) as { version?: number; made: string[] } | undefined;
    return note?.version === 1 ? note.made : undefined;
  }

  begin(countsAllAsMade = false): string[] {
    const begun = this.made();
    if (begun) return begun;
    const made = deletable().filter((it) => countsAllAsMade || !fs.existsSync(it));
    this.original = readText(workspaceSettingsFile());
    fs.mkdirSync(path.dirname(this.notePath()), { recursive: true });
    fs.writeFileSync(this.notePath(), JSON.stringify({ version: 1, made }));
    return made;
  }

  /** The editor lays a file out anew when it edits it, which git would show as a change. */
  end(): void {
    const [file, original] = [workspaceSettingsFile(), this.original];
    const text = readText(file);
    if (file && original && text && text !== original && squeezed(text) === squeezed(original)) {
      fs.writeFileSync(file, original);
    }
    this.original = undefined;
    fs.rmSync(this.notePath(), { force: true });
  }

  /** Not in the workspace's storage, which is another folder while a crashed window's lock lasts. */
  private notePath(): string {
    const hash = createHash('sha256').update(workspaceSettingsFile() ?? '');
    return path.join(this.storage, 'colors', `${hash.digest('hex').slice(0, 16)}.json`);
  }
}

export function removeIf([file, folder]: string[], isNeedless: (content: object) => boolean): void {
  const content = file && readJson(file);
  if (!file || !content || !isNeedless(content) || fs.lstatSync(file).isSymbolicLink()) return;
  fs.rmSync(file);
  if (folder && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
}

/** Without the white space that is in no string. */
function squeezed(json: string): string {
  return json.replace(/("(?:\\.|[^"\\])*")|\s+/g, '$1');
}

function readText(file: string | undefined): string | undefined {
  return file && fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}

/** Undefined for a file that is missing, or has comments. */
function readJson(file: string): object | undefined {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8')) as object;
  } catch {
    return undefined;
  }
}
