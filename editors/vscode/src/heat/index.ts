// Heat. The engine works out all that is drawn; this tells it what the window knows.

import * as vscode from 'vscode';
import { isStatusBarTinted } from '../colors/status-items';
import { hasLightTheme } from '../colors/theme';
import { Subscription } from '../engine/subscription';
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
  let latest: Heat | undefined;
  let subscribedWith = '';
  const topic = new Subscription(engine, 'heat', (heat) => {
    latest = heat;
    draw(heat);
  });

  function request(wantsReadings = false): HeatRequest {
    return {
      window_pid: process.pid,
      active_terminal: activeTerminal,
      settings: (settings ??= readSettings()),
      reduces_motion: reducesMotion(context),
      has_light_theme: hasLightTheme(),
      is_status_bar_tinted: isStatusBarTinted(),
      simulated,
      wants_readings: wantsReadings,
    };
  }

  function follow(): void {
    const params = request();
    const text = JSON.stringify(params);
    if (text !== subscribedWith) topic.start(params);
    subscribedWith = text;
    // An engine that is being replaced leaves things as they are.
    if (engine.presence !== 'ready' && engine.presence !== 'connecting') {
      latest = undefined;
      draw(undefined);
    }
  }

  /** A window that has gained the focus, or has other settings, draws again what it has. */
  function redraw(): void {
    follow();
    if (latest) draw(latest);
  }

  function draw(heat: Heat | undefined): void {
    item.show(heat);
    tint.showHeat(heat);
    for (const problem of heat?.problems ?? []) {
      if (named.has(problem) || !window.state.focused) continue;
      named.add(problem);
      void window.showWarningMessage(t('setting-refused', { cause: forToast(problem) }));
    }
  }

  function simulate(percent: number | null): void {
    simulated = percent;
    follow();
  }

  return [
    item,
    topic,
    engine.onDidChange(follow),
    followActiveTerminal((pid) => {
      activeTerminal = pid;
      follow();
    }),
    window.onDidChangeWindowState(redraw),
    window.onDidChangeActiveColorTheme(follow),
    vscode.workspace.onDidChangeConfiguration(() => {
      settings = undefined;
      redraw();
    }),
    commands.registerCommand('bellboard.showHeat', async () =>
      pickReading(await engine.call('heat', request(true))),
    ),
    commands.registerCommand('bellboard.simulateHeat', async () => {
      simulate((await pickTemperature(await engine.call('heat', request()))) ?? simulated);
    }),
    commands.registerCommand('bellboard.clearSimulation', () => {
      simulate(null);
    }),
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
