// The lines that a session has changed. In a repository they are those of Review All Work, which has
// what its commands wrote too. Elsewhere only its own edits are known.

import { useEffect, useState } from 'preact/hooks';
import { keyOf, type ListedSession } from '../engine/rows';
import type { ChangedLines } from '../generated/protocol';
import type { Order } from '../sessions/messages';
import { request } from './to-extension';

export function useLines(session: ListedSession): ChangedLines | null {
  const { rowId: row, git, lines_added: added, lines_removed: removed } = session;
  const isInRepository = Boolean(git?.status);
  const [counted, setCounted] = useState<{ row: string; lines: ChangedLines | null }>();
  useEffect(() => {
    if (!isInRepository) return undefined;
    const take = ({ data }: MessageEvent<Order>): void => {
      if (data.kind === 'lines' && data.row === row) setCounted(data);
    };
    window.addEventListener('message', take);
    request({ kind: 'countLines', row, session: keyOf(session) });
    return () => {
      window.removeEventListener('message', take);
    };
  }, [row, isInRepository]);
  if (isInRepository) return counted?.row === row ? counted.lines : null;
  return added === null || removed === null ? null : { added, removed };
}
