// One window of the editor, driven as a person would.

import fs from 'node:fs';
import { expect, type Frame, type Locator, type Page, test } from '@playwright/test';
import manifest from '../../editors/vscode/package.json' with { type: 'json' };
import { type Mark, visibleMark } from './mark';
import type { Model, Reply } from './model';
import { Panel } from './panel';
import { Projects } from './projects';
import { Pulls } from './pulls';

const ENGLISH = fs.readFileSync(new URL('../../locales/en.ftl', import.meta.url), 'utf8');
/** The titles of the commands that the palette leaves out. */
const LEFT_OUT = manifest.contributes.menus.commandPalette
  .filter(({ when }) => when === 'false')
  .map(
    ({ command }) =>
      new RegExp(`^command-${command.replace('bellboard.', '')} = (.*)`, 'm').exec(ENGLISH)?.[1],
  );

/** The terminal's sticky scroll is a terminal too, and its hidden chat has a text area. */
const own = (part: string): string =>
  `.terminal-wrapper.active .xterm-${part}:not(.terminal-sticky-scroll *)`;

export class Editor {
  readonly tabs: Locator;
  readonly screen: Locator;
  readonly keyboard: Locator;
  readonly statusBar: Locator;
  readonly heat: Locator;
  readonly pin: Locator;
  readonly tag: Locator;
  readonly toasts: Locator;
  readonly dialog: Locator;
  readonly quickPick: Locator;
  readonly panel: Panel;
  /** How many are open, which a test sets when it has opened or closed one by other means. */
  terminals = 0;

  constructor(
    readonly page: Page,
    private readonly model: Model,
  ) {
    this.tabs = page.locator('.tabs-list .terminal-tabs-entry');
    this.screen = page.locator(own('rows')).last();
    this.keyboard = page.locator(own('helper-textarea')).last();
    this.statusBar = page.locator('[id="bellboard.bellboard.sessions"]');
    this.heat = page.locator('[id="bellboard.bellboard.heat"]');
    this.pin = page.locator('[id="bellboard.bellboard.waiting"]');
    this.tag = page.locator('[id="bellboard.bellboard.project"]');
    this.toasts = page.locator('.notifications-toasts .notification-list-item');
    this.dialog = page.getByRole('dialog').filter({ has: page.locator('.dialog-message') });
    this.quickPick = page.locator('.quick-input-list .quick-input-list-entry');
    this.panel = new Panel(page);
  }

  /** One that the palette leaves out is picked from More Commands. */
  async command(title: string): Promise<void> {
    const own = title.replace('Bellboard: ', '');
    if (own === title || !LEFT_OUT.includes(own)) return this.fromPalette(title);
    await this.fromPalette('Bellboard: More Commands…');
    await this.page.getByPlaceholder('Pick a command.').fill(own);
    await this.quickPick.locator('.label-name').getByText(own, { exact: true }).first().click();
  }

  /** The workbench is drawn before its commands work, so the palette is reopened until they do. */
  private async fromPalette(title: string): Promise<void> {
    const { page } = this;
    let tries = 0;
    const palette = page.locator('.quick-input-box input');
    const row = page.locator('.quick-input-list .label-name').getByText(title, { exact: true });
    await expect(async () => {
      // An open palette keeps the list that it was opened with.
      if (tries++ > 0 && (await palette.isVisible())) await palette.press('Escape');
      await page.keyboard.press('F1');
      await palette.fill(`>${title}`, { timeout: 2000 });
      await row.first().click({ timeout: 2000, trial: true });
      // A click that timed out may have landed, and must not be made again.
      await row.first().click({ timeout: 20_000 });
    }).toPass({ timeout: 90_000 });
  }

  /** Returns the index of its tab, once its shell has a prompt. */
  async newTerminal(): Promise<number> {
    await this.command('Terminal: Create New Terminal');
    // A lone terminal has no list of tabs.
    if (++this.terminals > 1) await expect(this.tabs).toHaveCount(this.terminals);
    await expect(this.screen).toHaveText(/^\w+[$#]\s*$/);
    return this.terminals - 1;
  }

  /** Starts Claude Code in a new terminal, and returns the index of its tab. */
  async newClaude(commandLine = 'claude'): Promise<number> {
    const tab = await this.newTerminal();
    await this.startClaude(commandLine);
    return tab;
  }

  async startClaude(commandLine = 'claude'): Promise<void> {
    await this.enter(commandLine);
    await expect(this.screen).toContainText('manual mode');
  }

  /** Its footer names the model once it has a thread. */
  async newCodex(commandLine = 'codex'): Promise<number> {
    const tab = await this.newTerminal();
    await this.enter(commandLine);
    await expect(this.screen).toContainText(/Astra high/, { timeout: 90_000 });
    return tab;
  }

  async newCopilot(commandLine = 'copilot'): Promise<number> {
    const tab = await this.newTerminal();
    await this.enter(commandLine);
    await expect(this.screen).toContainText('/ commands', { timeout: 90_000 });
    return tab;
  }

  async newGemini(commandLine = 'gemini'): Promise<number> {
    const tab = await this.newTerminal();
    await this.enter(commandLine);
    await expect(this.screen).toContainText('Type your message', { timeout: 90_000 });
    return tab;
  }

  async press(key: string): Promise<void> {
    await this.keyboard.press(key);
  }

  /** Returns once the text has been echoed. */
  async type(text: string): Promise<void> {
    const input = this.keyboard;
    // Codex has the terminal report keys, not characters, and Playwright holds no Shift by itself.
    for (const part of text.split(/([A-Z])/).filter(Boolean)) {
      await (/^[A-Z]$/.test(part) ? input.press(`Shift+${part}`) : input.pressSequentially(part));
    }
    await expect(this.screen).toContainText(text);
  }

  async enter(text: string): Promise<void> {
    await this.type(text);
    await this.submit(text);
  }

  /** Enter waits for the text, or the agent would take it for part of a paste. */
  async submit(text: string | RegExp): Promise<void> {
    await expect(this.screen).toContainText(text);
    // Codex goes by the time since the last key.
    await this.page.waitForTimeout(200);
    await this.press('Enter');
  }

  async prompt(text: string, ...replies: Reply[]): Promise<void> {
    this.model.script(text, replies);
    await this.enter(text);
  }

  /** Answers the open dialog. It ignores keys for a moment after it opens. */
  async answer(key: 'Enter' | 'Escape', dialog = /esc to cancel/i): Promise<void> {
    await expect(this.screen).toContainText(dialog);
    await expect(async () => {
      await this.press(key);
      await expect(this.screen).not.toContainText(dialog, { timeout: 3000 });
    }).toPass();
  }

  async select(tab: number): Promise<void> {
    await this.tabs.nth(tab).click({ position: { x: 12, y: 10 } });
    await expect(this.tabs.nth(tab)).toHaveClass(/is-active/);
    // A tab that has the pointer or the focus shows buttons where its mark would be.
    await this.page.locator(own('screen')).last().click();
  }

  async marks(): Promise<Mark[]> {
    // A locator would wait for a tab that has closed since it was counted.
    const tabs = await this.tabs.elementHandles();
    return Promise.all(tabs.map((tab) => tab.evaluate<Mark, Element>(visibleMark)));
  }

  /** Waits until these are the marks that a person can see on the tabs. */
  async shows(...marks: Mark[]): Promise<void> {
    await expect.poll(() => this.marks(), { intervals: [100] }).toEqual(marks);
  }

  /** The same, and they stay for longer than the engine takes to change its mind. */
  async keepsShowing(...marks: Mark[]): Promise<void> {
    await this.shows(...marks);
    await this.page.waitForTimeout(3000);
    await this.shows(...marks);
  }

  /** Returns a way to ask whether any tab has shown a bell since. */
  async watchBell(): Promise<() => Promise<boolean>> {
    const hasRung = await this.tabs.first().evaluateHandle((tab) => {
      const seen = { bell: false };
      const list = tab.closest('.tabs-list');
      setInterval(() => {
        const labels = Array.from(list?.querySelectorAll('.monaco-icon-label') ?? []);
        seen.bell ||= labels.some((it) =>
          getComputedStyle(it, '::after').content.includes('\ueaa2'),
        );
      }, 50);
      return seen;
    });
    return () => hasRung.evaluate(({ bell }) => bell);
  }

  async loneTerminalShows(mark: Mark): Promise<void> {
    const tab = this.page.locator('.single-terminal-tab');
    await expect.poll(() => tab.evaluate(visibleMark)).toBe(mark);
  }

  /** Playwright has every page report the focus, whichever is in front. */
  async setFocus(isFocused: boolean): Promise<void> {
    await this.page.evaluate((has) => {
      document.hasFocus = () => has;
      window.dispatchEvent(new Event(has ? 'focus' : 'blur'));
    }, isFocused);
  }

  async reload(): Promise<void> {
    const tabs = await this.tabs.count();
    // The editor saves its list of terminals half a second after a change.
    await this.page.waitForTimeout(1500);
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await expect(this.tabs).toHaveCount(tabs);
  }

  /** As a user closes it, so that the editor can shut down. Playwright does not wait for that. */
  async close(): Promise<void> {
    await Promise.all([
      this.page.waitForEvent('close'),
      this.page.close({ runBeforeUnload: true }),
    ]);
  }

  async showPanel(): Promise<Panel> {
    await this.command('Bellboard: Show Sessions');
    await expect(this.panel.frame.locator('#panel > *').first()).toBeVisible({ timeout: 90_000 });
    return this.panel;
  }

  /** The page of the Usage view or of a quota warning, whichever has this element. */
  usagePage(selector: string): Promise<Frame> {
    return this.frameWith(`#usage ${selector}`);
  }

  async showProjects(): Promise<Projects> {
    await this.command('Bellboard: Show Projects');
    return new Projects(await this.frameWith('#projects > *'), this.panel);
  }

  /** The Sessions view above it is folded away. */
  async showPulls(): Promise<Pulls> {
    await this.command('Bellboard: Show Pull Requests');
    const pulls = new Pulls(await this.frameWith('#pulls > *'), this.panel);
    const above = this.page.getByRole('button', { name: 'Sessions Section', expanded: true });
    if (await above.count()) await above.click({ position: { x: 10, y: 10 } });
    // The view grows in steps, each of which would close a peek.
    await expect(async () => {
      const height = () => pulls.frame.evaluate(() => window.innerHeight);
      const before = await height();
      await this.page.waitForTimeout(500);
      expect([await height(), before > 500]).toEqual([before, true]);
    }).toPass();
    return pulls;
  }

  async frameWith(selector: string): Promise<Frame> {
    let found: Frame | undefined;
    await expect(async () => {
      for (const frame of this.page.frames()) {
        if (await frame.locator(selector).count()) found = frame;
      }
      expect(found).toBeDefined();
    }).toPass({ timeout: 90_000 });
    return found ?? this.page.mainFrame();
  }

  async pick(text: string): Promise<void> {
    await this.quickPick.locator('.label-name', { hasText: text }).first().click();
  }

  async confirm(button: string): Promise<void> {
    await this.dialog.getByRole('button', { name: button, exact: true }).click();
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({
      path: test.info().outputPath(`${name}.png`),
      animations: 'disabled',
    });
  }
}
