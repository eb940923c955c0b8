// The keys that answer, which are the same in the list and in the reader. Each has a modifier, so that no
// text that is typed into the wrong place answers anything.

import type { AnswerKey } from '../reader/messages';
import { t } from '../text';

const IS_MAC = navigator.userAgent.includes('Macintosh');

export function answerKeyOf(event: KeyboardEvent): AnswerKey | undefined {
  const hasModifier = IS_MAC ? event.metaKey : event.ctrlKey;
  if (!hasModifier || event.altKey || event.shiftKey || event.repeat) return undefined;
  const at = Date.now();
  if (event.key === 'Enter') return { key: 'accept', at };
  // A layout with another script has no letter D.
  const isD = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'd' : event.code === 'KeyD';
  if (isD) return { key: 'deny', at };
  const digit = /^Digit([1-9])$/.exec(event.code)?.[1];
  return digit ? { key: Number(digit), at } : undefined;
}

export function keyName(key: string): string {
  return IS_MAC ? `⌘${key}` : t('reader-key', { modifier: 'Ctrl', key });
}
