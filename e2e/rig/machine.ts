// A temporary home with a cleared environment, and every process that runs in it.

import { type ChildProcess, execFile, spawn } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type {
  Project,
  ProjectListing,
  Session,
  Snapshot,
} from '../../editors/vscode/src/generated/protocol';
import { nativeCodex, programs } from './programs';

const KEY = 'made-up-key-that-only-the-mock-sees';

interface Options {
  /** What `start` starts gets a process group of its own, where Ctrl+C does not reach it. */
  hasOwnGroups?: boolean;
}

export class Machine {
  readonly home = fs.mkdtempSync(path.join(tmpdir(), 'bb-'));
  readonly project = path.join(this.home, 'app');
  readonly otherProject = path.join(this.home, 'shop');
  readonly env: Record<string, string>;
  private readonly codexHomes: string[] = [];
  private readonly children: ChildProcess[] = [];

  constructor(
    private readonly modelUrl: string,
    private readonly options: Options = {},
  ) {
    this.env = {
      PATH: [
        ...programs.agents,
        this.linkNode(),
        path.dirname(programs.tmux),
        '/usr/bin',
        '/bin',
      ].join(':'),
      HOME: this.home,
      TMPDIR: this.home,
      TMUX_TMPDIR: this.home,
      XDG_RUNTIME_DIR: this.home,
      CLAUDE_CODE_TMPDIR: this.home,
      SHELL: '/bin/bash',
      LANG: 'C.UTF-8',
      HISTFILE: '/dev/null',
      BELLBOARD_LOG: 'debug',
      EXTENSIONS_GALLERY: '{}',
      ANTHROPIC_API_KEY: KEY,
      ANTHROPIC_BASE_URL: modelUrl,
      // Whatever else the agent would fetch ends at the mock too.
      HTTPS_PROXY: modelUrl,
      NO_PROXY: '127.0.0.1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      CLAUDE_CODE_IDE_SKIP_AUTO_INSTALL: '1',
      CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: 'false',
      MOCK_KEY: KEY,
      NATIVE: nativeCodex(),
      COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_MODEL: 'gpt-4.1',
      COPILOT_OFFLINE: 'true',
      GEMINI_API_KEY: KEY,
      GEMINI_MODEL: 'gemini-3.8-flash',
      GOOGLE_GEMINI_BASE_URL: modelUrl,
    };
    for (const folder of [this.project, this.otherProject]) fs.mkdirSync(folder);
    // Like Debian's, this prompt sets a long title.
    this.write('.bashrc', String.raw`PS1='\[\e]0;dev@workstation: \w\a\]\W\$ '`);
    this.write('.bash_profile', `PATH=${this.env.PATH ?? ''}; . ~/.bashrc`);
    const token = 'CLAUDE_CODE_OAUTH_TOKEN=made-up-token-for-the-mock';
    this.install('subscribed', `#!/bin/sh\nexec env -u ANTHROPIC_API_KEY ${token} claude "$@"\n`);
    this.signIn('.claude', '.claude.json');
    this.setUpCodex('.codex');
    const trustedFolders = [this.project, this.otherProject];
    const copilot = { askedSetupTerminals: ['vscode'], appTipShown: true, trustedFolders };
    this.write('.copilot/config.json', JSON.stringify(copilot));
  }

  /** npm's launchers need Node.js, but nothing else that lies beside it is wanted. */
  private linkNode(): string {
    const bin = path.join(this.home, 'bin');
    fs.mkdirSync(bin);
    fs.symlinkSync(process.execPath, path.join(bin, 'node'));
    return bin;
  }

  /** Puts a program on the PATH. */
  install(name: string, script: string): void {
    fs.writeFileSync(path.join(this.home, 'bin', name), script, { mode: 0o755 });
  }

  /** As Gemini CLI leaves its folder once its first dialogs have been answered. */
  setUpGemini(): void {
    const settings = {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      ide: { hasSeenNudge: true },
      security: { auth: { selectedType: 'gemini-api-key' } },
    };
    this.write('.gemini/settings.json', JSON.stringify(settings));
    this.write('.gemini/trustedFolders.json', JSON.stringify({ [this.project]: 'TRUST_FOLDER' }));
    this.write('.gemini/state.json', '{ "terminalSetupPromptShown": true }');
  }

  setUpCodex(folder: string): void {
    const lines = [
      'model_provider = "mock"',
      'model_reasoning_effort = "high"',
      'check_for_update_on_startup = false',
      'analytics.enabled = false',
      '[model_providers.mock]',
      'name = "mock"',
      `base_url = "${this.modelUrl}/v1"`,
      'env_key = "MOCK_KEY"',
      'wire_api = "responses"',
      `[projects."${this.project}"]`,
      'trust_level = "trusted"',
    ];
    this.write(`${folder}/config.toml`, lines.join('\n'));
    this.codexHomes.push(folder);
  }

  /** Makes a config folder look like one that has been used, so that no first-run dialog opens. */
  signIn(folder: string, stateFile = `${folder}/.claude.json`): void {
    const trusted = { hasTrustDialogAccepted: true };
    const state = {
      hasCompletedOnboarding: true,
      hasSeenAutoDefaultNudge: true,
      hasResetAutoModeOptInForDefaultOffer: true,
      theme: 'dark',
      customApiKeyResponses: { approved: [KEY.slice(-20)], rejected: [] },
      projects: { [this.project]: trusted, [this.otherProject]: trusted },
    };
    this.write(stateFile, JSON.stringify(state));
    this.write(`${folder}/settings.json`, '{ "permissions": { "defaultMode": "default" } }\n');
  }

  write(file: string, text: string): void {
    fs.mkdirSync(path.dirname(path.join(this.home, file)), { recursive: true });
    fs.writeFileSync(path.join(this.home, file), text);
  }

  read(file: string): string | undefined {
    const whole = path.join(this.home, file);
    return fs.existsSync(whole) ? fs.readFileSync(whole, 'utf8') : undefined;
  }

  installedExtension(): string {
    const extensions = path.join(this.home, 'extensions');
    const name = fs.readdirSync(extensions).find((it) => it.startsWith('bellboard.'));
    return path.join(extensions, name ?? '');
  }

  /** The text of every settings file in the home, the editor's and Claude Code's, by path. */
  settingsFiles(): Record<string, string> {
    const files = fs.readdirSync(this.home, { recursive: true, encoding: 'utf8' });
    const settings = files
      .filter((file) => /(^|\/)(settings[^/]*\.json|config\.toml)$/.test(file))
      // These two keep their own state in their settings, and unpack themselves in the home.
      .filter((file) => !/^\.(codex|copilot|cache\/copilot)/.test(file));
    const read = (file: string) => fs.readFileSync(path.join(this.home, file), 'utf8');
    return Object.fromEntries(settings.map((file) => [file, read(file)]));
  }

  start(program: string, args: string[], env: Record<string, string> = {}) {
    const detached = this.options.hasOwnGroups;
    const child = spawn(program, args, { env: { ...this.env, ...env }, cwd: this.home, detached });
    this.children.push(child);
    child.stderr.resume();
    return child;
  }

  async run(program: string, ...args: string[]): Promise<string> {
    const options = { env: this.env, cwd: this.project };
    return (await promisify(execFile)(program, args, options)).stdout;
  }

  async snapshot(): Promise<Snapshot> {
    return JSON.parse(await this.run(programs.bellboard, 'status', '--json')) as Snapshot;
  }

  async sessions(): Promise<Session[]> {
    return (await this.snapshot()).sessions;
  }

  async projects(): Promise<Project[]> {
    const listing = await this.run(programs.bellboard, 'projects', '--json');
    return (JSON.parse(listing) as ProjectListing).projects;
  }

  /** Makes these folders, as projects that were last opened in this order, the latest first. */
  remember(...names: string[]): void {
    const projects = names.map((name, at) => {
      const folder = path.join(this.home, name);
      fs.mkdirSync(folder, { recursive: true });
      const opened_at = new Date(Date.now() - (at + 1) * 3_600_000).toISOString();
      return [folder, { name, folders: [folder], opened_at }] as const;
    });
    const stored = { version: 1, projects: Object.fromEntries(projects) };
    this.write('.local/share/bellboard/projects.json', JSON.stringify(stored));
  }

  /** Makes a folder a clone that is level with a remote of its own, and then runs a script in it. */
  async clone(folder: string, script = ''): Promise<void> {
    this.write('.gitconfig', '[user]\nname = Test\nemail = test@example.invalid\n');
    const start = `cd; git init --bare -b main "$0.git"; git clone "$0.git" "$0"; cd "$0"; git switch -c main
      echo "# $0" > README.md; git add .; git commit -m Start; git push -u origin main`;
    await this.run('/bin/sh', '-ec', `${start}\n${script}`, folder);
  }

  /** Gives a session a name, and returns how far that has got. */
  async name(session: string, name: string): Promise<string> {
    const answer = await this.run(programs.bellboard, 'name', '--json', session, name);
    return (JSON.parse(answer) as { name_status: string }).name_status;
  }

  doctor(): Promise<string> {
    return this.run(programs.bellboard, 'doctor', '--verbose');
  }

  async session(name: string): Promise<Session | undefined> {
    return (await this.sessions()).find((session) => session.name === name);
  }

  async enginePid(): Promise<number | undefined> {
    const answer = this.run(programs.bellboard, 'engine', 'status', '--json');
    return answer.then((text) => (JSON.parse(text) as { pid: number }).pid, ignore);
  }

  /** The kinds of the alerts from now on. The list grows as they are raised. */
  alerts(): string[] {
    const kinds: string[] = [];
    const { stdout } = this.start(programs.bellboard, ['watch', '--json']);
    createInterface(stdout).on('line', (line) => {
      kinds.push(...(JSON.parse(line) as Snapshot).alerts.map(({ kind }) => kind));
    });
    return kinds;
  }

  /** The processes that the agents leave running, by their own pid files. */
  private agentDaemons(): number[] {
    const ofCodex = this.codexHomes.flatMap((folder) =>
      ['daemon-updater.pid', 'daemon.pid'].map((name) => `${folder}/app-server-daemon/${name}`),
    );
    return ['.claude/daemon.lock', ...ofCodex].flatMap((file) => this.pidIn(file) ?? []);
  }

  pidIn(file: string): number | undefined {
    if (!fs.existsSync(path.join(this.home, file))) return undefined;
    return (JSON.parse(fs.readFileSync(path.join(this.home, file), 'utf8')) as { pid: number }).pid;
  }

  /** Ends what was started here, by pid: the children, all below them, and those that detach. */
  async stop(): Promise<void> {
    const tmux = await this.run(programs.tmux, 'display', '-p', '#{pid}').then(Number, ignore);
    const running = this.children.filter((it) => it.exitCode === null && it.signalCode === null);
    const roots = [tmux, ...this.agentDaemons(), ...running.map(({ pid }) => pid)];
    for (const pid of roots.flatMap((root) => (root ? family(root) : []))) kill(pid);
    await this.run(programs.bellboard, 'engine', 'stop');
    await fs.promises.rm(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

function ignore(): undefined {
  return undefined;
}

export function kill(pid: number | null | undefined, signal = 'SIGKILL'): void {
  if (!pid) throw new Error('There is no process to kill.');
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended by itself.
  }
}

export function family(pid: number): number[] {
  const read = (task: string) => fs.readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8');
  try {
    const children = fs.readdirSync(`/proc/${pid}/task`).flatMap((task) => read(task).split(' '));
    return [pid, ...children.filter(Boolean).flatMap((child) => family(Number(child)))];
  } catch {
    // A thread ended in the middle of the listing, or the whole process did.
    return fs.existsSync(`/proc/${pid}/task/${pid}/children`) ? family(pid) : [];
  }
}
