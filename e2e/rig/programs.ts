import fs from 'node:fs';
import path from 'node:path';

export interface CodeServer {
  name: string;
  node: string;
  entry: string;
  /** It runs only the tests tagged `@oldest`, which are about old editors and old agents. */
  isOldest: boolean;
}

/** The playground is told only of `editors`, `agents`, `gh`, `tmux`, `vsix` and `bellboard`. */
interface Programs {
  /** The files to run are named `*.<suite>.ts`. */
  suite: 'spec' | 'bench' | 'pictures';
  editors: CodeServer[];
  /** The folders that hold `claude`, `codex` and `copilot`. */
  agents: string[];
  /** A Claude Code whose registry has no status, for the tests tagged `@oldest`. */
  oldClaude: string | null;
  /** Only when all tests run. */
  powershell: string | null;
  chromium: string;
  gh: string;
  jq: string;
  strace: string;
  sshd: string;
  tmux: string;
  xvfb: string;
  dbus: string;
  dunst: string;
  openbox: string;
  wmctrl: string;
  xterm: string;
  vsix: string;
  bellboard: string;
  output: string;
  /** The file in which to note the kinds of record that the agents write, if that is wanted. */
  kinds: string | null;
}

const described = process.env.BELLBOARD_E2E;
if (!described) throw new Error('Run these tests with `cargo xtask e2e`.');

export const programs = JSON.parse(described) as Programs;

/**
 * The folder of Codex's own executable. The editor names its tab after its title, which it does not
 * behind npm's launcher on Node.js 20.
 */
export function nativeCodex(): string {
  const scope = path.join(programs.agents[1] ?? '', '../@openai');
  const files = fs.readdirSync(scope, { recursive: true, encoding: 'utf8' });
  return path.dirname(path.join(scope, files.find((it) => /vendor.*bin\/codex$/.test(it)) ?? ''));
}
