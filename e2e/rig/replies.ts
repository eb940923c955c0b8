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
