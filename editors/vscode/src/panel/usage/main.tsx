// The page of the Usage view and of a quota warning.

import './usage.css';
import { render } from 'preact';
import type { UsagePicture } from '../../usage/messages';
import { request } from '../to-extension';
import { Usage } from './usage';

const root = document.getElementById('usage') ?? document.body;

window.addEventListener('message', ({ data }: MessageEvent<UsagePicture>) => {
  render(<Usage picture={data} />, root);
});
request({ kind: 'picture' });
