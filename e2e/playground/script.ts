// Scripting the mock model from a prompt, such as `Tidy up mock: run ls then say It is tidy.`

import type { Agent } from '../rig/dialects';
import { Gate, type Model, type Reply } from '../rig/model';

const MARKER = 'mock:';

export const HELP = `Run claude, codex, copilot or gemini in a terminal. To script the model, end a prompt with "${MARKER}" and
steps that are joined by "then". What comes before it becomes the session's title.

  Fix the login ${MARKER} wait 5 then run touch made.txt then say It is fixed.

  say TEXT       Reply, which ends the turn
  run COMMAND    Run a shell command, with an approval if the agent wants one
  ask QUESTION   Ask a question; Codex asks in a reply
  fail           Answer with an error
  wait SECONDS   Work this long on the next step
  tokens COUNT   Report this many tokens of context from here on`;

function run(command: string, agent: Agent): Reply {
  switch (agent) {
    case 'claude':
      return { tool: 'Bash', input: { command } };
    case 'codex': {
      const approval = { sandbox_permissions: 'require_escalated', justification: 'May I run it?' };
      return { tool: 'exec_command', input: { cmd: command, yield_time_ms: 30_000, ...approval } };
    }
    case 'copilot':
      return { tool: 'bash', input: { command, description: 'Run it', initial_wait: 30 } };
    case 'gemini':
      return { tool: 'run_shell_command', input: { command } };
  }
}

function ask(question: string, agent: Agent): Reply {
  const choices = ['Yes', 'No'];
  switch (agent) {
    case 'claude': {
      const options = choices.map((label) => ({ label, description: label }));
      const questions = [{ question, header: 'Question', multiSelect: false, options }];
      return { tool: 'AskUserQuestion', input: { questions } };
    }
    case 'codex':
      return { say: question };
    case 'copilot': {
      const requestedSchema = { properties: { answer: { type: 'string', enum: choices } } };
      return { tool: 'ask_user', input: { message: question, requestedSchema } };
    }
    case 'gemini': {
      const questions = [{ question, header: 'Question', type: 'yesno' }];
      return { tool: 'ask_user', input: { questions } };
    }
  }
}

/** A gate that opens by itself, this long after a reply has reached it. */
function timedGate(seconds: number): Gate {
  const gate = new Gate();
  void gate.reached.then(() => setTimeout(gate.open, seconds * 1000).unref());
  return gate;
}

/** The title and the steps. An agent may put lines of its own around the prompt. */
function split(prompt: string): { title: string; steps: string[] } {
  const line = prompt.split('\n').findLast((it) => it.includes(MARKER)) ?? MARKER;
  const at = line.indexOf(MARKER);
  const script = line.slice(at + MARKER.length).trim();
  return { title: line.slice(0, at).trim() || script, steps: script.split(/\s+then\s+/) };
}

/** A step that is not understood makes the model say so, and do nothing else. */
function replies(prompt: string, agent: Agent): Reply[] {
  const all: Reply[] = [];
  let tokens: number | undefined;
  let seconds = 0;
  const add = (reply: Reply) => {
    all.push({ ...reply, tokens, gate: seconds > 0 ? timedGate(seconds) : undefined });
    seconds = 0;
  };
  for (const step of split(prompt).steps) {
    const [verb = ''] = step.split(' ');
    const rest = step.slice(verb.length).trim();
    if (verb === 'say' && rest) add({ say: rest });
    else if (verb === 'run' && rest) add(run(rest, agent));
    else if (verb === 'ask' && rest) add(ask(rest, agent));
    else if (step === 'fail') add({ status: 400 });
    else if (verb === 'wait' && Number(rest) > 0) seconds += Number(rest);
    else if (verb === 'tokens' && /^[1-9]\d*$/.test(rest)) tokens = Number(rest);
    else return [{ say: `"${step}" is no step. Use say, run, ask, fail, wait or tokens.` }];
  }
  add({ say: 'That is all.' });
  return all;
}

export function scriptFromPrompts(model: Model): void {
  model.script(MARKER, replies, (prompt) => split(prompt).title);
}
