// The way to the extension, and the language that it has put into the page.

import type { CustomizeRequest } from '../badges/messages';
import type { ProjectsRequest } from '../projects/messages';
import type { PullsRequest } from '../pulls/messages';
import type { ReaderRequest } from '../reader/messages';
import type { Request } from '../sessions/messages';
import { setLanguage } from '../text';
import type { TokensRequest } from '../tokens/messages';
import type { UsageRequest } from '../usage/messages';

type Message =
  | Request
  | UsageRequest
  | ProjectsRequest
  | PullsRequest
  | CustomizeRequest
  | ReaderRequest
  | TokensRequest;

declare function acquireVsCodeApi(): { postMessage(message: Message): void };

const editor = acquireVsCodeApi();
const catalog = document.getElementById('catalog')?.textContent ?? '""';
setLanguage(document.documentElement.lang, JSON.parse(catalog) as string);

export function request(message: Message): void {
  editor.postMessage(message);
}
