// What the page of Customize and the extension tell each other.

import type { BadgeChoices } from '../generated/protocol';

/** What the user points at, and has not picked. */
export interface Trial {
  color?: string;
  icon?: string;
}

export interface CustomizePicture {
  path: string;
  choices: BadgeChoices;
}

/** Picking null goes back to Auto. */
export type CustomizeRequest =
  | { kind: 'picture' }
  | { kind: 'try'; trial: Trial }
  | { kind: 'pickColor'; color: string | null }
  | { kind: 'pickIcon'; icon: string | null };
