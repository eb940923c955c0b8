// What the mock GitHub holds. A repository that has a bare one behind it takes its facts from git.

import { execFileSync } from 'node:child_process';

export const VIEWER = 'me';
export const VIEWER_EMAIL = 'test@example.invalid';

export interface Repository {
  name: string;
  permission?: 'ADMIN' | 'WRITE' | 'READ';
  formerName?: string;
  /** A ruleset has branches be up to date. */
  isStrict?: boolean;
  /** Its organisation wants a single sign-on that the token of `gh` lacks. */
  needsSso?: boolean;
  /** A ruleset asks for these. GitHub then gives no decision on the review. */
  rules?: { approvals?: number; resolvesThreads?: boolean };
  /** By branch: classic protection, or the type of a ruleset's rule. `hidden` is refused to the token. */
  protections?: Record<string, string>;
  /** The logins that cannot push to it. */
  strangers?: string[];
  bare?: string;
}

export interface Pull {
  repository: string;
  number: number;
  title: string;
  /** A login that ends in `[bot]` is a bot's. */
  author?: string | null;
  branch?: string;
  base?: string;
  fork?: string;
  isQueued?: boolean;
  hasAutoMerge?: boolean;
  state?: 'OPEN' | 'MERGED';
  isDraft?: boolean;
  conflicts?: boolean;
  /** GitHub holds the merge. */
  isBlocked?: boolean;
  behind?: number;
  /** A conclusion or a status by name. A name with a slash is that of a commit status. */
  checks?: [string, string][];
  /** Those of each commit, by its subject. Once this is set, any other commit has none. */
  checksOf?: Record<string, [string, string][]>;
  hidesChecks?: boolean;
  /** In their order, each a login, a state and maybe a text. */
  reviews?: [string, string, string?][];
  needsReview?: boolean;
  /** Logins, and teams with a slash. The viewer is in `acme/core`. */
  requested?: string[];
  assignee?: string;
  threads?: { text: string; author?: string; isResolved?: boolean }[];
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

  /** Its own, the oldest first. */
  commits(pull: Pull): { oid: string; email: string; parents: number }[] {
    const bare = this.repository(pull.repository)?.bare;
    const head = `refs/pull/${pull.number}/head`;
    if (!bare || !this.git(bare, 'for-each-ref', head)) {
      return [{ oid: this.standing(pull).tip, email: VIEWER_EMAIL, parents: 1 }];
    }
    const log = this.git(bare, 'log', '--reverse', '--format=%H %ae %P', `main..${head}`);
    return log.split('\n').map((line) => {
      const [oid = '', email = '', ...parents] = line.split(' ');
      return { oid, email, parents: parents.length };
    });
  }

  checks(pull: Pull, oid: string): [string, string][] {
    const bare = this.repository(pull.repository)?.bare;
    if (!bare || !pull.checksOf) return pull.checks ?? [];
    return pull.checksOf[this.git(bare, 'log', '-1', '--format=%s', oid)] ?? [];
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
