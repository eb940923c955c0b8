// Works out which terminals are in the editor area. The API lists their tabs there, but links a tab
// to its terminal only by a label, which several may share, and by both being active.

interface Candidate {
  pid: number;
  name: string;
}

export interface Evidence {
  terminals: Candidate[];
  /** Those of the terminal tabs in the editor area. */
  labels: string[];
  /** The active terminal, if one is. */
  active: number | undefined;
}

export class EditorArea {
  private known: Set<number>;
  private tabCount: number | undefined;

  /** `known` are the pids that were there before a reload. */
  constructor(known: number[]) {
    this.known = new Set(known);
  }

  get pids(): number[] {
    return [...this.known];
  }

  /**
   * Takes in a state that has settled. A terminal is active just after it has moved, either way.
   * Changes of more than one tab at a time are no moves.
   */
  settle({ terminals, labels, active }: Evidence): void {
    const change = labels.length - (this.tabCount ?? labels.length);
    this.tabCount = labels.length;
    const open = new Set(terminals.map(({ pid }) => pid));
    const present = this.pids.filter((pid) => open.has(pid));
    const mover = terminals.find(({ pid }) => pid === active);
    if (mover && change === 1 && present.length < labels.length && labels.includes(mover.name)) {
      this.known.add(mover.pid);
    } else if (mover && change === -1 && present.length > labels.length) {
      this.known.delete(mover.pid);
    }
    if (change < 0) {
      this.known = new Set(labels.length > 0 ? this.pids.filter((pid) => open.has(pid)) : []);
    }
  }

  /** The terminals that are there or may be, since a wrong guess would show literal text. */
  suspects({ terminals, labels }: Evidence): Set<number> {
    const known = terminals.filter(({ pid }) => this.known.has(pid));
    if (known.length === labels.length) return new Set(known.map(({ pid }) => pid));
    const unexplained = [...labels];
    for (const { name } of known) {
      if (unexplained.includes(name)) unexplained.splice(unexplained.indexOf(name), 1);
    }
    // A label that no terminal has belongs to one whose name is changing.
    const isNameless = unexplained.some((label) => !terminals.some(({ name }) => name === label));
    const isSuspect = ({ pid, name }: Candidate): boolean =>
      this.known.has(pid) ? labels.length > 0 : isNameless || unexplained.includes(name);
    return new Set(terminals.filter(isSuspect).map(({ pid }) => pid));
  }
}
