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
import { ownPath } from '../workspace';
import { Item } from './item';
import { reducesMotion } from './motion';
import { pickReading, pickTemperature } from './picks';
import { chooseTint, offerTint } from './tint-offer';

export const heat: Feature = ({ context, engine, tint }) => {
  const { commands, window } = vscode;
  const item = new Item();
  const named = new Set<string>();
  let settings: HeatRequest['settings'] | undefined;
  let activeTerminal: number | null = null;
  let simulated: number | null = null;
  /** The percent at which the tint is being previewed. */
  let previewed: number | null = null;
  let latest: Heat | undefined;
  let subscribedWith = '';
  const topic = new Subscription(engine, 'heat', (heat) => {
    latest = heat;
    draw(heat);
  });

  function request(wantsReadings = false): HeatRequest {
    settings ??= readSettings();
    // A preview goes to the user's own settings, so that it changes no file of the project.
    const isLent = previewed !== null && settings.tint === 'off';
    return {
      window_pid: process.pid,
      project: ownPath() ?? null,
      active_terminal: activeTerminal,
      settings: isLent ? { ...settings, tint: 'global' } : settings,
      reduces_motion: reducesMotion(context),
      has_light_theme: hasLightTheme(),
      is_status_bar_tinted: isStatusBarTinted(),
      simulated: previewed ?? simulated,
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
    if (heat?.offers_tint) offerTint(context).catch(warn);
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

  async function previewTint(): Promise<void> {
    const { bands } = await engine.call('heat', request());
    previewed = bands.find(([band]) => band === 'hot')?.[1] ?? null;
    follow();
    try {
      await chooseTint(context);
    } finally {
      previewed = null;
      follow();
    }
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
    commands.registerCommand('bellboard.chooseTint', () => previewTint().catch(warn)),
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
