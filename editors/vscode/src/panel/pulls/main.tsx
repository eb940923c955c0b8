// The page of the Pull Requests view. It draws each picture that the extension sends, and asks the
// extension for all else.

import '@vscode/codicons/dist/codicon.css';
import '../panel.css';
import '../hue.css';
import '../lines.css';
import './pulls.css';
import { type JSX, render } from 'preact';
import type { PullListing } from '../../generated/protocol';
import type { PullsPicture } from '../../pulls/messages';
import { t } from '../../text';
import { age } from '../../words';
import { setClock, useNow } from '../clock';
import { request } from '../to-extension';
import { Icon } from '../icon';
import { Tree } from './tree';

const ask = (kind: 'refresh' | 'signIn' | 'authorize') => (): void => {
  request({ kind });
};

function Page({ picture }: { picture: PullsPicture }): JSX.Element {
  const { presence, listing, offersSignIn } = picture;
  if (!listing || (presence !== 'ready' && presence !== 'connecting')) {
    const isLoading = presence === 'ready' || presence === 'connecting';
    const message =
      presence === 'away'
        ? 'status-bar-away'
        : isLoading
          ? 'pulls-loading'
          : (`view-${presence}` as const);
    return (
      <div class="welcome" role="status">
        {t(message)}
      </div>
    );
  }
  const { groups, trouble, fetching, fetched_at: fetchedAt } = listing;
  if (groups.length === 0 && !fetchedAt) {
    return (
      <div class="welcome" role="status">
        <p>{trouble && !fetching ? trouble.message : t('pulls-loading')}</p>
        {trouble?.authorize_url && (
          <button class="primary" onClick={ask('authorize')}>
            {t('pulls-authorize')}
          </button>
        )}
        {offersSignIn && (
          <button class="primary" onClick={ask('signIn')}>
            {t('pulls-sign-in')}
          </button>
        )}
        {trouble && !fetching && trouble.kind !== 'rate_limited' && (
          <button class="secondary" onClick={ask('refresh')}>
            {t('pulls-try-again')}
          </button>
        )}
      </div>
    );
  }
  return (
    <>
      {groups.length > 0 ? (
        <Tree picture={picture} listing={listing} />
      ) : (
        <div class="welcome" role="status">
          <p>{t('pulls-empty')}</p>
          <p>{t('pulls-empty-hint')}</p>
        </div>
      )}
      <Footer listing={listing} offersSignIn={offersSignIn} />
    </>
  );
}

function Footer(props: { listing: PullListing; offersSignIn: boolean }): JSX.Element {
  const { trouble, fetching, fetched_at: fetchedAt } = props.listing;
  const now = useNow(fetchedAt);
  const updated = fetchedAt && t('pulls-updated', { age: age(now - Date.parse(fetchedAt)) });
  return (
    <footer>
      <p class="trouble" role="status" title={trouble?.message}>
        {trouble && <Icon name="warning" kind="small" />}
        {trouble && (
          <span class="quote">
            {trouble.authorize_url ? t('pulls-single-sign-on') : trouble.message}
          </span>
        )}
      </p>
      {trouble?.authorize_url && (
        <button class="link" onClick={ask('authorize')}>
          {t('pulls-authorize')}
        </button>
      )}
      {props.offersSignIn && (
        <button class="link" onClick={ask('signIn')}>
          {t('pulls-sign-in')}
        </button>
      )}
      <p class="updated">{fetching ? t('pulls-updating') : updated}</p>
    </footer>
  );
}

const root = document.getElementById('pulls') ?? document.body;

window.addEventListener(
  'message',
  ({ data }: MessageEvent<PullsPicture | { kind: 'closePeek' }>) => {
    if (data.kind !== 'picture') return;
    setClock(data.now);
    render(<Page picture={data} />, root);
  },
);
request({ kind: 'picture' });
