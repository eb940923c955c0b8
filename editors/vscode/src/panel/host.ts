// The way to the extension.

import type { Request } from '../sessions/messages';

declare function acquireVsCodeApi(): { postMessage(message: Request): void };

const host = acquireVsCodeApi();

export function request(message: Request): void {
  host.postMessage(message);
}
