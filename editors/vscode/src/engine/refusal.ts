// Tells a binary that the system will not run from an engine that is away for a while. Each try at the
// first would bring another of the system's own notices.

/** How a run of `bellboard connect` has ended. */
export type Ending =
  | { kind: 'unstarted'; error: NodeJS.ErrnoException }
  | { kind: 'exited'; code: number | null; signal: string | null; lastWords: string }
  | { kind: 'dropped' };

export type Refusal = { kind: 'error'; cause: string } | { kind: 'killed' };

/** Shortages, and a file that is still being written. */
const PASSING = ['EAGAIN', 'EBUSY', 'EMFILE', 'ENFILE', 'ENOMEM', 'ETXTBSY'];
/** From `connect` if it may not run the engine, and from a shell that was handed a foreign binary. */
const CANNOT_RUN = [126, 127];
/** macOS kills a program whose signature is wrong, but so does a lack of memory. */
const MOST_KILLS = 3;

export class RefusalDetector {
  private kills = 0;
  private hasRun = false;

  judge(ending: Ending, binary: string, wasGreeted: boolean): Refusal | undefined {
    const isKilled = ending.kind === 'exited' && ending.signal === 'SIGKILL' && !wasGreeted;
    this.kills = isKilled ? this.kills + 1 : 0;
    if (this.kills >= MOST_KILLS) return { kind: 'killed' };
    this.hasRun ||= wasGreeted;
    // One that has run here and is missing now may be being installed again.
    if (ending.kind === 'unstarted' && ending.error.code === 'ENOENT' && this.hasRun)
      return undefined;
    if (ending.kind === 'unstarted' && !PASSING.includes(ending.error.code ?? '')) {
      return { kind: 'error', cause: `${binary}: ${ending.error.code ?? ending.error.message}` };
    }
    if (ending.kind === 'exited' && CANNOT_RUN.includes(ending.code ?? 0)) {
      return { kind: 'error', cause: ending.lastWords || binary };
    }
    return undefined;
  }
}
