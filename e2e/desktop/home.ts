// A temporary home with a cleared environment, on macOS or Windows.

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { programs } from './programs';

const KEY = 'made-up-key-that-only-the-mock-sees';

/** Windows' own programs do not start without these. */
const WINDOWS_VARIABLES = [
  'ComSpec',
  'OS',
  'PATHEXT',
  'PROCESSOR_ARCHITECTURE',
  'ProgramData',
  'ProgramFiles',
  'SystemDrive',
  'SystemRoot',
  'windir',
];

function windowsEnvironment(home: string): Record<string, string> {
  const system = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32');
  const powerShell = path.join(system, 'WindowsPowerShell', 'v1.0');
  const env: Record<string, string> = {
    PATH: [programs.claudeFolder, system, powerShell].join(';'),
    USERPROFILE: home,
    APPDATA: makeFolder(home, 'AppData/Roaming'),
    LOCALAPPDATA: makeFolder(home, 'AppData/Local'),
    TEMP: makeFolder(home, 'AppData/Local/Temp'),
    TMP: makeFolder(home, 'AppData/Local/Temp'),
  };
  for (const name of WINDOWS_VARIABLES) {
    const value = process.env[name];
    if (value) env[name] = value;
  }
  return env;
}

function macEnvironment(home: string): Record<string, string> {
  return {
    PATH: `${programs.claudeFolder}:/usr/bin:/bin:/usr/sbin:/sbin`,
    HOME: home,
    TMPDIR: home,
    SHELL: '/bin/zsh',
    LANG: 'en_US.UTF-8',
  };
}

function makeFolder(parent: string, name: string): string {
  const folder = path.join(parent, name);
  fs.mkdirSync(folder, { recursive: true });
  return folder;
}

export class Home {
  /** Claude Code trusts a project by its real path, without links or Windows' short names. */
  readonly folder = fs.realpathSync.native(fs.mkdtempSync(path.join(tmpdir(), 'bb-')));
  readonly project = makeFolder(this.folder, 'app');
  readonly env: Record<string, string>;

  constructor(modelUrl: string) {
    const systemEnvironment = process.platform === 'win32' ? windowsEnvironment : macEnvironment;
    this.env = {
      ...systemEnvironment(this.folder),
      BELLBOARD_HOME: path.join(this.folder, 'bellboard'),
      BELLBOARD_LOG: 'debug',
      ANTHROPIC_API_KEY: KEY,
      ANTHROPIC_BASE_URL: modelUrl,
      // Whatever else the agent would fetch ends at the mock too.
      HTTPS_PROXY: modelUrl,
      NO_PROXY: '127.0.0.1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      CLAUDE_CODE_TMPDIR: this.folder,
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      CLAUDE_CODE_IDE_SKIP_AUTO_INSTALL: '1',
      CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: 'false',
    };
    // Like PowerShell's, this prompt ends with the folder's name.
    this.write('.zshrc', "PROMPT='%1~> '\n");
    // An alert's toast would cover the tabs.
    this.write('bellboard/config.toml', 'alert_needs_you = false\nalert_finished = false\n');
    this.skipFirstRunOfClaude();
  }

  private skipFirstRunOfClaude(): void {
    const projectKey = this.project.replaceAll('\\', '/');
    const state = {
      hasCompletedOnboarding: true,
      hasSeenAutoDefaultNudge: true,
      hasResetAutoModeOptInForDefaultOffer: true,
      theme: 'dark',
      customApiKeyResponses: { approved: [KEY.slice(-20)], rejected: [] },
      projects: { [projectKey]: { hasTrustDialogAccepted: true } },
    };
    this.write('.claude.json', JSON.stringify(state));
    this.write('.claude/settings.json', '{ "permissions": { "defaultMode": "default" } }\n');
  }

  write(file: string, text: string): void {
    makeFolder(this.folder, path.dirname(file));
    fs.writeFileSync(path.join(this.folder, file), text);
  }

  /** Returns what it printed, or why it failed. */
  private runBellboard(...args: string[]): string {
    const options = { env: this.env, cwd: this.folder, timeout: 60_000 };
    const { error, output } = spawnSync(programs.bellboard, args, options);
    return error ? error.message : output.join('');
  }

  /** Keeps what shows why a mark is missing. The agent must still run. */
  keepEvidence(output: string): void {
    fs.mkdirSync(output, { recursive: true });
    fs.writeFileSync(path.join(output, 'status.json'), this.runBellboard('status', '--json'));
    fs.writeFileSync(path.join(output, 'doctor.txt'), this.runBellboard('doctor', '--verbose'));
    for (const file of fs.readdirSync(this.folder, { recursive: true, encoding: 'utf8' })) {
      if (!/(engine|Bellboard)\.log$|sessions[/\\]\d+\.json$/.test(file)) continue;
      fs.copyFileSync(path.join(this.folder, file), path.join(output, path.basename(file)));
    }
  }

  async remove(): Promise<void> {
    this.runBellboard('engine', 'stop');
    // Windows keeps a folder until the last process in it has ended.
    await fs.promises.rm(this.folder, { recursive: true, force: true, maxRetries: 20 });
  }
}
