// The model APIs that the agents speak: Messages (Claude Code), Responses (Codex), Chat
// Completions (Copilot CLI) and Generate Content (Gemini CLI).

export type Agent = 'claude' | 'codex' | 'copilot' | 'gemini';

interface Call {
  tool: string;
  input: object;
}

/** Only Claude Code's model makes a second call in the same reply. */
export type Answer = { say: string } | (Call & { second?: Call });

interface Message {
  role?: string;
  type?: string;
  content?: string | { text?: string }[] | null;
}

export interface Request {
  model: string;
  messages?: Message[];
  input?: Message[];
  contents?: { role: string; parts: { text?: string }[] }[];
  tools?: unknown[];
  text?: { format?: object };
  output_config?: { format?: { schema?: { properties?: object } } };
}

/** A reply's events, in two parts: the test can hold the second back. */
type Events = [object[], object[]];

export interface Dialect {
  agent: Agent;
  /** How to give a title, if that is what the request is for. */
  title(request: Request, title: string): string | false;
  /** Whether an item of the conversation stands for one earlier reply. */
  isAnswer(message: Message): boolean;
  events(answer: Answer, id: string, model: string, tokens: number): Events;
}

function secondCall({ tool, input }: Call, id: string): object[] {
  const content_block = { type: 'tool_use', id: `toolu_${id}_2`, name: tool, input: {} };
  const delta = { type: 'input_json_delta', partial_json: JSON.stringify(input) };
  return [
    { type: 'content_block_start', index: 1, content_block },
    { type: 'content_block_delta', index: 1, delta },
    { type: 'content_block_stop', index: 1 },
  ];
}

const messages: Dialect = {
  agent: 'claude',
  title: ({ output_config }, title) =>
    'title' in (output_config?.format?.schema?.properties ?? {}) && JSON.stringify({ title }),
  isAnswer: ({ role }) => role === 'assistant',
  events(answer, id, model, tokens) {
    const usage = { input_tokens: 1000, cache_read_input_tokens: tokens - 1000, output_tokens: 1 };
    const message = { id: `msg_${id}`, role: 'assistant', model, usage };
    const [content_block, delta, stop_reason] =
      'say' in answer
        ? [{ type: 'text', text: '' }, { type: 'text_delta', text: answer.say }, 'end_turn']
        : [
            { type: 'tool_use', id: `toolu_${id}`, name: answer.tool, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(answer.input) },
            'tool_use',
          ];
    return [
      [
        { type: 'message_start', message: { ...message, type: 'message', content: [] } },
        { type: 'content_block_start', index: 0, content_block },
        { type: 'content_block_delta', index: 0, delta },
      ],
      [
        { type: 'content_block_stop', index: 0 },
        ...('second' in answer && answer.second ? secondCall(answer.second, id) : []),
        { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 20 } },
        { type: 'message_stop' },
      ],
    ];
  },
};

/** Codex's default model runs commands from JavaScript, and has its subagents in a namespace. */
function codexItem(answer: Answer, id: string): object {
  if ('say' in answer) {
    const content = [{ type: 'output_text', text: answer.say }];
    return { type: 'message', id: `msg_${id}`, role: 'assistant', phase: 'final_answer', content };
  }
  const call_id = `call_${id}`;
  const input = JSON.stringify(answer.input);
  if (answer.tool === 'exec_command') {
    const script = `// @exec: {"yield_time_ms": 300000}\ntext(await tools.exec_command(${input}));`;
    return { type: 'custom_tool_call', call_id, name: 'exec', input: script };
  }
  if (answer.tool === 'exec') {
    const { script } = answer.input as { script: string };
    const timed = `// @exec: {"yield_time_ms": 300000}\n${script}`;
    return { type: 'custom_tool_call', call_id, name: 'exec', input: timed };
  }
  if (answer.tool === 'apply_patch') {
    const script = `// @exec: {"yield_time_ms": 300000}\ntext(await tools.apply_patch(${input}.patch));`;
    return { type: 'custom_tool_call', call_id, name: 'exec', input: script };
  }
  const [name, namespace] = answer.tool.split('.').toReversed();
  return { type: 'function_call', call_id, name, namespace, arguments: input };
}

const responses: Dialect = {
  agent: 'codex',
  title: ({ text }, title) => text?.format !== undefined && JSON.stringify({ title }),
  isAnswer: ({ type }) => type?.endsWith('call_output') === true,
  events(answer, id, _model, tokens) {
    const usage = { input_tokens: tokens - 20, output_tokens: 20, total_tokens: tokens };
    return [
      [{ type: 'response.created', response: { id } }],
      [
        { type: 'response.output_item.done', item: codexItem(answer, id) },
        { type: 'response.completed', response: { id, usage } },
      ],
    ];
  },
};

const completions: Dialect = {
  agent: 'copilot',
  title: ({ tools }, title) => !tools?.length && `<session-title>${title}</session-title>`,
  isAnswer: ({ role }) => role === 'assistant',
  events(answer, id, model, tokens) {
    const chunk = (delta: object, finish_reason: string | null) => ({
      id,
      object: 'chat.completion.chunk',
      model,
      choices: [{ index: 0, delta: { role: 'assistant', ...delta }, finish_reason }],
    });
    const call = (name: string, input: object) => ({
      index: 0,
      id: `call_${id}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    });
    const [delta, reason] =
      'say' in answer
        ? [{ content: answer.say }, 'stop']
        : [{ tool_calls: [call(answer.tool, answer.input)] }, 'tool_calls'];
    const usage = { prompt_tokens: tokens, completion_tokens: 20, total_tokens: tokens + 20 };
    return [[chunk(delta, null)], [{ ...chunk({}, reason), usage }]];
  },
};

const contents: Dialect = {
  agent: 'gemini',
  title: () => false,
  isAnswer: ({ role }) => role === 'model',
  events(answer, _id, _model, tokens) {
    const part =
      'say' in answer
        ? { text: answer.say }
        : { functionCall: { name: answer.tool, args: answer.input }, thoughtSignature: 'bW9jaw==' };
    const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }];
    const usageMetadata = { promptTokenCount: tokens, candidatesTokenCount: 20 };
    return [[], [{ candidates, usageMetadata }]];
  },
};

/** What Gemini CLI is told when it asks for a summary, which it does without streaming. */
export const SUMMARY = {
  candidates: [
    { content: { role: 'model', parts: [{ text: '<state_snapshot></state_snapshot>' }] } },
  ],
};

export function conversation(request: Request): Message[] {
  const ofGemini = request.contents?.map(({ role, parts }) => ({ role, content: parts }));
  return ofGemini ?? request.messages ?? request.input ?? [];
}

/** By path, each with a count of tokens that fills a quarter of its agent's context. */
export const DIALECTS: Record<string, [Dialect, number]> = {
  '/v1/messages': [messages, 100_000],
  '/v1/responses': [responses, 64_600],
  '/v1/chat/completions': [completions, 16_000],
  '/v1beta/models/gemini-3.8-flash:streamGenerateContent': [contents, 262_144],
};
