import { expect } from '../rig';

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export function report(measure: string, result: string, target: string, reached: boolean): void {
  console.log(`| ${measure} | ${result} | ${target} | ${reached ? 'reached' : 'MISSED'} |`);
  expect.soft(reached, measure).toBe(true);
}

/**
 * Runs in the page. Each round empties it, and then times a whole picture: from its sending until the
 * frame after it has been painted.
 */
export async function timeDraws([picture, rounds]: [object, number]): Promise<number[]> {
  const send = (data: object) =>
    new Promise<void>((resolve) => {
      const onMessage = () =>
        requestAnimationFrame(() => {
          const afterFrame = new MessageChannel();
          afterFrame.port1.onmessage = () => {
            resolve();
          };
          afterFrame.port2.postMessage(null);
        });
      window.addEventListener('message', onMessage, { once: true });
      window.postMessage(data);
    });
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await send({ ...picture, listing: null });
    const start = performance.now();
    await send(picture);
    times.push(document.querySelector('.row') ? performance.now() - start : NaN);
  }
  return times;
}
