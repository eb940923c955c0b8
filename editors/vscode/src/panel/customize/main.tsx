// The page of Customize. It draws the choices that the extension sends, and tells it what the user
// tries and picks.

import '@vscode/codicons/dist/codicon.css';
import '../hue.css';
import './customize.css';
import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CustomizePicture } from '../../badges/messages';
import { iconName, listed } from '../../badges/words';
import type { BadgeColor } from '../../generated/protocol';
import { t } from '../../text';
import { request } from '../to-extension';
import { hue, Icon } from '../icon';
import { Colors } from './colors';
import { Icons } from './icons';

function Page({ path, choices }: CustomizePicture): JSX.Element {
  const [triedColor, tryColor] = useState<BadgeColor>();
  const [triedIcon, tryIcon] = useState<string>();
  useEffect(() => {
    request({ kind: 'try', trial: { color: triedColor?.id, icon: triedIcon } });
  }, [triedColor?.id, triedIcon]);
  const color = triedColor ?? choices.badge.color;
  const icon = triedIcon ?? choices.badge.icon;
  return (
    <main class="hued" style={hue(color)}>
      <header aria-label={t('badge-preview')}>
        <Icon name={icon} kind="large" />
        <div>
          <h1>
            <bdi>{choices.name}</bdi>
          </h1>
          <p role="status">
            {t('badge-described', { color: color.name, icon: iconName(choices, icon) })}
          </p>
          <p class="faint">
            <bdi>{path}</bdi>
          </p>
        </div>
      </header>
      <h2>{t('badge-color')}</h2>
      <Colors choices={choices} onTry={tryColor} />
      <h2>{t('badge-icon')}</h2>
      <p class="faint">
        {choices.family.length > 0 && `${t('badge-family', { names: listed(choices.family) })} `}
        {t('badge-legend')}
      </p>
      <Icons choices={choices} onTry={tryIcon} />
    </main>
  );
}

const root = document.getElementById('customize') ?? document.body;

window.addEventListener('message', ({ data }: MessageEvent<CustomizePicture>) => {
  render(<Page key={data.path} {...data} />, root);
});
request({ kind: 'picture' });
