// A row's figures, as they are drawn.

import type { TokenReport, TokenTotals } from '../../generated/protocol';
import { t } from '../../text';

export function costText({ cost_usd: cost, unpriced_tokens: unpriced }: TokenTotals): string {
  if (cost === null) return t('unknown');
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const amount = cost.toLocaleString(document.documentElement.lang, digits);
  return t(unpriced > 0 ? 'cost-partial' : 'cost-estimate', { amount });
}

/** The length of each row's bar, from 0 to 100. Bars stand for cost, or for tokens if nothing has a price. */
export function barLengths({ rows, total }: TokenReport): number[] {
  const tokens = (it: TokenTotals): number =>
    it.input_tokens + it.output_tokens + it.cache_read_tokens + it.cache_write_tokens;
  const sizes = rows.map((row) => (total.cost_usd === null ? tokens(row) : (row.cost_usd ?? 0)));
  const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
  return sizes.map((size) => (largest > 0 ? (size / largest) * 100 : 0));
}
