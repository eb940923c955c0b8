// The figures of docs/performance.md for Codex and Copilot CLI, as they show on a real tab.

import { expect, Gate, test } from '../rig';
import type { Editor } from '../rig/editor';
import { type Mark, visibleMark } from '../rig/mark';
import type { Reply } from '../rig/model';
import { CODEX_TOUCH, COPILOT_TOUCH, DONE } from '../rig/replies';
import { percentile, report } from './figures';

const APPROVALS = 10;
const WAIT_MS = 60_000;

interface Change {
  at: number;
  mark: Mark;
  /** The agent's question is on the screen. */
  asks: boolean;
}

/** Notes each change of the second tab's mark, and of the question, within 5 ms. */
async function record(editor: Editor, question: string): Promise<() => Promise<Change[]>> {
  const changes = await editor.page.evaluateHandle<Change[]>(`(() => {
    const changes = [];
    setInterval(() => {
      const mark = (${visibleMark.toString()})(document.querySelectorAll('.tabs-list .terminal-tabs-entry')[1]);
      const asks = document.querySelector('.terminal-wrapper.active .xterm-rows').textContent.includes('${question}');
      const last = changes.at(-1);
      if (last?.mark !== mark || last.asks !== asks) changes.push({ at: performance.now(), mark, asks });
    }, 5);
    return changes;
  })()`);
  return () => changes.evaluate((all) => all.splice(0));
}

const AGENTS: [string, (editor: Editor) => Promise<number>, Reply, string][] = [
  ['Codex', (editor) => editor.newCodex('$NATIVE/codex'), CODEX_TOUCH, 'esc to cancel'],
  [
    'Codex with no server',
    (editor) => editor.newCodex('$NATIVE/codex --no-daemon'),
    CODEX_TOUCH,
    'esc to cancel',
  ],
  ['Copilot CLI', (editor) => editor.newCopilot(), COPILOT_TOUCH, 'Do you want to'],
];

for (const [name, start, touch, question] of AGENTS) {
  test(`approvals in ${name}`, async ({ editor, server }) => {
    await editor.newTerminal();
    await start(editor);
    const take = await record(editor, question);
    const delays: Record<'shown' | 'cleared', number[]> = { shown: [], cleared: [] };
    for (let approval = 0; approval < APPROVALS; approval++) {
      const summing = new Gate();
      await editor.prompt(`Make file ${approval}`, touch, { ...DONE, gate: summing });
      await editor.shows('none', 'needs_you');
      await editor.answer('Enter', new RegExp(question));
      await editor.page.waitForTimeout(1500);
      const changes = await take();
      const first = (test: (change: Change) => boolean) => changes.find(test)?.at ?? NaN;
      const after = (test: (change: Change) => boolean) =>
        changes[changes.findLastIndex(test) + 1]?.at ?? NaN;
      delays.shown.push(first((it) => it.mark === 'needs_you') - first((it) => it.asks));
      delays.cleared.push(after((it) => it.mark === 'needs_you') - after((it) => it.asks));
      summing.open();
      await editor.shows('none', 'unseen');
    }
    for (const [what, times] of Object.entries(delays)) {
      expect(times).not.toContain(NaN);
      const [median, longest] = [50, 100].map((it) => Math.round(percentile(times, it)));
      const result = `median ${median ?? NaN} ms, longest ${longest ?? NaN} ms`;
      report(
        `${name}, ${server?.name ?? ''}: an approval is ${what}`,
        result,
        '1 s',
        percentile(times, 100) < 1000,
      );
    }

    await editor.prompt('Make one more', touch);
    await editor.shows('none', 'needs_you');
    await take();
    await editor.page.waitForTimeout(WAIT_MS);
    await editor.shows('none', 'needs_you');
    const changes = await take();
    const gaps = changes.flatMap(({ at, mark }, index) =>
      mark === 'needs_you' ? [] : [(changes[index + 1]?.at ?? at) - at],
    );
    const share = (gaps.reduce((sum, gap) => sum + gap, 0) / WAIT_MS) * 100;
    const longest = Math.max(0, ...gaps);
    const result = `${gaps.length} gaps, longest ${longest.toFixed(0)} ms, ${share.toFixed(1)}% of the time`;
    report(
      `${name}, ${server?.name ?? ''}: the mark during a minute's wait`,
      result,
      'no gap of 1 s',
      longest < 1000,
    );
  });
}
