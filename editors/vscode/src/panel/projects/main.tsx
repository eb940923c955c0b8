// The page of the Projects view. It draws each picture that the extension sends, and asks the
// extension for all else.

import '@vscode/codicons/dist/codicon.css';
import '../panel.css';
import '../hue.css';
import '../lines.css';
import './projects.css';
import { type JSX, render } from 'preact';
import type { ProjectsPicture } from '../../projects/messages';
import { t } from '../../text';
import { setClock } from '../clock';
import { request } from '../to-extension';
import { Tree } from './tree';

function Page({ picture }: { picture: ProjectsPicture }): JSX.Element {
  const { presence, listing } = picture;
  if (presence !== 'ready' || !listing) {
    return (
      <div class="welcome" role="status">
        {t(`view-${presence === 'ready' ? 'connecting' : presence}`)}
      </div>
    );
  }
  if (listing.projects.length > 0) return <Tree picture={picture} listing={listing} />;
  const button = (kind: 'openFolder' | 'importHistory') => () => {
    request({ kind });
  };
  return (
    <div class="welcome" role="status">
      <p>{t('projects-empty')}</p>
      <p>{t('projects-empty-hint')}</p>
      <button class="primary" onClick={button('openFolder')}>
        {t('projects-open-folder')}
      </button>
      <button class="secondary" onClick={button('importHistory')}>
        {t('command-importHistory')}
      </button>
    </div>
  );
}

const root = document.getElementById('projects') ?? document.body;

window.addEventListener(
  'message',
  ({ data }: MessageEvent<ProjectsPicture | { kind: 'closePeek' }>) => {
    if (data.kind !== 'picture') return;
    setClock(data.now);
    render(<Page picture={data} />, root);
  },
);
request({ kind: 'picture' });
