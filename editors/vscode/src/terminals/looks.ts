// Tells the user's selecting a tab from the editor's activating one. Both fire the same event.

/** The editor activates terminals as it restores them. None this new was chosen by the user. */
const YOUNG_MS = 2000;
/** Long enough to learn whether the terminal before it has closed, or is on its way elsewhere. */
const DWELL_MS = 150;

interface Named {
  readonly name: string;
}

/** The part of `vscode.window` that matters here. */
export interface Terminals<T> {
  readonly terminals: readonly T[];
  readonly activeTerminal: T | undefined;
}

/** The editor area. */
interface Editors {
  tabCount: number;
  terminalIsActive: boolean;
}

export class LookDetector<T extends Named> {
  private readonly openedAt = new WeakMap<T, number>();
  private readonly shownAt = new WeakMap<T, number>();
  private lastShownAt = -Infinity;
  private active: T | undefined;
  private editors: Editors | undefined;
  private dwell?: NodeJS.Timeout;
  private tabDwell?: NodeJS.Timeout;

  constructor(
    private readonly window: Terminals<T>,
    private readonly looked: (terminal: T) => void,
  ) {
    this.active = window.activeTerminal;
    for (const terminal of window.terminals) this.opened(terminal);
  }

  opened(terminal: T): void {
    this.openedAt.set(terminal, performance.now());
  }

  /** Bellboard is about to activate it. The engine knows which session is meant, if any is. */
  willShow(terminal: T): void {
    if (terminal !== this.active) this.shownAt.set(terminal, performance.now());
    this.lastShownAt = performance.now();
  }

  activated(terminal: T | undefined): void {
    const before = this.active;
    this.active = terminal;
    clearTimeout(this.dwell);
    if (terminal && this.wasShown(terminal)) return;
    // With none active before, there was no other tab to come from.
    if (!terminal || !before || this.isRestoring(terminal)) return;
    this.dwell = setTimeout(() => {
      if (this.window.terminals.includes(before)) this.looked(terminal);
    }, DWELL_MS);
  }

  /** A terminal in the editor area stays the active one behind a file, so only its tab tells. */
  editorsChanged(editors: Editors): void {
    const before = this.editors;
    this.editors = editors;
    const isOurDoing = performance.now() - this.lastShownAt < YOUNG_MS;
    if (isOurDoing || editors.tabCount !== before?.tabCount) clearTimeout(this.tabDwell);
    else if (editors.terminalIsActive && !before.terminalIsActive) {
      this.tabDwell = setTimeout(() => {
        const terminal = this.window.activeTerminal;
        if (!terminal || this.isRestoring(terminal) || !this.editors?.terminalIsActive) return;
        this.looked(terminal);
      }, DWELL_MS);
    }
  }

  private wasShown(terminal: T): boolean {
    const age = performance.now() - (this.shownAt.get(terminal) ?? -Infinity);
    this.shownAt.delete(terminal);
    return age < YOUNG_MS;
  }

  /** A restored terminal has no name until it is attached to its process again. */
  private isRestoring(terminal: T): boolean {
    const age = performance.now() - (this.openedAt.get(terminal) ?? Infinity);
    return age < YOUNG_MS || terminal.name === '';
  }

  dispose(): void {
    clearTimeout(this.tabDwell);
    clearTimeout(this.dwell);
  }
}
