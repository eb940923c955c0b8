// The mock's answers, as objects that `graphql` runs a query against. The schema does not limit the
// size of a page, so that is done here.

import { GraphQLError } from 'graphql';
import { type Pull, type Repository, VIEWER, VIEWER_EMAIL, type World } from './world';

const MOST_RESULTS = 1000;
const RUNNING = ['QUEUED', 'IN_PROGRESS'];

interface Paging {
  first?: number;
  last?: number;
  after?: string | null;
}

interface Branches {
  headRefName?: string;
  baseRefName?: string;
}

function refuse(type: string, message: string, more = {}): never {
  throw new GraphQLError(message, { extensions: { type, ...more } });
}

function connection<T>(items: T[], resolve: (item: T) => unknown = (it) => it, more = {}) {
  return ({ first, last, after }: Paging) => {
    const page = () => {
      const size = first ?? last ?? refuse('MISSING_PAGINATION_BOUNDARIES', 'Give first or last.');
      if (size > 100) refuse('EXCESSIVE_PAGINATION', `${size} exceeds the limit of 100 records.`);
      const start = last ? Math.max(0, items.length - last) : Number(after ? atob(after) : 0);
      return [start, Math.min(start + size, items.length)] as const;
    };
    const attempt = (item: T) => {
      try {
        return resolve(item);
      } catch (error) {
        return error;
      }
    };
    return {
      totalCount: items.length,
      nodes: () => items.slice(...page()).map(attempt),
      pageInfo: () => ({ hasNextPage: page()[1] < items.length, endCursor: btoa(`${page()[1]}`) }),
      ...more,
    };
  };
}

function actor(login: string | null) {
  if (login?.includes('/')) return { __typename: 'Team', combinedSlug: login };
  const name = login?.replace('[bot]', '');
  return login && { __typename: name === login ? 'User' : 'Bot', login: name };
}

const authorOf = ({ author = VIEWER }: Pull) => author;
const branchOf = ({ branch, number }: Pull) => branch ?? `topic-${number}`;
const baseOf = ({ base = 'main' }: Pull) => base;
const idOf = ({ repository, number }: Pull) => `PR_${btoa(`${repository}#${number}`)}`;

function rollup(world: World, pull: Pull, oid: string) {
  const checks = world.checks(pull, oid);
  const counts = (isStatus: boolean) => {
    const states = checks.filter(([name]) => name.includes('/') === isStatus).map((it) => it[1]);
    const count = (state: string) => states.filter((it) => it === state).length;
    return [...new Set(states)].map((state) => ({ state, count: count(state) }));
  };
  const contexts = checks.map(([name, state], at) => {
    const url = `https://ci.example.invalid/${at}`;
    if (name.includes('/'))
      return { __typename: 'StatusContext', context: name, state, targetUrl: url };
    return {
      __typename: 'CheckRun',
      name: name.replace(' on push', ''),
      status: RUNNING.includes(state) ? state : 'COMPLETED',
      conclusion: RUNNING.includes(state) ? null : state,
      detailsUrl: url,
      startedAt: new Date(at * 1000).toISOString(),
      checkSuite: {
        workflowRun: {
          event: name.endsWith(' on push') ? 'push' : 'pull_request',
          workflow: { name: 'CI' },
        },
      },
    };
  });
  const byState = {
    checkRunCountsByState: counts(false),
    statusContextCountsByState: counts(true),
  };
  if (checks.length === 0) return null;
  return {
    __typename: 'StatusCheckRollup',
    state: checks.every(([, state]) => state === 'SUCCESS') ? 'SUCCESS' : 'PENDING',
    id: `SCR_${idOf(pull)}:${oid}`,
    contexts: connection(contexts, undefined, byState),
  };
}

function reviewsOf(pull: Pull, strangers: string[] = []) {
  const latest = (states: string[]) => {
    const fitting = (pull.reviews ?? []).filter(([, state]) => states.includes(state));
    return [...new Map(fitting.map((it) => [it[0], it])).values()];
  };
  const opinions = latest(['APPROVED', 'CHANGES_REQUESTED']);
  const has = (state: string) =>
    opinions.some((it) => it[1] === state && !strangers.includes(it[0])) && state;
  const resolve = ([login, state, body = '']: [string, string, string?]) => {
    const review = {
      author: actor(login),
      authorCanPushToRepository: !strangers.includes(login) && !login.endsWith('[bot]'),
      viewerDidAuthor: login === VIEWER,
      isMinimized: false,
      body,
    };
    return { ...review, state, pullRequestReview: review };
  };
  const required = pull.needsReview ? 'REVIEW_REQUIRED' : null;
  return {
    latestOpinionatedReviews: connection(opinions, resolve),
    latestReviews: connection(latest(['APPROVED', 'CHANGES_REQUESTED', 'COMMENTED']), resolve),
    reviewDecision: has('CHANGES_REQUESTED') || has('APPROVED') || required,
    reviewRequests: connection(pull.requested ?? [], (it) => ({ requestedReviewer: actor(it) })),
    reviewThreads: connection(
      pull.threads ?? [],
      ({ text, author = 'kim', isResolved = false }) => ({
        isResolved,
        isOutdated: false,
        path: 'README.md',
        line: 1,
        comments: connection([resolve([author, 'SUBMITTED', text])]),
      }),
    ),
  };
}

export function resolvers(world: World, lacksSso: boolean) {
  const open = () => world.pulls.filter(({ state = 'OPEN' }) => state === 'OPEN');
  const newestFirst = (pulls: Pull[]) => pulls.toSorted((a, b) => b.number - a.number);

  function allowed(name: string): Repository {
    const found = world.repository(name);
    if (found?.needsSso && lacksSso) {
      const message = 'Resource protected by organization SAML enforcement.';
      refuse('FORBIDDEN', message, { saml_failure: true });
    }
    return (
      found ?? refuse('NOT_FOUND', `Could not resolve to a Repository with the name '${name}'.`)
    );
  }

  function repository(name: string) {
    const { name: nameWithOwner, permission = 'WRITE' } = allowed(name);
    const own = open().filter((it) => it.repository === nameWithOwner);
    return {
      nameWithOwner,
      viewerPermission: permission,
      defaultBranchRef: { name: 'main' },
      object: ({ oid }: { oid: string }) => {
        const pull = own.find((it) => world.commits(it).some((commit) => commit.oid === oid));
        return pull && commitsOf(pull).find((it) => it.oid === oid);
      },
      pullRequest: ({ number }: { number: number }) =>
        pullRequest(own.find((it) => it.number === number) ?? refuse('NOT_FOUND', 'No such one.')),
      pullRequests: ({ headRefName: head, baseRefName: base, ...paging }: Paging & Branches) => {
        const fits = (it: Pull) =>
          (!head || branchOf(it) === head) && (!base || baseOf(it) === base);
        return connection(newestFirst(own.filter(fits)), pullRequest)(paging);
      },
    };
  }

  function commitsOf(pull: Pull) {
    return world.commits(pull).map(({ oid, email, parents }) => ({
      __typename: 'Commit',
      oid,
      parents: { totalCount: parents },
      author: { email, user: { isViewer: email === VIEWER_EMAIL } },
      statusCheckRollup: () =>
        pull.hidesChecks
          ? refuse('FORBIDDEN', 'Resource not accessible by personal access token')
          : rollup(world, pull, oid),
    }));
  }

  function headRef(pull: Pull) {
    const protection = allowed(pull.fork ?? pull.repository).protections?.[branchOf(pull)];
    const isRule = protection && !['classic', 'hidden'].includes(protection);
    return {
      branchProtectionRule: () => refuse('FORBIDDEN', 'Only an admin reads these.'),
      refUpdateRule: () => {
        if (protection === 'hidden') refuse('FORBIDDEN', 'Resource not accessible.');
        return protection === 'classic' ? { pattern: branchOf(pull) } : null;
      },
      rules: connection(isRule ? [{ type: protection }] : []),
    };
  }

  function pullRequest(pull: Pull): object {
    const { isStrict, strangers, rules } = allowed(pull.repository);
    const { number, title, isDraft = false, state = 'OPEN', minutesAgo = 1000 - number } = pull;
    const [{ tip, behind, conflicts }, reviews] = [
      world.standing(pull),
      reviewsOf(pull, strangers),
    ];
    const breaksRules =
      (!!rules?.approvals && reviews.reviewDecision !== 'APPROVED') ||
      (!!rules?.resolvesThreads && !!pull.threads?.some((it) => !it.isResolved));
    const states = {
      DIRTY: conflicts,
      BLOCKED:
        pull.isBlocked ?? (breaksRules || (reviews.reviewDecision ?? 'APPROVED') !== 'APPROVED'),
      BEHIND: isStrict && behind > 0,
      UNSTABLE: world.checks(pull, tip).some(([, it]) => it !== 'SUCCESS'),
      CLEAN: true,
    };
    const strict = {
      __typename: 'RequiredStatusChecksParameters',
      strictRequiredStatusChecksPolicy: true,
    };
    const ofPulls = rules && {
      __typename: 'PullRequestParameters',
      requiredApprovingReviewCount: rules.approvals ?? 0,
      requiredReviewThreadResolution: rules.resolvesThreads ?? false,
    };
    return {
      __typename: 'PullRequest',
      ...{ id: idOf(pull), number, title, isDraft, state, ...reviews },
      reviewDecision: rules ? null : reviews.reviewDecision,
      createdAt: new Date(world.started - 86_400_000 + number * 1000).toISOString(),
      updatedAt: new Date(world.started - minutesAgo * 60_000).toISOString(),
      author: actor(authorOf(pull)),
      viewerDidAuthor: authorOf(pull) === VIEWER,
      maintainerCanModify: false,
      repository: () => repository(pull.repository),
      headRepository: () => repository(pull.fork ?? pull.repository),
      headRefName: branchOf(pull),
      headRefOid: tip,
      headRef: () => headRef(pull),
      baseRefName: baseOf(pull),
      isInMergeQueue: pull.isQueued ?? false,
      autoMergeRequest: pull.hasAutoMerge ? { enabledAt: null } : null,
      mergeable: conflicts ? 'CONFLICTING' : 'MERGEABLE',
      mergeStateStatus: Object.entries(states).find(([, holds]) => holds)?.[0],
      commits: (paging: Paging) => connection(commitsOf(pull), (commit) => ({ commit }))(paging),
      baseRef: {
        branchProtectionRule: () => refuse('FORBIDDEN', 'Only an admin reads these.'),
        rules: connection([isStrict && strict, ofPulls].filter(Boolean), (parameters) => ({
          parameters,
        })),
        compare: ({ headRef }: { headRef: string }) =>
          headRef === `refs/pull/${number}/head`
            ? { behindBy: behind }
            : refuse('NOT_FOUND', 'No such ref.'),
      },
    };
  }

  function matches(pull: Pull, term: string): boolean {
    const [qualifier, typed = ''] = term.split(':');
    const value = typed.replace('@me', VIEWER);
    const teams = value === VIEWER ? ['acme/core'] : [];
    const tests: Partial<Record<string, boolean>> = {
      is: ['pr', 'open'].includes(value),
      sort: value === 'created-desc',
      archived: value === 'false',
      author: authorOf(pull) === value,
      assignee: pull.assignee === value,
      org: pull.repository.startsWith(`${value}/`),
      'review-requested': [value, ...teams].some((it) => pull.requested?.includes(it)),
    };
    return tests[qualifier ?? ''] ?? pull.title.includes(term);
  }

  return {
    viewer: { login: VIEWER },
    repository: ({ owner, name }: { owner: string; name: string }) =>
      repository(`${owner}/${name}`),
    search: ({ query, ...paging }: Paging & { query: string }) => {
      const isFound = (pull: Pull) =>
        !pull.isUnindexed && query.split(/ +/).every((it) => matches(pull, it));
      const found = newestFirst(open().filter(isFound));
      return connection(found.slice(0, MOST_RESULTS), pullRequest, { issueCount: found.length })(
        paging,
      );
    },
    node: ({ id }: { id: string }) => {
      const [pullId, oid] = id.replace(/^SCR_/, '').split(':');
      const pull = world.pulls.find((it) => pullId === idOf(it));
      if (!pull) refuse('NOT_FOUND', `Could not resolve to a node with the global id of '${id}'.`);
      return oid ? rollup(world, pull, oid) : pullRequest(pull);
    },
  };
}
