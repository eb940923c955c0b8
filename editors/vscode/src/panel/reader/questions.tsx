// The form for a request's questions. Their choices are numbered through, for the keys.

import type { JSX } from 'preact';
import type { AgentQuestion } from '../../generated/protocol';
import { t } from '../../text';
import { keyName } from '../answer-keys';
import { TextField } from './text-field';

const LAST_KEY = 9;

/** What the user has given for one question. */
export interface Reply {
  labels: string[];
  typed: string;
}

export const NO_REPLY: Reply = { labels: [], typed: '' };

/** A single choice stands instead of what was typed before it, which stays in its field. */
export function answersOf({ labels, typed }: Reply, question: AgentQuestion | undefined): string[] {
  const hasTyped = typed.trim() !== '' && (question?.takes_several === true || labels.length === 0);
  return hasTyped ? [...labels, typed] : labels;
}

function firstNumber(questions: AgentQuestion[], index: number): number {
  return questions.slice(0, index).reduce((count, { choices }) => count + choices.length, 1);
}

export function withChoice(replies: Reply[], questions: AgentQuestion[], number: number): Reply[] {
  return replies.map((reply, index) => {
    const question = questions[index];
    const label = question?.choices[number - firstNumber(questions, index)]?.label;
    if (label === undefined) return reply;
    if (!question?.takes_several) return { ...reply, labels: [label] };
    const others = reply.labels.filter((it) => it !== label);
    return { ...reply, labels: reply.labels.includes(label) ? others : [...others, label] };
  });
}

interface Props {
  questions: AgentQuestion[];
  replies: Reply[];
  onChange: (replies: Reply[]) => void;
  onEnter: () => void;
}

export function Questions({ questions, replies, onChange, onEnter }: Props): JSX.Element {
  return (
    <>
      {questions.map(({ text, choices, takes_several: takesSeveral }, index) => {
        const reply = replies[index] ?? NO_REPLY;
        return (
          <fieldset>
            <legend dir="auto">{text}</legend>
            {choices.map(({ label, description }, at) => {
              const number = firstNumber(questions, index) + at;
              return (
                <label>
                  <input
                    type={takesSeveral ? 'checkbox' : 'radio'}
                    name={`question-${index}`}
                    checked={reply.labels.includes(label)}
                    onChange={() => {
                      onChange(withChoice(replies, questions, number));
                    }}
                  />
                  <span dir="auto">
                    {label} {description !== label && <span class="faint">{description}</span>}
                  </span>
                  {number <= LAST_KEY && <kbd aria-hidden="true">{keyName(String(number))}</kbd>}
                </label>
              );
            })}
            <TextField
              label={t('reader-own-answer')}
              value={reply.typed}
              onChange={(typed) => {
                const edited = { labels: takesSeveral ? reply.labels : [], typed };
                onChange(replies.map((it, at) => (at === index ? edited : it)));
              }}
              onEnter={onEnter}
            />
          </fieldset>
        );
      })}
    </>
  );
}
