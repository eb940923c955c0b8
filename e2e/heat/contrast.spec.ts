// Text and icons on every tinted surface, focused and not, in the editor's built-in themes.
//
// A tint replaces the theme's colours on the bars, and every band makes a pane equally dark or light.
// So each theme is tried with a few tints, and each tint with the default themes.

import fs from 'node:fs';
import path from 'node:path';
import manifest from '../../editors/vscode/package.json' with { type: 'json' };
import { expect, StandIn, test } from '../rig';
import type { Editor } from '../rig/editor';
import type { Machine } from '../rig/machine';
import type { CodeServer } from '../rig/programs';
import { readContrasts, type Reading } from './contrast';
import { FILE, REMOTE, simulate } from './tinting';

const BARS = {
  title_bar: '.part.titlebar',
  activity_bar: '.part.activitybar',
  status_bar: '.part.statusbar',
};
const PANES = {
  tabs: '.tabs-and-actions-container',
  side_bar: '.part.sidebar',
  panel: '.part.panel',
};
const SURFACES = { ...BARS, ...PANES };
const BANDS = ['warm', 'toasty', 'hot', 'blazing', 'critical', 'meltdown'];
const PROJECT_COLORS = manifest.contributes.colors.flatMap(
  ({ id }) => /^bellboard\.project\.(.*)/.exec(id)?.[1] ?? [],
);
/** A badge has the theme's colours, on a background of its own. */
const THEMES_OWN = /^activity_bar: \d/;
/** What a tint must leave of a contrast that the theme itself has too low. */
const KEPT_SHARE = 0.85;

interface Theme {
  id: string;
  /** The end of a class that the workbench has while it shows the theme. */
  className: string;
}

interface Manifest {
  contributes?: { themes?: { id: string; path: string }[] };
}

function builtInThemes(server: CodeServer | undefined): Theme[] {
  const folder = path.join(server?.entry ?? '', '../../../lib/vscode/extensions');
  const names = fs.readdirSync(folder).filter((it) => it.startsWith('theme-'));
  return names.flatMap((name) => {
    const text = fs.readFileSync(path.join(folder, name, 'package.json'), 'utf8');
    return ((JSON.parse(text) as Manifest).contributes?.themes ?? []).map((theme) => ({
      id: theme.id,
      className: path.basename(theme.path).replace(/[^\w-]/g, '-'),
    }));
  });
}

/** The settings that put the simulated 45% in this band. */
function heat(band: string, strength: string, surfaces = Object.keys(SURFACES)): object {
  return {
    'bellboard.tint': 'workspace',
    'bellboard.heatBands': { [band]: 45 },
    'bellboard.tintStrength': strength,
    'bellboard.tintSurfaces': surfaces,
  };
}

class Inspector {
  private untinted = new Map<string, number>();
  private readonly lowest = new Map<string, number>();
  private theme?: Theme;

  constructor(
    private readonly editor: Editor,
    private readonly machine: Machine,
  ) {}

  /** Gives every surface something to show: two tabs, a terminal, the flames and a wait. */
  async fillWindow(): Promise<void> {
    const { editor, machine } = this;
    for (const name of ['one.txt', 'two.txt']) {
      machine.write(`app/${name}`, name);
      await editor.page.locator('.explorer-folders-view').getByText(name).dblclick();
      // The row's hover would cover the next one.
      await editor.page.mouse.move(640, 400);
    }
    await editor.newTerminal();
    await simulate(editor, 'Toasty');
    new StandIn(machine, { name: 'Login' }).ask('make');
    await expect(editor.pin).toBeVisible();
    await editor.page.mouse.move(640, 400);
  }

  async showUntinted(theme: Theme): Promise<void> {
    this.theme = theme;
    this.configure({});
    await expect(this.workbench()).toHaveClass(new RegExp(`-${theme.className}( |$)`));
    await this.poll(() => this.machine.read(FILE)).toBeUndefined();
    await expect(this.editor.page.locator('.part.statusbar')).not.toHaveCSS(
      'color',
      /, 0\.99\d*\)/,
    );
    this.untinted = new Map((await this.read()).map(({ name, ratio }) => [name, ratio]));
  }

  configure(settings: object): void {
    const all = { 'workbench.colorTheme': this.theme?.id, ...settings };
    this.machine.write(REMOTE, JSON.stringify(all));
  }

  /** `change` must give the window another tint. */
  async check(label: string, change: () => unknown): Promise<void> {
    const before = this.machine.read(FILE);
    await change();
    await this.poll(() => this.machine.read(FILE) ?? before).not.toBe(before);
    await this.poll(() => this.undrawnColors()).toEqual([]);
    let readings: Reading[] = [];
    // The tag and the flames take their colours a moment after the bar.
    await this.poll(async () => {
      readings = await this.read();
      const faults = readings.filter((it) => it.ratio < this.least(it));
      return faults.map((it) => `${this.theme?.id}, ${label}, ${it.name} ${it.ratio.toFixed(2)}`);
    }).toEqual([]);
    expect(new Set(readings.map((it) => it.part))).toEqual(new Set(Object.keys(SURFACES)));
    for (const { part, name, isIcon, isDimmed, ratio } of readings) {
      if (!(part in BARS) || THEMES_OWN.test(name) || !this.isTinted(part)) continue;
      const kind = `${part}, ${isDimmed ? 'dimmed ' : ''}${isIcon ? 'icon' : 'text'}`;
      this.lowest.set(kind, Math.min(ratio, this.lowest.get(kind) ?? ratio));
    }
  }

  async screenshots(name: string): Promise<void> {
    for (const isFocused of [false, true]) {
      await this.setFocus(isFocused);
      await this.editor.screenshot(`${name}-${isFocused ? 'focused' : 'unfocused'}`);
    }
  }

  saveLowest(): void {
    const lines = Array.from(this.lowest, ([kind, ratio]) => `${kind}: ${ratio.toFixed(2)}\n`);
    fs.writeFileSync(test.info().outputPath('lowest-contrasts.txt'), lines.sort().join(''));
  }

  private least({ name, part, isIcon, isDimmed }: Reading): number {
    const least = isIcon || isDimmed ? 3 : 4.5;
    if (part in BARS && this.isTinted(part) && !THEMES_OWN.test(name)) return least;
    return Math.min(least, KEPT_SHARE * (this.untinted.get(name) ?? Infinity));
  }

  private isTinted(part: string): boolean {
    const key = part.replace('_bar', 'Bar.');
    return this.machine.read(FILE)?.includes(`"${key}`) ?? false;
  }

  private async read(): Promise<Reading[]> {
    const all: Reading[] = [];
    for (const isFocused of [false, true]) {
      await this.setFocus(isFocused);
      const readings = await this.editor.page.evaluate(readContrasts, SURFACES);
      const state = isFocused ? 'focused' : 'unfocused';
      for (const [at, reading] of readings.entries()) {
        const number = readings.slice(0, at + 1).filter((it) => it.name === reading.name).length;
        all.push({ ...reading, name: `${reading.name} (${number}, ${state})` });
      }
    }
    return all;
  }

  private async setFocus(isFocused: boolean): Promise<void> {
    await this.editor.setFocus(isFocused);
    const inactive = this.editor.page.locator('.part.titlebar.inactive');
    await expect(inactive).toHaveCount(isFocused ? 0 : 1);
  }

  /** Those of the settings file that the editor knows, and does not draw with yet. */
  private undrawnColors(): Promise<string[]> {
    const written = (this.machine.read(FILE) ?? '').matchAll(/"([\w.]+)": "#(\w{6})/g);
    return this.workbench().evaluate(
      (workbench, colors) =>
        colors.flatMap(([key = '', digits = '']) => {
          const variable = `--vscode-${key.replace('.', '-')}`;
          const drawn = getComputedStyle(workbench).getPropertyValue(variable);
          const rgb = digits.match(/../g)?.map((it) => parseInt(it, 16));
          const isDrawn = drawn.includes(digits) || drawn.includes(`(${rgb?.join(', ')},`);
          return drawn && !isDrawn ? [key] : [];
        }),
      Array.from(written, (match) => match.slice(1)),
    );
  }

  private workbench() {
    return this.editor.page.locator('.monaco-workbench').first();
  }

  private poll<Value>(probe: () => Value | Promise<Value>) {
    return expect.poll(probe, { intervals: [50] });
  }
}

test.use({
  // Any port that opens on this machine would add a badge that the untinted window did not have.
  settings: { 'workbench.reduceMotion': 'on', 'remote.autoForwardPorts': false },
  changesSettings: true,
});

test('a tint is legible in every built-in theme', async ({ editor, machine, server }) => {
  const inspector = new Inspector(editor, machine);
  const themes = builtInThemes(server);
  expect(themes.length).toBeGreaterThanOrEqual(19);
  await inspector.fillWindow();
  for (const theme of themes) {
    await inspector.showUntinted(theme);
    // The first has black text on the bars, and the second white.
    for (const band of ['hot', 'critical']) {
      await inspector.check(band, () => {
        inspector.configure(heat(band, 'flat'));
      });
    }
    if (theme.id.includes('High Contrast')) await inspector.screenshots(theme.id);
  }
  inspector.saveLowest();
});

for (const kind of ['dark', 'light']) {
  const showDefaultTheme = async (inspector: Inspector, server: CodeServer | undefined) => {
    const theme = builtInThemes(server).find((it) => it.className === `2026-${kind}-json`);
    if (!theme) throw new Error(`The editor has no default ${kind} theme.`);
    await inspector.fillWindow();
    await inspector.showUntinted(theme);
  };

  test(`every band and project colour is legible in the default ${kind} theme`, async ({
    editor,
    machine,
    server,
  }) => {
    const inspector = new Inspector(editor, machine);
    await showDefaultTheme(inspector, server);
    for (const band of BANDS) {
      for (const strength of ['flat', 'ramp']) {
        await inspector.check(`${band}, ${strength}`, () => {
          inspector.configure(heat(band, strength));
        });
      }
      if (band === 'hot' || band === 'critical') await inspector.screenshots(band);
    }
    for (const surface of Object.keys(SURFACES)) {
      await inspector.check(`only ${surface}`, () => {
        inspector.configure(heat('hot', 'flat', [surface]));
      });
    }
    await inspector.check('a filled tag', () => {
      inspector.configure({ 'bellboard.filledTag': true });
    });
    await inspector.check('its own colour', () =>
      editor.command('Bellboard: Apply Workspace Tint'),
    );
    await inspector.screenshots('filled');
    await inspector.check('no filled tag', () => {
      inspector.configure({});
    });
    for (const color of ['#777777', ...PROJECT_COLORS]) {
      await inspector.check(color, async () => {
        await editor.command('Bellboard: Pick Badge Colour…');
        await expect(editor.quickPick.first()).toContainText('Auto');
        if (color.startsWith('#')) await editor.page.keyboard.type(color);
        await editor.quickPick.filter({ hasText: new RegExp(`^${color}`, 'i') }).click();
      });
    }
    await inspector.screenshots('project');
    inspector.saveLowest();
  });
}
