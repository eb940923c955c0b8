// Bellboard's figures beside those that Claude Code itself gives its status line.

import { expect, test } from '../rig';
import { programs } from '../rig/programs';

test.use({ changesSettings: true });

test('with no status line of ours, the context is what Claude Code says', async ({
  editor,
  machine,
}) => {
  const statusLine = { type: 'command', command: 'cat > ~/payload.json' };
  machine.write('app/.claude/settings.json', JSON.stringify({ statusLine }));
  const own = () => {
    const payload = JSON.parse(machine.read('payload.json') || '{}') as {
      context_window?: { used_percentage: number | null; context_window_size: number };
    };
    return {
      percent: payload.context_window?.used_percentage,
      window: payload.context_window?.context_window_size,
    };
  };
  for (const [at, [variables, tokens]] of (
    [
      ['CLAUDE_CODE_DISABLE_1M_CONTEXT=1', 150_000],
      ['DISABLE_AUTO_COMPACT=1', 150_000],
      ['CLAUDE_AUTOCOMPACT_PCT_OVERRIDE=60', 160_000],
      ['DISABLE_COMPACT=1 CLAUDE_CODE_MAX_CONTEXT_TOKENS=500000', 150_000],
      ['', 312_000],
    ] as const
  ).entries()) {
    await editor.newClaude(`${variables} claude`.trim());
    await editor.prompt(`Case ${at}`, { say: 'Counted.', tokens });
    await expect(editor.screen).toContainText('Counted.');
    await expect(async () => {
      expect(own().percent).toBeGreaterThan(0);
      expect((await machine.session(`Case ${at}`))?.context, variables).toMatchObject(own());
    }).toPass();
  }

  await machine.run(programs.bellboard, 'setup', 'statusline', '--yes');
  await expect(
    machine.run(programs.bellboard, 'setup', 'statusline', '--check'),
  ).rejects.toMatchObject({
    stdout: expect.stringContaining('app/.claude/settings.json keeps'),
  });
});

test('a rewind takes the tokens back, and a paste has no tags', async ({
  editor,
  machine,
  model,
}) => {
  await machine.run(programs.bellboard, 'setup', 'statusline', '--yes');
  const row = async () => (await machine.sessions())[0];
  await editor.newClaude();
  model.script('TypeError', [{ say: 'The total is not set.', tokens: 30_000 }]);
  await editor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.page.evaluate(() =>
    navigator.clipboard.writeText('TypeError\n at a\n at b\n at c\n at d\n at e'),
  );
  await editor.press('Control+Shift+v');
  await editor.submit(/Pasted text|at e/);
  await expect.poll(async () => (await row())?.last_prompt).toMatch(/^TypeError\s+at a[^<]*$/);
  await expect(editor.screen).toContainText('The total is not set.');
  await editor.prompt('Read every log', { say: 'Read them all.', tokens: 300_000 });
  await expect
    .poll(async () => (await row())?.context)
    .toMatchObject({ percent: 75, estimated: false });
  await editor.enter('/rewind');
  await expect(editor.screen).toContainText('Rewind');
  for (const key of ['ArrowUp', 'Enter', 'Enter']) {
    await editor.page.waitForTimeout(1000);
    await editor.press(key);
  }
  await expect
    .poll(async () => (await row())?.context)
    .toMatchObject({ tokens: 30_000, percent: 8 });
});
