// What a session has cost. It is read from its transcripts when the peek opens.

import { useEffect, useState } from 'preact/hooks';
import { keyOf, type ListedSession } from '../engine/rows';
import type { SessionCost } from '../generated/protocol';
import type { Order } from '../sessions/messages';
import { request } from './to-extension';

export function useCost(session: ListedSession): SessionCost | null {
  const { rowId: row } = session;
  const [counted, setCounted] = useState<{ row: string; cost: SessionCost | null }>();
  useEffect(() => {
    const take = ({ data }: MessageEvent<Order>): void => {
      if (data.kind === 'cost' && data.row === row) setCounted(data);
    };
    window.addEventListener('message', take);
    request({ kind: 'countCost', row, session: keyOf(session) });
    return () => {
      window.removeEventListener('message', take);
    };
  }, [row]);
  return counted?.row === row ? counted.cost : null;
}
