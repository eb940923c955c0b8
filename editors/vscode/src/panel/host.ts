// The way to the extension.

import type { Request } from '../sessions/messages';
import type { UsageRequest } from '../usage/messages';

declare function acquireVsCodeApi(): { postMessage(message: Request | UsageRequest): void };

const host = acquireVsCodeApi();

export function request(message: Request | UsageRequest): void {
  host.postMessage(message);
}
