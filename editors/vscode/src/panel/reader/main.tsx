// The page of the reader. It draws each picture that the extension sends. An agent's text only ever
// becomes text nodes.

import '@vscode/codicons/dist/codicon.css';
import './reader.css';
import { type JSX, render } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ListedSession } from '../../engine/rows';
import type { ReaderPage } from '../../generated/protocol';
import type { ReaderOrder, ReaderPicture } from '../../reader/messages';
import { t } from '../../text';
import { age, dotted, endedTag, model, note, projectAndHost } from '../../words';
import { keyName } from '../answer-keys';
import { setClock, useNow } from '../clock';
import { request } from '../to-extension';
import { Button, GoToTerminal } from './buttons';
import { useAnswerKeys } from './keys';
import { useSight } from './sight';
import { Markdown } from './markdown';
import { Request } from './request';

function Reader({ session, page, error, isAnswering }: ReaderPicture): JSX.Element {
  if (!session) return <p role="status">{t('session-closed')}</p>;
  return (
    <main>
      <Header session={session} />
      {page && <Body session={session} page={page} isAnswering={isAnswering} />}
      {!page && <p role="status">{error ?? t('reader-loading')}</p>}
      {!page && error && (
        <p class="buttons">
          <GoToTerminal row={session.rowId} />
        </p>
      )}
    </main>
  );
}

function Header({ session }: { session: ListedSession }): JSX.Element {
  const lasted = age(useNow(session.since) - Date.parse(session.since));
  const state = t('state-with-age', { state: t(`state-${session.state}`), age: lasted });
  return (
    <header>
      <h1>
        <bdi>{session.name}</bdi>
      </h1>
      <p class="faint">
        <bdi>
          {dotted(
            projectAndHost(session),
            t(`agent-${session.agent}`),
            model(session),
            state,
            endedTag(session),
          )}
        </bdi>
      </p>
    </header>
  );
}

interface BodyProps {
  session: ListedSession;
  page: ReaderPage;
  isAnswering: boolean;
}

function Body({ session, page, isAnswering }: BodyProps): JSX.Element {
  const { request: first, other_requests: others, reply_note: replyNote } = page.reading;
  const all = first ? [first, ...others] : [];
  const [chosen, choose] = useState<string>();
  const shown = all.find(({ id }) => id === chosen) ?? first;
  const reply = replyNote ? <p class="note">{replyNote}</p> : <Markdown nodes={page.reply} />;
  const hasReply = replyNote !== null || page.reply.length > 0;
  if (!shown) {
    return (
      <>
        <State session={session} />
        {hasReply ? reply : <p class="faint">{t('reader-nothing')}</p>}
        <Finish key={session.since} session={session} />
      </>
    );
  }
  const position = all.indexOf(shown);
  return (
    <>
      {all.length > 1 && (
        <p class="buttons">
          {t('reader-position', { number: position + 1, count: all.length })}
          <Button
            onClick={() => {
              choose(all[(position + 1) % all.length]?.id);
            }}
          >
            {t('reader-next-request')}
          </Button>
        </p>
      )}
      <Request
        key={JSON.stringify([shown.id, shown.answerable, shown.text])}
        row={session.rowId}
        asked={shown}
        plan={page.plans[shown.id]}
        isLocal={session.host === null}
        isAnswering={isAnswering}
      />
      {hasReply && (
        <section class="before">
          <p class="faint">{t('reader-said-before')}</p>
          {reply}
        </section>
      )}
    </>
  );
}

/** What the reply would not tell: that the turn runs, has failed or is out of quota. */
function State({ session }: { session: ListedSession }): JSX.Element | null {
  const { state, reason } = session;
  const isTold = state !== 'working' && reason !== 'failed' && reason !== 'quota';
  const text = isTold ? null : note(session, Date.now());
  return text ? <h2>{text}</h2> : null;
}

function Finish({ session }: { session: ListedSession }): JSX.Element {
  const isUnseen = session.state === 'unseen';
  const markSeen = (): void => {
    request({ kind: 'markSeen', row: session.rowId });
  };
  const reviews = ['reviewChanges', 'reviewAllWork'] as const;
  const commands = session.ended_at === null ? reviews : ([...reviews, 'resume'] as const);
  const end = useRef<HTMLDivElement>(null);
  const { ifSeen } = useSight(end);
  useAnswerKeys(({ key, at }) => {
    if (key === 'accept' && isUnseen) ifSeen(at, markSeen);
  });
  return (
    <>
      <div ref={end} class="end" />
      <p class="buttons">
        {isUnseen && (
          <Button isPrimary shortcut={keyName('Enter')} onClick={markSeen}>
            {t('command-markSeen')}
          </Button>
        )}
        {commands.map((kind) => (
          <Button
            onClick={() => {
              request({ kind, row: session.rowId });
            }}
          >
            {t(`command-${kind}`)}
          </Button>
        ))}
        {session.ended_at === null && <GoToTerminal row={session.rowId} />}
      </p>
    </>
  );
}

const root = document.getElementById('reader') ?? document.body;

/** The field may not have been drawn yet when the user asks for it. */
let wantsFocus = false;

window.addEventListener('message', ({ data }: MessageEvent<ReaderOrder>) => {
  if (data.kind === 'picture') {
    setClock(data.now);
    render(<Reader key={data.session?.rowId} {...data} />, root);
  }
  wantsFocus ||= data.kind === 'focus';
  const first = root.querySelector<HTMLElement>('textarea') ?? root.querySelector('button');
  if (!wantsFocus || !first) return;
  wantsFocus = false;
  first.focus({ preventScroll: true });
});
window.addEventListener('keydown', ({ key, isComposing }) => {
  if (key === 'Escape' && !isComposing) request({ kind: 'leave' });
});
request({ kind: 'picture' });
