// Finds the titles that a program sets in its output. The editor's API tells them in no other way.

const START = '\x1b]';
/** A sequence that is not closed within this many characters is no title. */
const LONGEST = 1024;
// eslint-disable-next-line no-control-regex -- They are what it looks for.
const TITLE = /\x1b\][02];([^\x07\x1b]{0,1000})(?:\x07|\x1b\\)/g;

export class TitleReader {
  title: string | null = null;
  private rest = '';

  /** Takes the next piece of output, and returns whether the title has changed. */
  take(output: string): boolean {
    const text = this.rest + output;
    const before = this.title;
    let end = 0;
    for (const match of text.matchAll(TITLE)) {
      // A spinner's frames are all alike to the engine, and come ten times a second.
      this.title = (match[1] ?? '').replace(/^[\u2800-\u28ff]/, '⠋');
      end = match.index + match[0].length;
    }
    const open = text.lastIndexOf(START);
    const isOpen = open >= end && text.length - open < LONGEST;
    this.rest = text.slice(isOpen ? open : -1);
    return this.title !== before;
  }
}
