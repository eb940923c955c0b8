import type { Reply } from './model';

/** A command that needs a permission. */
export const TOUCH: Reply = { tool: 'Bash', input: { command: 'touch made.txt' } };

export const DONE: Reply = { say: 'It is done.' };

export const QUESTION: Reply = {
  tool: 'AskUserQuestion',
  input: {
    questions: [
      {
        question: 'Must jobs survive a restart?',
        header: 'Jobs',
        multiSelect: false,
        options: ['Yes', 'No'].map((label) => ({ label, description: label })),
      },
    ],
  },
};

/** Codex's command that needs an approval. */
export function codexCommand(cmd: string): Reply {
  const escalation = {
    sandbox_permissions: 'require_escalated',
    justification: 'May I write a file?',
  };
  return { tool: 'exec_command', input: { cmd, yield_time_ms: 30_000, ...escalation } };
}

export const CODEX_TOUCH = codexCommand('touch made.txt');

/** Copilot CLI's. */
export const COPILOT_TOUCH: Reply = {
  tool: 'bash',
  input: { command: 'touch made.txt', description: 'Make a file', initial_wait: 30 },
};
