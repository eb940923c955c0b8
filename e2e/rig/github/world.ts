// What the mock GitHub holds. A repository that has a bare one behind it takes its facts from git.

import { execFileSync } from 'node:child_process';

export const VIEWER = 'me';

export interface Repository {
  name: string;
  permission?: 'ADMIN' | 'WRITE' | 'READ';
  formerName?: string;
  /** A ruleset has branches be up to date. */
  isStrict?: boolean;
  /** Its organisation wants a single sign-on that the token lacks. */
  needsSso?: boolean;
  bare?: string;
}

export interface Pull {
  repository: string;
  number: number;
  title: string;
  /** A login that ends in `[bot]` is a bot's. */
  author?: string | null;
  branch?: string;
  fork?: string;
  state?: 'OPEN' | 'MERGED';
  isDraft?: boolean;
  conflicts?: boolean;
  /** GitHub holds the merge. */
  isBlocked?: boolean;
  behind?: number;
  /** For so many more reads, the merge state is unknown. */
  undecided?: number;
  /** A conclusion or a status by name. A name with a slash is that of a commit status. */
  checks?: [string, string][];
  hidesChecks?: boolean;
  /** In their order, each a login, a state and maybe a text. */
  reviews?: [string, string, string?][];
  needsReview?: boolean;
  /** Logins, and teams with a slash. The viewer is in `acme/core`. */
  requested?: string[];
  assignee?: string;
  threads?: { text: string; isResolved?: boolean }[];
  minutesAgo?: number;
  /** The search's index does not have it yet. */
  isUnindexed?: boolean;
}

export class World {
  readonly repositories: Repository[] = [];
  readonly pulls: Pull[] = [];
  readonly started = Date.now();

  constructor(private readonly env: Record<string, string>) {}

  repository(name: string): Repository | undefined {
    const names = (it: Repository) => [it.name.toLowerCase(), it.formerName?.toLowerCase()];
    return this.repositories.find((it) => names(it).includes(name.toLowerCase()));
  }

  git(bare: string, ...args: string[]): string {
    const options = { env: this.env, encoding: 'utf8', stdio: 'pipe' } as const;
    return execFileSync('git', ['--git-dir', bare, ...args], options).trim();
  }

  /** How it stands against its base. */
  standing(pull: Pull): { tip: string; behind: number; conflicts: boolean } {
    const bare = this.repository(pull.repository)?.bare;
    const { behind = 0, conflicts = false } = pull;
    const head = `refs/pull/${pull.number}/head`;
    if (!bare || !this.git(bare, 'for-each-ref', head)) {
      return { tip: String(pull.number).padStart(40, '0'), behind, conflicts };
    }
    const merges = () => {
      try {
        return Boolean(this.git(bare, 'merge-tree', '--write-tree', 'main', head));
      } catch {
        return false;
      }
    };
    return {
      tip: this.git(bare, 'rev-parse', head),
      behind: Number(this.git(bare, 'rev-list', '--count', `${head}..main`)),
      conflicts: !merges(),
    };
  }
}
