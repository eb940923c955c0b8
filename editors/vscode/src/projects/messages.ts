// What the Projects view's page and the extension tell each other.

import type { ProjectGroup, ProjectListing } from '../generated/protocol';
import type { Presence } from '../states';

export interface ProjectsPicture {
  kind: 'picture';
  presence: Presence;
  /** Null until the engine has sent one. */
  listing: ProjectListing | null;
  /** The engine's clock. */
  now: number;
  /** The path of this window's project. */
  own: string | null;
  folded: ProjectGroup[];
  showsPeek: boolean;
  /** The id of the last move that the listing has the outcome of. */
  answeredMove: number;
}

export type ProjectsRequest =
  | { kind: 'picture' }
  | { kind: 'peek'; isOpen: boolean }
  | { kind: 'go'; path: string }
  | { kind: 'openInNewWindow'; path: string }
  | { kind: 'fold'; group: ProjectGroup; isFolded: boolean }
  | { kind: 'move'; id: number; path: string; onto: string }
  | { kind: 'openFolder' }
  | { kind: 'importHistory' };
