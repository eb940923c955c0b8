// A stand-in for the model APIs, on loopback. Only these and GitHub are mocked.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import {
  type Agent,
  type Answer,
  conversation,
  type Dialect,
  DIALECTS,
  type Request,
  SUMMARY,
} from './dialects';

/** Holds a reply half way until the test opens it. */
export class Gate {
  open: () => void = () => undefined;
  reach: () => void = () => undefined;
  readonly opened = new Promise<void>((resolve) => (this.open = resolve));
  readonly reached = new Promise<void>((resolve) => (this.reach = resolve));
}

export type Reply = { gate?: Gate; tokens?: number } & (Answer | { status: number });
/** A function is given the whole prompt. */
type Replies = Reply[] | ((prompt: string, agent: Agent) => Reply[]);

interface Script {
  replies: Replies;
  title: (prompt: string) => string;
}

/** Codex reads its limits from these. The longer window is first, as some plans have it. */
function limitHeaders(): Record<string, number> {
  const reset = Math.floor(Date.now() / 1000) + 3600;
  return {
    'x-codex-primary-used-percent': 17,
    'x-codex-primary-window-minutes': 10080,
    'x-codex-primary-reset-at': reset,
    'x-codex-secondary-used-percent': 41.5,
    'x-codex-secondary-window-minutes': 300,
    'x-codex-secondary-reset-at': reset,
  };
}

export class Model {
  private readonly scripts = new Map<string, Script>();
  /** The `User-Agent` of every request so far. */
  readonly callers = new Set<string | undefined>();
  /** The key or token of every request so far. */
  readonly credentials = new Set<unknown>();
  lastRequests: Request[] = [];
  /** The percent of its week that Claude Code's subscription has used. */
  weekUsed = 41;
  private readonly started = Math.floor(Date.now() / 1000);
  private replies = 0;
  private readonly server = createServer((request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });

  /** Returns its address. */
  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** The replies to a prompt, in order. The prompt also becomes its session's title, by default. */
  script(prompt: string, replies: Replies, title: Script['title'] = () => prompt): void {
    this.scripts.set(prompt, { replies, title });
  }

  private subscriptionHeaders(): Record<string, number | string> {
    const headers = Object.entries({
      status: 'allowed',
      '5h-utilization': 0.27,
      '5h-reset': this.started + 2 * 3600,
      '7d-utilization': this.weekUsed / 100,
      '7d-reset': this.started + 80 * 3600,
    });
    return Object.fromEntries(
      headers.map(([name, it]) => [`anthropic-ratelimit-unified-${name}`, it]),
    );
  }

  private choose(request: Request, dialect: Dialect): Reply {
    let answered = 0;
    for (const message of conversation(request).toReversed()) {
      if (dialect.isAnswer(message)) answered++;
      const { role, type, content } = message;
      if (role !== 'user' && type !== 'agent_message') continue;
      const texts =
        typeof content === 'string'
          ? [content]
          : (content ?? []).map((it) => it.text ?? JSON.stringify(it));
      for (const text of texts.toReversed()) {
        const script = [...this.scripts].find(([prompt]) => text.includes(prompt))?.[1];
        if (!script) continue;
        const title = dialect.title(request, script.title(text));
        if (title) return { say: title };
        const { replies } = script;
        const all = typeof replies === 'function' ? replies(text, dialect.agent) : replies;
        return all[answered] ?? { say: 'That is all.' };
      }
    }
    return { say: 'That is all.' };
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.url?.endsWith(':generateContent')) {
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(SUMMARY));
      return;
    }
    const [dialect, usualTokens] = DIALECTS[incoming.url?.split('?')[0] ?? ''] ?? [];
    if (!dialect || !usualTokens || incoming.method !== 'POST') {
      response.writeHead(404).end();
      return;
    }
    this.callers.add(incoming.headers['user-agent']);
    this.credentials.add(incoming.headers['x-api-key'] ?? incoming.headers.authorization);
    const request = (await json(incoming)) as Request;
    this.lastRequests = [...this.lastRequests.slice(-3), request];
    const reply = this.choose(request, dialect);
    if ('status' in reply) {
      reply.gate?.reach();
      await reply.gate?.opened;
      const error = { type: 'invalid_request_error', message: 'made-up failure' };
      response.writeHead(reply.status, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ type: 'error', error }));
      return;
    }
    const send = (event: object) => {
      const name = 'type' in event ? `event: ${String(event.type)}\n` : '';
      response.write(`${name}data: ${JSON.stringify(event)}\n\n`);
    };
    const tokens = reply.tokens ?? usualTokens;
    const [first, rest] = dialect.events(reply, String(++this.replies), request.model, tokens);
    const limits = { ...limitHeaders(), ...this.subscriptionHeaders() };
    response.writeHead(200, { 'content-type': 'text/event-stream', ...limits });
    first.forEach(send);
    reply.gate?.reach();
    await reply.gate?.opened;
    rest.forEach(send);
    response.end();
  }
}
