// The page of the Sessions view. It draws each picture that the extension sends, and asks the
// extension for all else.

import '@vscode/codicons/dist/codicon.css';
import './panel.css';
import { render } from 'preact';
import type { Order } from '../sessions/messages';
import { setClock } from './clock';
import { request } from './host';
import { Panel } from './panel';

const root = document.getElementById('panel') ?? document.body;

window.addEventListener('message', ({ data: picture }: MessageEvent<Order>) => {
  if (picture.kind !== 'picture') return;
  setClock(picture.now);
  render(<Panel picture={picture} />, root);
});
request({ kind: 'picture' });
