// The way to the extension.

import type { CustomizeRequest } from '../badges/messages';
import type { ProjectsRequest } from '../projects/messages';
import type { PullsRequest } from '../pulls/messages';
import type { Request } from '../sessions/messages';
import type { UsageRequest } from '../usage/messages';

type Message = Request | UsageRequest | ProjectsRequest | PullsRequest | CustomizeRequest;

declare function acquireVsCodeApi(): { postMessage(message: Message): void };

const host = acquireVsCodeApi();

export function request(message: Message): void {
  host.postMessage(message);
}
