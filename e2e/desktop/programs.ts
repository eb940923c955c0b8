/** One version of desktop VS Code. */
export interface VsCode {
  version: string;
  executable: string;
  /** Its `code` command. */
  cli: string;
}

interface Programs {
  editors: VsCode[];
  /** The folder in which npm has put the `claude` command. */
  claudeFolder: string;
  vsix: string;
  bellboard: string;
  output: string;
}

const described = process.env.BELLBOARD_DESKTOP;
if (!described) throw new Error('Run these tests with `cargo xtask desktop`.');

export const programs = JSON.parse(described) as Programs;
