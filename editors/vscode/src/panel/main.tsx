// The page of the Sessions view. It draws each picture that the extension sends, and asks the
// extension for all else.

import '@vscode/codicons/dist/codicon.css';
import './hue.css';
import './panel.css';
import './rows.css';
import { render } from 'preact';
import { DeltaReader } from '../sessions/delta';
import type { Order } from '../sessions/messages';
import { setClock } from './clock';
import { request } from './to-extension';
import { Panel } from './panel';

const root = document.getElementById('panel') ?? document.body;
const reader = new DeltaReader();

window.addEventListener('message', ({ data }: MessageEvent<Order>) => {
  if (data.kind !== 'picture') return;
  setClock(data.now);
  render(<Panel picture={{ ...data, sessions: reader.read(data.delta) }} />, root);
});
request({ kind: 'picture' });
request({ kind: 'motion', isReduced: matchMedia('(prefers-reduced-motion)').matches });
