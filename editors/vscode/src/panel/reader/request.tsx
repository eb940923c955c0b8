// One request: all that it says, and then the ways to answer it.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { AgentRequest, MarkdownNode } from '../../generated/protocol';
import { t } from '../../text';
import { request } from '../to-extension';
import { Answering } from './answering';
import { Button, GoToTerminal } from './buttons';
import { Markdown } from './markdown';

const LINE_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'faint' };

interface Props {
  row: string;
  asked: AgentRequest;
  plan: MarkdownNode[] | undefined;
  /** Set-up reaches only this machine's agents. */
  isLocal: boolean;
  isAnswering: boolean;
}

export function Request({ row, asked, plan, isLocal, isAnswering }: Props): JSX.Element {
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  const isForm = asked.answerable && asked.kind === 'question';
  return (
    <section class="request">
      <h2>
        <bdi>{asked.heading}</bdi>
      </h2>
      {plan ? <Markdown nodes={plan} /> : !isForm && asked.text && <Text asked={asked} />}
      {asked.details.length > 0 && (
        <dl>
          {asked.details.flatMap(({ name, value }) => [
            <dt>{name}</dt>,
            <dd dir="ltr">{value}</dd>,
          ])}
        </dl>
      )}
      {asked.answerable ? (
        <Answering row={row} asked={asked} isAnswering={isAnswering} />
      ) : (
        <Obstacle row={row} asked={asked} isLocal={isLocal} />
      )}
    </section>
  );
}

function Text({ asked: { kind, text } }: { asked: AgentRequest }): JSX.Element {
  if (kind !== 'edit') return <pre dir={kind === 'question' ? 'auto' : 'ltr'}>{text}</pre>;
  return (
    <pre class="diff" dir="ltr">
      {text.split('\n').map((line) => (
        <div class={LINE_KINDS[line.charAt(0)]}>{line || ' '}</div>
      ))}
    </pre>
  );
}

function Obstacle({ row, asked, isLocal }: Pick<Props, 'row' | 'asked' | 'isLocal'>): JSX.Element {
  const wouldHelp = isLocal && asked.obstacle === 'not_set_up';
  return (
    <>
      <p class="note">{wouldHelp ? t('reader-not-set-up') : asked.note}</p>
      <p class="buttons">
        <GoToTerminal row={row} isPrimary />
        {wouldHelp && (
          <Button
            onClick={() => {
              request({ kind: 'setUp' });
            }}
          >
            {t('reader-set-up')}
          </Button>
        )}
      </p>
    </>
  );
}
