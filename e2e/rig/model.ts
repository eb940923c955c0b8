// A stand-in for the Messages API, on loopback. It is the only thing that these tests mock.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** Holds a reply half way until the test opens it. */
export class Gate {
  open: () => void = () => undefined;
  reach: () => void = () => undefined;
  readonly opened = new Promise<void>((resolve) => (this.open = resolve));
  readonly reached = new Promise<void>((resolve) => (this.reach = resolve));
}

export type Reply = { gate?: Gate; tokens?: number } & (
  { say: string } | { tool: string; input: object } | { status: number }
);

interface Request {
  model: string;
  messages: { role: string; content: string | { text?: string }[] }[];
  output_config?: { format?: { schema?: { properties?: object } } };
}

export class Model {
  private readonly scripts = new Map<string, Reply[]>();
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

  /** The replies to a prompt, in order. The prompt also becomes its session's title. */
  script(prompt: string, replies: Reply[]): void {
    this.scripts.set(prompt, replies);
  }

  private choose({ messages, output_config }: Request): Reply {
    const wantsTitle = 'title' in (output_config?.format?.schema?.properties ?? {});
    let answered = 0;
    for (const { role, content } of messages.toReversed()) {
      if (role === 'assistant') answered++;
      if (role !== 'user') continue;
      const texts = typeof content === 'string' ? [content] : content.map((it) => it.text ?? '');
      for (const text of texts.toReversed()) {
        const [title, replies] = [...this.scripts].find(([prompt]) => text.includes(prompt)) ?? [];
        if (replies && wantsTitle) return { say: JSON.stringify({ title }) };
        if (replies) return replies[answered] ?? { say: 'That is all.' };
      }
    }
    return { say: 'That is all.' };
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.url?.split('?')[0] !== '/v1/messages') {
      response.writeHead(404).end();
      return;
    }
    const request = (await json(incoming)) as Request;
    const reply = this.choose(request);
    if ('status' in reply) {
      const error = { type: 'invalid_request_error', message: 'made-up failure' };
      response.writeHead(reply.status, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ type: 'error', error }));
      return;
    }
    const number = ++this.replies;
    const send = (type: string, fields: object = {}) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
    const cached = (reply.tokens ?? 100_000) - 1000;
    const usage = { input_tokens: 1000, cache_read_input_tokens: cached, output_tokens: 1 };
    const message = { id: `msg_${number}`, role: 'assistant', model: request.model, usage };
    const [content_block, delta, stop_reason] =
      'say' in reply
        ? [{ type: 'text', text: '' }, { type: 'text_delta', text: reply.say }, 'end_turn']
        : [
            { type: 'tool_use', id: `toolu_${number}`, name: reply.tool, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) },
            'tool_use',
          ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    send('message_start', { message: { ...message, type: 'message', content: [] } });
    send('content_block_start', { index: 0, content_block });
    send('content_block_delta', { index: 0, delta });
    reply.gate?.reach();
    await reply.gate?.opened;
    send('content_block_stop', { index: 0 });
    send('message_delta', { delta: { stop_reason }, usage: { output_tokens: 20 } });
    send('message_stop');
    response.end();
  }
}
