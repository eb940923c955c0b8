// What the tests of pull requests start from.

import type { GitHub } from '../rig/github';
import type { Machine } from '../rig/machine';
import type { Gate, Model, Reply } from '../rig/model';

export const WORKTREE = 'app/.claude/worktrees/fix-pr-7';
export const SUMMARY = 'I rebased it, kept both greetings, and pushed. CI is green.';

/** One pull request of each kind. The project is a clone of acme/app, on the branch of #12. */
export async function busyDay(github: GitHub): Promise<void> {
  await github.clone('acme/app', 'app', 'git switch -qc limits');
  await github.clone('acme/shop', 'shop');
  github.repository('acme/app', { isStrict: true });
  github.repository('oss/parser', { permission: 'READ' });
  const green: [string, string][] = [['test', 'SUCCESS']];
  const approved = { checks: green, reviews: [['kim', 'APPROVED']] as [string, string][] };
  github.open('acme/app', 12, 'Limit login attempts', {
    branch: 'limits',
    checks: [['test', 'IN_PROGRESS']],
    requested: ['kim'],
    minutesAgo: 2,
  });
  github.open('acme/app', 11, 'Retry failed uploads', { ...approved, minutesAgo: 10 });
  github.open('acme/app', 10, 'Move sessions to Redis', {
    checks: [
      ['test', 'FAILURE'],
      ['lint', 'SUCCESS'],
      ['deploy/preview', 'ERROR'],
    ],
    reviews: [
      ['kim', 'CHANGES_REQUESTED'],
      ['lee', 'COMMENTED'],
      ['linter[bot]', 'APPROVED'],
    ],
    requested: ['acme/security'],
    threads: [{ text: 'This leaks a connection.' }],
    conflicts: true,
    behind: 14,
    minutesAgo: 20,
  });
  github.open('acme/app', 9, 'Show order history', { ...approved, behind: 3, minutesAgo: 30 });
  github.open('acme/app', 8, 'Try a new search index', { isDraft: true, minutesAgo: 40 });
  github.open('acme/shop', 31, 'Round prices once', {
    ...approved,
    isBlocked: true,
    minutesAgo: 90,
  });
  github.open('acme/shop', 30, 'Drop the old checkout', {
    checks: [['test', 'FAILURE']],
    minutesAgo: 95,
  });
  github.open('oss/parser', 402, 'Accept trailing commas', {
    checks: green,
    needsReview: true,
    behind: 5,
    minutesAgo: 60,
  });
  github.open('oss/parser', 403, 'Of a stranger', { author: 'sam' });
  github.open('acme/api', 77, 'Add a health endpoint', {
    author: 'kim',
    checks: green,
    requested: ['acme/core'],
  });
  github.open('acme/app', 13, 'Bump serde to 1.0.230', {
    author: 'dependabot[bot]',
    checks: [['test', 'FAILURE']],
  });
  github.open('acme/app', 14, 'Translate the footer', { author: 'lee', checks: green });
  github.open('acme/app', 15, 'Rework the menu', { author: 'lee', conflicts: true });
}

/** #7 conflicts with main. `other` is a colleague's clone, on its branch. */
export async function conflict(github: GitHub): Promise<void> {
  await github.clone('acme/app', 'app');
  await github.clone(
    'acme/app',
    'other',
    `commit README.md Hello; git push -q
    git switch -qc greeting HEAD~; commit README.md Hi; git push -qu origin greeting`,
  );
  github.open('acme/app', 7, 'Greet the user', { branch: 'greeting' });
}

/** #7 is up to date, and a check fails. `other` is a colleague's clone, on its branch. */
export async function failing(github: GitHub): Promise<void> {
  await github.clone('acme/app', 'app');
  await github.clone(
    'acme/app',
    'other',
    'git switch -qc greeting; commit README.md Hi; git push -qu origin greeting',
  );
  const checks: [string, string][] = [['test', 'FAILURE']];
  github.open('acme/app', 7, 'Greet the user', { branch: 'greeting', checks });
}

export function allowCommands(machine: Machine): void {
  const permissions = { defaultMode: 'default', allow: ['Bash'] };
  machine.write('.claude/settings.json', JSON.stringify({ permissions }));
}

export function distrust(machine: Machine): void {
  machine.write('.claude.json', machine.read('.claude.json')?.replaceAll('true}', 'false}') ?? '');
}

export const bash = (command: string): Reply => ({ tool: 'Bash', input: { command } });

/**
 * Scripts the replies to the instructions. `command` gives the first of their commands that starts
 * so. Returns a way to read them.
 */
export function script(
  model: Model,
  replies: (command: (start: string) => string) => Reply[],
): () => string {
  let given = '';
  model.script('Mend the pull request', (prompt) => {
    // Claude Code also asks for a status line, and quotes the start of the instructions there.
    if (!prompt.includes('\n    git push')) return [];
    given = prompt;
    const lines = prompt.split('\n');
    return replies((start) => lines.find((it) => it.startsWith(`    ${start}`))?.trim() ?? 'false');
  });
  return () => given;
}

export const RESOLVE = bash(
  'echo Hello and hi > README.md && git add README.md && git -c core.editor=true rebase --continue',
);

/** Has the model run the very commands that the instructions give. It waits at the gate before the push. */
export function scriptRebase(
  model: Model,
  gate?: Gate,
  last: Reply = { say: SUMMARY },
): () => string {
  return script(model, (command) => [
    bash(command('git fetch')),
    RESOLVE,
    { ...bash(command('git push')), gate },
    last,
  ]);
}
