// The message catalog, which the binary reads too.

import { FluentBundle, FluentResource, type FluentVariable, type Message } from '@fluent/bundle';
import english from '../../../locales/en.ftl';
import type { MessageId } from './generated/messages';

const bundle = new FluentBundle('en', { useIsolating: false });

/** Parsing the whole catalog would slow the extension's start, so each message waits for its use. */
function parse(id: MessageId): Message | undefined {
  const start = english.indexOf(`\n${id} =`) + 1;
  const length = english.slice(start).search(/\n\S/);
  bundle.addResource(
    new FluentResource(english.slice(start, length < 0 ? undefined : start + length)),
  );
  return bundle.getMessage(id);
}

export function t(id: MessageId, values: Record<string, FluentVariable> = {}): string {
  const pattern = (bundle.getMessage(id) ?? parse(id))?.value;
  return pattern ? bundle.formatPattern(pattern, values, []) : id;
}

/** Text from outside for a toast, which would turn `[text](target)` into a link. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

/** The same for a quick pick or the status bar, which would turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}
