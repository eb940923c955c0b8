// The whole view: a summary over the list, or what there is to say instead.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ListedSession } from '../engine/rows';
import type { BUTTONS, Picture } from '../sessions/messages';
import { type Group, grouped } from '../states';
import { t } from '../text';
import { dotted } from '../words';
import { request } from './to-extension';
import { FilteredOut, FilterField } from './filter';
import { Icon } from './icon';
import { List } from './list';
import { matches, sections } from './sections';

type ButtonName = keyof typeof BUTTONS;

export function Panel({ picture }: { picture: Picture }): JSX.Element {
  const { sessions, windowPid, thisWindowOnly, hidesTriangle } = picture;
  const isShown = (session: ListedSession): boolean =>
    !thisWindowOnly || session.window_pid === windowPid;
  const listed = sessions.filter(isShown);
  const hidden = sessions.filter((session) => !isShown(session));
  const list = useRef<HTMLDivElement>(null);
  const [filter, setTyped] = useState('');
  const matching = listed.filter((session) => matches(session, filter));
  const filteredOut = listed.filter((session) => !matches(session, filter));

  function setFilter(typed: string): void {
    setTyped(typed);
    if (!typed) list.current?.focus();
  }

  useEffect(() => {
    const clear = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') setFilter('');
    };
    window.addEventListener('keydown', clear);
    return () => {
      window.removeEventListener('keydown', clear);
    };
  }, []);

  return (
    <>
      {filter && <FilterField filter={filter} setFilter={setFilter} list={list} />}
      {!filter && listed.length > 0 && <Summary groups={grouped(listed)} />}
      {listed.length > 0 ? (
        <List
          sections={sections(matching, picture.isByProject)}
          picture={picture}
          list={list}
          onType={(letter) => {
            setTyped((typed) => typed + letter);
          }}
        />
      ) : (
        <Welcome picture={picture} />
      )}
      {filteredOut.length > 0 && (
        <FilteredOut
          sessions={filteredOut}
          clear={() => {
            setFilter('');
          }}
        />
      )}
      {picture.absentHosts.map(({ state, label }) => (
        <p class={`foot host ${state}`} role="status">
          <Icon name={state === 'out_of_reach' ? 'debug-disconnect' : 'remote'} kind="small" />
          {label}
        </p>
      ))}
      {picture.absentHosts.some(({ refused }) => refused) && (
        <p class="foot">
          <button
            class="link"
            onClick={() => {
              request({ kind: 'press', button: 'reconnect' });
            }}
          >
            {t('command-reconnectHosts')}
          </button>
        </p>
      )}
      {hidden.length > 0 && <Elsewhere sessions={hidden} />}
      {picture.offersExtras && (
        <p class="foot">
          <Button name="setUp" kind="link">
            {t('setup-offer-line')}
          </Button>
        </p>
      )}
      {hidesTriangle !== null && <TriangleSwitch isOn={hidesTriangle} />}
    </>
  );
}

function Summary({ groups }: { groups: Group[] }): JSX.Element {
  const counts = groups.map(({ heading, sessions }) =>
    t(`summary-${heading}`, { count: sessions.length }),
  );
  const text = dotted(...counts);
  return (
    <p class="summary" title={text}>
      {text}
    </p>
  );
}

function Welcome({ picture }: { picture: Picture }): JSX.Element {
  const [texts, buttons] = welcome(picture);
  return (
    <div class="welcome" role="status">
      {texts.map((text) => (
        <p>{text}</p>
      ))}
      {buttons.map(([name, text], at) => (
        <Button name={name} kind={at === 0 ? 'primary' : 'secondary'}>
          {text}
        </Button>
      ))}
    </div>
  );
}

function welcome({ presence, sessions, absentHosts }: Picture): [string[], [ButtonName, string][]] {
  const empty = absentHosts.length > 0 ? 'view-empty-known' : 'view-empty';
  switch (presence) {
    case 'connecting':
      return [[t('view-connecting')], []];
    case 'away':
      return [
        [t('view-away')],
        [
          ['doctor', t('command-doctor')],
          ['showLog', t('command-showLog')],
        ],
      ];
    case 'outdated':
      return [[t('view-outdated')], [['reload', t('outdated-reload')]]];
    case 'refused':
      return [
        [t('view-refused')],
        [
          ['showLog', t('command-showLog')],
          ['reload', t('outdated-reload')],
        ],
      ];
    case 'removed':
      return [[t('view-removed')], []];
    case 'ready':
      return [
        [t(sessions.length > 0 ? 'view-empty-here' : empty), t('view-empty-hint')],
        [
          ['newTerminal', t('view-new-terminal')],
          ['resume', t('command-resumeSessions')],
        ],
      ];
  }
}

/** What narrowing to this window leaves out. A wait there must not go unnoticed. */
function Elsewhere({ sessions }: { sessions: ListedSession[] }): JSX.Element {
  const count = sessions.filter((it) => it.state === 'needs_you' && !it.muted).length;
  return (
    <p class="foot">
      <Button name="showAll" kind={count > 0 ? 'link needs_you' : 'link'}>
        {count > 0
          ? t('view-elsewhere-waiting', { count })
          : t('view-elsewhere', { count: sessions.length })}
      </Button>
    </p>
  );
}

function TriangleSwitch({ isOn }: { isOn: boolean }): JSX.Element {
  return (
    <label class="foot" title={t('view-hide-triangle-hint')}>
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => {
          request({ kind: 'hideTriangle', hide: currentTarget.checked });
        }}
      />
      {t('view-hide-triangle')}
    </label>
  );
}

function Button(props: {
  name: ButtonName;
  kind: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button
      class={props.kind}
      onClick={() => {
        request({ kind: 'press', button: props.name });
      }}
    >
      {props.children}
    </button>
  );
}
