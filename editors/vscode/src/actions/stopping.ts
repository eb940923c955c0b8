// Waits for an interrupt or a close to show in the agent's files.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from '../engine/engine';
import type { ActionRequest, Session } from '../generated/protocol';
import { t } from '../text';

const PAUSE_MS = 250;
const TRIES = 20;

/** Null once the session has stopped. After five seconds, the sentence that says what still runs. */
export async function awaitStop(
  engine: Engine,
  params: ActionRequest,
  { host }: Session,
): Promise<string | null> {
  for (let tries = 1; ; tries++) {
    await sleep(PAUSE_MS);
    const running = await engine.call('stillRunning', params);
    // The rows of a host that drops go with it.
    const lost = engine.hosts.find((it) => it.name === host && it.state !== 'connected');
    if (lost) return t('stop-unchecked');
    if (running === null || tries === TRIES) return running;
  }
}
