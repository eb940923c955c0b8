// The fields and buttons that answer a request.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { AgentRequest, Answer } from '../../generated/protocol';
import { t } from '../../text';
import { keyName } from '../answer-keys';
import { request } from '../to-extension';
import { Button, GoToTerminal } from './buttons';
import { useAnswerKeys } from './keys';
import { useSight } from './sight';
import { answersOf, NO_REPLY, Questions, type Reply, withChoice } from './questions';
import { TextField } from './text-field';

const LABELS = {
  plan: ['reader-approve', 'reader-send-back'],
  question: ['reader-send', 'reader-decline'],
  other: ['reader-allow', 'reader-deny'],
} as const;

interface Draft {
  message: string;
  /** One for each question. */
  replies: Reply[];
}

/** By request, so that a look at another row loses nothing. They go with the page. */
const drafts = new Map<string, Draft>();

interface Props {
  row: string;
  asked: AgentRequest;
  isAnswering: boolean;
}

export function Answering({ row, asked, isAnswering }: Props): JSX.Element {
  const { id, kind, questions } = asked;
  const [draft, setDraft] = useState(
    drafts.get(id) ?? { message: '', replies: questions.map(() => NO_REPLY) },
  );
  const end = useRef<HTMLDivElement>(null);
  const { isReady, ifSeen } = useSight(end);
  const answers = draft.replies.map((reply, index) => answersOf(reply, questions[index]));
  const hasMessage = draft.message.trim() !== '';
  // An approval would drop the message.
  const canAccept = !hasMessage && answers.every((texts) => texts.length > 0);

  function edit(change: Partial<Draft>): void {
    const edited = { ...draft, ...change };
    drafts.set(id, edited);
    setDraft(edited);
  }

  function send(answer: Answer): void {
    if (!isAnswering) request({ kind: 'answer', row, request: id, answer });
  }

  function accept(): void {
    if (canAccept) send(kind === 'question' ? { kind: 'reply', answers } : { kind: 'allow' });
  }

  function deny(): void {
    const typed = [draft.message, ...draft.replies.map((reply) => reply.typed)];
    send({ kind: 'deny', message: typed.filter(Boolean).join('\n') });
  }

  // Until the end of the request has been in sight, a key only pages on towards it.
  useAnswerKeys(({ key, at }) => {
    if (typeof key === 'number') edit({ replies: withChoice(draft.replies, questions, key) });
    else ifSeen(at, key === 'deny' || hasMessage ? deny : accept);
  });
  const isInert = !isReady || isAnswering;
  const [acceptLabel, denyLabel] = LABELS[kind === 'plan' || kind === 'question' ? kind : 'other'];
  return (
    <>
      {kind === 'question' ? (
        <Questions
          questions={questions}
          replies={draft.replies}
          onChange={(replies) => {
            edit({ replies });
          }}
          onEnter={accept}
        />
      ) : (
        <TextField
          label={t('reader-message')}
          value={draft.message}
          onChange={(message) => {
            edit({ message });
          }}
          onEnter={deny}
        />
      )}
      <div ref={end} class="end" />
      <p class="buttons">
        <Button
          isPrimary
          isDisabled={isInert || !canAccept}
          shortcut={keyName('Enter')}
          onClick={accept}
        >
          {t(acceptLabel)}
        </Button>
        <Button isDisabled={isInert} shortcut={keyName('D')} onClick={deny}>
          {t(denyLabel)}
        </Button>
        <GoToTerminal row={row} />
      </p>
    </>
  );
}
