import { expect } from '../rig';

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export function report(measure: string, result: string, target: string, reached: boolean): void {
  console.log(`| ${measure} | ${result} | ${target} | ${reached ? 'reached' : 'MISSED'} |`);
  expect.soft(reached, measure).toBe(true);
}
