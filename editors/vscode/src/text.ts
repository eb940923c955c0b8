// The message catalogs, which the binary reads too.

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import english from '../../../locales/en.ftl';
import type { MessageId } from './generated/messages';

type Values = Record<string, FluentVariable>;

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

class Catalog {
  readonly isRightToLeft: boolean;
  private readonly bundle: FluentBundle;

  constructor(
    readonly tag: string,
    readonly source: string,
  ) {
    this.isRightToLeft = source.includes('\nlanguage-direction = rtl');
    // The binary writes these digits in every language.
    this.bundle = new FluentBundle(`${tag}-u-nu-latn`, { useIsolating: false });
  }

  text(id: MessageId, values: Values): string | undefined {
    if (!this.bundle.hasMessage(id)) this.parse(id);
    const pattern = this.bundle.getMessage(id)?.value;
    if (!pattern) return undefined;
    return this.bundle.formatPattern(pattern, this.isRightToLeft ? isolated(values) : values, []);
  }

  /** Parsing the whole catalog would slow the extension's start, so each message waits for its use. */
  private parse(id: MessageId): void {
    const start = this.source.indexOf(`\n${id} =`) + 1;
    if (start === 0) return;
    const rest = this.source.slice(start);
    const length = rest.search(/\n\S/);
    this.bundle.addResource(new FluentResource(length < 0 ? rest : rest.slice(0, length)));
  }
}

/** Each text keeps its own direction. Fluent would also part a number from its sign. */
function isolated(values: Values): Values {
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.map(([name, it]) => [name, typeof it === 'string' ? `\u2068${it}\u2069` : it]),
  );
}

const ENGLISH = new Catalog('en', english);
let catalog = ENGLISH;

export function setLanguage(tag: string, source: string): void {
  catalog = tag === ENGLISH.tag ? ENGLISH : new Catalog(tag, source);
}

export function spoken(): Pick<Catalog, 'tag' | 'source' | 'isRightToLeft'> {
  return catalog;
}

export function t(id: MessageId, values: Values = {}): string {
  return inDirection(catalog.text(id, values) ?? ENGLISH.text(id, values) ?? id);
}

/** The editor lays its own parts out from left to right, whatever they hold. */
function inDirection(text: string): string {
  if (!catalog.isRightToLeft) return text;
  return text.replace(/.+/g, (line) => (RIGHT_TO_LEFT.test(line) ? `\u2067${line}\u2069` : line));
}

/** A text editor would draw the marks of direction as boxes. */
export function forDocument(text: string): string {
  return text.replace(/[\u2067-\u2069]/g, '');
}

/** Text from outside for a toast, which would turn `[text](target)` into a link, and take an open `[` for the start of ours. */
export function forToast(text: string): string {
  return inDirection(text.replaceAll('](', '] (').replace(/\[(?![^[\]]*\])/g, '［'));
}

/** The same for a quick pick or the status bar, which would turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}
