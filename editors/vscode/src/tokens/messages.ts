// What the page of tokens and the extension tell each other.

import type { TokenGrouping, TokenReport } from '../generated/protocol';

export const GROUPINGS = ['day', 'session', 'project', 'model'] as const satisfies TokenGrouping[];
export const PERIODS = ['1h', '1d', '7d', '30d', 'all'] as const;

export interface TokensChoice {
  by: TokenGrouping;
  period: (typeof PERIODS)[number];
}

export type TokensResult =
  | { kind: 'reading'; percent: number }
  | { kind: 'report'; report: TokenReport }
  | { kind: 'failed'; cause: string };

export interface TokensPicture {
  choice: TokensChoice;
  result: TokensResult;
  /** The ids of the sessions that can be gone to. */
  live: string[];
}

export type TokensRequest =
  | { kind: 'picture' }
  | { kind: 'count'; choice: TokensChoice }
  | { kind: 'cancel' }
  | { kind: 'goTo'; id: string };
