// A stand-in for a GitHub Enterprise host, on loopback. Every query is run against GitHub's published
// schema, and one that the live service would refuse fails the test.

import { once } from 'node:events';
import fs from 'node:fs';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { buildClientSchema, graphql, type GraphQLSchema, type IntrospectionQuery } from 'graphql';
import type { PullListing, PullRow } from '../../../editors/vscode/src/generated/protocol';
import type { Machine } from '../machine';
import { programs } from '../programs';
import { serveGit } from './git';
import { resolvers } from './resolvers';
import { type Pull, type Repository, VIEWER, VIEWER_EMAIL, World } from './world';

export const GH_TOKEN = 'gho_made_up_token_of_gh';
export const CODESPACE_TOKEN = 'ghu_made_up_token_of_a_codespace';
export const EDITOR_TOKEN = 'ghp_made_up_token_of_the_editor';

/** The editor would send a link to 127.0.0.1 through its own proxy. */
const ADDRESS = '127.0.0.2';

/** GitHub gives these for what exists but is not the user's, and they are no fault of a query. */
const ALLOWED_ERRORS = ['NOT_FOUND', 'FORBIDDEN'];

export interface Seen {
  name: string;
  query: string;
  token: string;
  at: number;
}

export interface Raw {
  status: number;
  body: string | object;
  headers?: Record<string, string | number>;
}

let schema: GraphQLSchema | undefined;
function publishedSchema(): GraphQLSchema {
  const file = new URL('schema.json', import.meta.resolve('@octokit/graphql-schema'));
  return (schema ??= buildClientSchema(
    JSON.parse(fs.readFileSync(file, 'utf8')) as IntrospectionQuery,
  ));
}

export class GitHub {
  readonly world: World;
  readonly requests: Seen[] = [];
  readonly violations: string[] = [];
  /** Each with its scopes. */
  readonly tokens = new Map([
    [GH_TOKEN, ['repo', 'read:org']],
    [EDITOR_TOKEN, ['repo']],
    [CODESPACE_TOKEN, ['repo']],
  ]);
  readonly limit = { limit: 5000, remaining: 5000, resetsAt: Date.now() + 3_600_000 };
  /** The fields that an older Enterprise Server would lack. */
  missingFields: string[] = [];
  /** Answers in the mock's place, whenever it returns something. */
  interfere?: (request: Seen) => Raw | undefined;
  origin = '';
  private server?: http.Server;

  constructor(private readonly machine: Machine) {
    this.world = new World(machine.env);
    machine.env.NO_PROXY = `127.0.0.1,${ADDRESS}`;
  }

  /** Names it in the settings, and logs the real `gh` in to it. */
  async start(certificate?: { key: string; cert: string }): Promise<void> {
    const { machine } = this;
    const serve = (request: IncomingMessage, response: ServerResponse) => {
      if (request.url?.includes('.git/')) {
        serveGit(this.machine, this.tokens, request, response);
        return;
      }
      this.answer(request).then(
        ({ status, body, headers }) =>
          response
            .writeHead(status, headers)
            .end(typeof body === 'string' ? body : JSON.stringify(body)),
        (error: unknown) => {
          this.violations.push(String(error));
          response.destroy();
        },
      );
    };
    this.stop();
    this.server = certificate ? https.createServer(certificate, serve) : http.createServer(serve);
    const port = this.origin ? Number(new URL(this.origin).port) : 0;
    await once(this.server.listen(port, ADDRESS), 'listening');
    const host = `${ADDRESS}:${(this.server.address() as AddressInfo).port}`;
    this.origin = `${certificate ? 'https' : 'http'}://${host}`;
    this.configure('github_host', this.origin);
    machine.install('gh', `#!/bin/sh\nexec ${programs.gh} "$@"\n`);
    machine.write('.config/gh/config.yml', 'version: "1"\n');
    machine.write(
      '.config/gh/hosts.yml',
      `"${host}":\n  user: ${VIEWER}\n  oauth_token: ${GH_TOKEN}\n`,
    );
    const rewriting = `[url "${machine.home}/hub/"]\ninsteadOf = git@${ADDRESS}:\n`;
    machine.write('.gitconfig', `[user]\nname = Test\nemail = ${VIEWER_EMAIL}\n${rewriting}`);
  }

  /** Starts it again, with a certificate of the made-up authority in `ca.pem`. */
  async startWithTls(): Promise<void> {
    await this.sh(
      '.',
      `openssl req -x509 -newkey rsa:2048 -nodes -keyout ca.key -out ca.pem -subj /CN=Authority
      openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=Mock -CA ca.pem -CAkey ca.key \
        -addext subjectAltName=IP:${ADDRESS} -addext basicConstraints=CA:false`,
    );
    const read = (file: string) => this.machine.read(file) ?? '';
    await this.start({ key: read('key.pem'), cert: read('cert.pem') });
  }

  configure(name: string, value: string): void {
    const file = '.config/bellboard/config.toml';
    const others = (this.machine.read(file) ?? '').split('\n').filter((it) => !it.startsWith(name));
    // In one step: an empty file would mean another host for a moment, and so another list.
    this.machine.write(`${file}.new`, [...others, `${name} = "${value}"\n`].join('\n'));
    fs.renameSync(path.join(this.machine.home, `${file}.new`), path.join(this.machine.home, file));
  }

  logOutOfGh(): void {
    this.machine.write('.config/gh/hosts.yml', '');
  }

  stop(): void {
    this.server?.close().closeAllConnections();
  }

  repository(name: string, rest: Partial<Repository> = {}): Repository {
    const known = this.world.repository(name);
    if (!known) this.world.repositories.push({ name });
    return Object.assign(this.world.repository(name) ?? { name }, rest);
  }

  /** A fork's branch is taken as it is now, and any other is followed. */
  open(repository: string, number: number, title: string, rest: Partial<Pull> = {}): Pull {
    const pull = { repository, number, title, ...rest };
    const [{ bare }, head] = [this.repository(repository), `refs/pull/${number}/head`];
    const { bare: fork } = this.repository(pull.fork ?? repository);
    const branch = `refs/heads/${pull.branch ?? ''}`;
    if (bare && fork && pull.branch && this.world.git(fork, 'for-each-ref', branch)) {
      if (pull.fork) this.world.git(bare, 'fetch', fork, `${branch}:${head}`);
      else this.world.git(bare, 'symbolic-ref', head, branch);
    }
    this.world.pulls.push(pull);
    return pull;
  }

  /** Runs a script in a folder of the home. `commit FILE TEXT` commits that text. */
  async sh(folder: string, script: string): Promise<string> {
    const commit = 'commit() { echo "$2" > "$1"; git add "$1"; git commit -qm "$2"; }';
    const printed = await this.machine.run(
      '/bin/sh',
      '-ec',
      `${commit}; cd; cd "$0"\n${script}`,
      folder,
    );
    return printed.trim();
  }

  /** Makes a folder a clone, of a repository that gets its first commit if it has none. */
  async clone(name: string, folder: string, script = ''): Promise<void> {
    const bare = path.join(this.machine.home, 'hub', `${name}.git`);
    const start = 'git switch -qc main; commit README.md Start; git push -qu origin main';
    const isNew = !fs.existsSync(bare);
    this.repository(name, { bare });
    await this.sh(
      '.',
      `git init -q --bare -b main ${bare}; git clone -q git@${ADDRESS}:${name}.git ${folder}`,
    );
    await this.sh(folder, `${isNew ? start : ''}\n${script}`);
  }

  /** Runs `bellboard prs` in the project. */
  async prs(...args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
    return this.machine.run(programs.bellboard, 'prs', ...args).then(
      (stdout) => ({ code: 0, stdout, stderr: '' }),
      (error: unknown) => error as { code: number; stdout: string; stderr: string },
    );
  }

  async listing(): Promise<PullListing> {
    return JSON.parse((await this.prs('--json')).stdout) as PullListing;
  }

  get ssoUrl(): string {
    return `${this.origin}/orgs/acme/sso?authorization_request=A1`;
  }

  /** How many fetches have begun. */
  get fetches(): number {
    return this.requests.filter(
      ({ query }) => query.includes('assignee:@me') && !query.includes('"v1":"'),
    ).length;
  }

  private async answer(request: IncomingMessage): Promise<Raw> {
    const token = request.headers.authorization?.split(' ')[1] ?? '';
    const scopes = this.tokens.get(token);
    const nothing = {
      'x-ratelimit-limit': 0,
      'x-ratelimit-remaining': 0,
      'x-ratelimit-reset': Math.ceil(Date.now() / 1000) + 3600,
    };
    const refusal = { status: 401, headers: nothing, body: { message: 'Bad credentials' } };
    if (request.url !== '/api/graphql') {
      // The editor checks a token against these.
      const headers = {
        'x-oauth-scopes': scopes?.join(', ') ?? '',
        'content-type': 'application/json',
      };
      if (!request.url?.startsWith('/api/v3')) return { status: 404, body: 'Not Found' };
      return scopes ? { status: 200, headers, body: { id: 1, login: VIEWER } } : refusal;
    }
    const body = (await json(request)) as { query: string; variables: Record<string, unknown> };
    const name = /^query (\w+)/.exec(body.query)?.[1] ?? '';
    const seen = { name, query: JSON.stringify(body), token, at: Date.now() };
    this.requests.push(seen);
    if (!request.headers['user-agent']) this.violations.push('No User-Agent');
    const raw = this.interfere?.(seen);
    if (raw) return raw;
    if (!scopes) return refusal;

    const { limit } = this;
    if (Date.now() >= limit.resetsAt) {
      limit.remaining = limit.limit;
      limit.resetsAt = Date.now() + 3_600_000;
    }
    const isSpent = limit.remaining === 0;
    const headers = {
      'x-ratelimit-limit': limit.limit,
      'x-ratelimit-remaining': (limit.remaining = Math.max(0, limit.remaining - 1)),
      'x-ratelimit-reset': Math.ceil(limit.resetsAt / 1000),
    };
    const refuse = (type: string, message: string) => {
      return { status: 200, headers, body: { errors: [{ type, message }] } };
    };
    if (isSpent) return refuse('RATE_LIMITED', 'API rate limit exceeded for user ID 1.');
    if (body.query.includes('combinedSlug') && !scopes.includes('read:org')) {
      return refuse('INSUFFICIENT_SCOPES', "The 'combinedSlug' field requires 'read:org'.");
    }
    const missing = this.missingFields.find((it) => new RegExp(`\\b${it}\\b`).test(body.query));
    if (missing) {
      const message = `Field '${missing}' doesn't exist on this type`;
      const errors = [{ message, extensions: { code: 'undefinedField', fieldName: missing } }];
      return { status: 200, headers, body: { errors } };
    }
    const { data, errors } = await graphql({
      schema: publishedSchema(),
      source: body.query,
      variableValues: body.variables,
      rootValue: resolvers(this.world, token === GH_TOKEN),
    });
    const told = errors?.map((it) => ({
      type: it.extensions.type,
      message: it.message,
      path: it.path,
      extensions: { saml_failure: it.extensions.saml_failure },
    }));
    for (const { type, message } of told ?? []) {
      if (!ALLOWED_ERRORS.includes(String(type))) this.violations.push(message);
    }
    const needsSso = told?.some(({ extensions }) => extensions.saml_failure);
    const sso = needsSso ? { 'x-github-sso': `required; url=${this.ssoUrl}` } : undefined;
    return { status: 200, headers: { ...headers, ...sso }, body: { data, errors: told } };
  }
}

export function rowsOf({ groups }: PullListing): PullRow[] {
  return groups.flatMap((group) => group.pull_requests);
}
