// Heat. The engine works out all that is drawn; this asks it again whenever anything has changed.

import * as vscode from 'vscode';
import { isStatusBarTinted } from '../colors/status-items';
import { hasLightTheme } from '../colors/theme';
import type { Feature } from '../feature';
import { type Heat, HEAT_SETTINGS, type HeatRequest } from '../generated/protocol';
import { followActiveTerminal } from '../terminals/active';
import { t, forToast } from '../text';
import { warn } from '../warn';
import { Item } from './item';
import { reducesMotion } from './motion';
import { pickReading, pickTemperature } from './picks';

export const heat: Feature = ({ context, engine, tint }) => {
  const { commands, window } = vscode;
  const item = new Item();
  const named = new Set<string>();
  let settings: HeatRequest['settings'] | undefined;
  let activeTerminal: number | null = null;
  let simulated: number | null = null;
  let timer: NodeJS.Timeout | undefined;
  let asked = 0;

  async function ask(wantsReadings = false): Promise<Heat> {
    const params: HeatRequest = {
      window_pid: process.pid,
      active_terminal: activeTerminal,
      settings: (settings ??= readSettings()),
      reduces_motion: reducesMotion(context),
      has_light_theme: hasLightTheme(),
      is_status_bar_tinted: isStatusBarTinted(),
      simulated,
      wants_readings: wantsReadings,
    };
    return (await engine.call({ method: 'heat', params })) as Heat;
  }

  async function draw(): Promise<void> {
    const turn = ++asked;
    clearTimeout(timer);
    const isReady = engine.presence === 'ready';
    const heat = isReady ? await ask().catch(() => undefined) : undefined;
    // An engine that is being replaced leaves things as they are.
    if (turn !== asked || (!heat && (isReady || engine.presence === 'connecting'))) return;
    item.show(heat);
    tint.showHeat(heat);
    if (heat?.holds_ms) timer = setTimeout(() => void draw(), heat.holds_ms);
    for (const problem of heat?.problems ?? []) {
      if (named.has(problem) || !window.state.focused) continue;
      named.add(problem);
      void window.showWarningMessage(t('setting-refused', { cause: forToast(problem) }));
    }
  }

  function simulate(percent: number | null): Promise<void> {
    simulated = percent;
    return draw();
  }

  return [
    item,
    {
      dispose: () => {
        clearTimeout(timer);
      },
    },
    engine.onDidChange(draw),
    followActiveTerminal((pid) => {
      activeTerminal = pid;
      return draw();
    }),
    window.onDidChangeWindowState(draw),
    window.onDidChangeActiveColorTheme(draw),
    vscode.workspace.onDidChangeConfiguration(() => {
      settings = undefined;
      return draw();
    }),
    commands.registerCommand('bellboard.showHeat', async () => pickReading(await ask(true))),
    commands.registerCommand('bellboard.simulateHeat', async () => {
      await simulate((await pickTemperature(await ask())) ?? simulated);
    }),
    commands.registerCommand('bellboard.clearSimulation', () => simulate(null)),
    commands.registerCommand('bellboard.resetColors', () => tint.reset().catch(warn)),
  ];
};

function readSettings(): HeatRequest['settings'] {
  const all = vscode.workspace.getConfiguration('bellboard');
  const settings = Object.fromEntries(HEAT_SETTINGS.map((name) => [name, all.get<unknown>(name)]));
  // A cloned repository must not have the user's own settings written to.
  if (settings.tint === 'global' && all.inspect('tint')?.globalValue !== 'global') {
    settings.tint = 'workspace';
  }
  return settings;
}
