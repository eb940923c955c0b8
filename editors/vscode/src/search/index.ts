// Find Conversation: searches all conversations as the user types.

import * as vscode from 'vscode';
import { type Engine, messageOf } from '../engine/engine';
import { readHistory } from '../engine/history';
import { keyOf } from '../engine/rows';
import type { Feature } from '../feature';
import type { SearchHit } from '../generated/protocol';
import { t, withoutIcons } from '../text';
import { dotted } from '../words';

const TYPING_PAUSE_MS = 150;
/** Hits that come closer together are drawn at once. */
const DRAWING_PAUSE_MS = 50;
const MOST_HITS = 100;

interface Item extends vscode.QuickPickItem {
  hit?: SearchHit;
}

class SearchPick {
  private readonly pick = vscode.window.createQuickPick<Item>();
  private hits: Item[] = [];
  private notes: Item[] = [];
  private running?: AbortController;
  private typing?: NodeJS.Timeout;
  private drawing?: NodeJS.Timeout;
  /** The user has pressed Enter before the first hit came. */
  private takesFirst = false;

  constructor(private readonly engine: Engine) {
    const { pick } = this;
    pick.placeholder = t('search-pick');
    // The editor would sort by its own matching. Its API's types do not have this switch.
    Object.assign(pick, { sortByLabel: false });
    pick.onDidChangeValue(this.typed.bind(this));
    pick.onDidAccept(this.accept.bind(this));
    pick.onDidHide(() => {
      this.stop();
      pick.dispose();
    });
    pick.show();
  }

  private stop(): void {
    this.running?.abort();
    clearTimeout(this.typing);
    clearTimeout(this.drawing);
    this.drawing = undefined;
  }

  private typed(words: string): void {
    this.stop();
    this.hits = [];
    this.notes = [];
    this.takesFirst = false;
    this.pick.items = [];
    this.pick.title = undefined;
    this.pick.busy = words.trim() !== '';
    if (this.pick.busy) this.typing = setTimeout(() => void this.search(words), TYPING_PAUSE_MS);
  }

  private async search(words: string): Promise<void> {
    const running = (this.running = new AbortController());
    try {
      await readHistory(this.engine.binary, ['search', '--', words], running.signal, (line) => {
        if (line.kind === 'progress') this.showProgress(line.percent);
        if (line.kind === 'skipped') this.note(t('history-skipped', { ...line.file }));
        if (line.kind === 'hit') this.add(line.hit);
      });
      if (running.signal.aborted) return;
      if (this.hits.length === 0) this.note(t('search-none'));
    } catch (error) {
      this.note(messageOf(error));
    }
    this.finish();
  }

  private showProgress(percent: number): void {
    this.pick.title = t('history-progress', { percent: t('percent', { percent }) });
  }

  private add(hit: SearchHit): void {
    if (this.takesFirst) {
      void this.go(hit);
      return;
    }
    this.hits.push(this.itemOf(hit));
    this.drawing ??= setTimeout(this.draw.bind(this), DRAWING_PAUSE_MS);
    if (this.hits.length < MOST_HITS) return;
    this.running?.abort();
    this.note(t('search-more', { count: MOST_HITS }));
    this.finish();
  }

  private note(text: string): void {
    this.notes.push({ label: '', description: withoutIcons(text), alwaysShow: true });
  }

  private finish(): void {
    this.pick.busy = false;
    this.pick.title = undefined;
    this.draw();
  }

  private draw(): void {
    clearTimeout(this.drawing);
    this.drawing = undefined;
    const active = this.pick.activeItems;
    this.pick.items = [...this.hits, ...this.notes];
    if (active.length > 0) this.pick.activeItems = active;
  }

  private itemOf(hit: SearchHit): Item {
    const isRunning = this.engine.sessions.some(({ id }) => id === hit.id);
    const date = new Date(hit.at).toLocaleDateString(vscode.env.language, { dateStyle: 'medium' });
    const about = dotted(hit.project, hit.branch, isRunning ? t('search-running') : date);
    return {
      hit,
      label: withoutIcons(hit.name),
      description: withoutIcons(about),
      detail: withoutIcons(hit.snippet),
      alwaysShow: true,
    };
  }

  private accept(): void {
    const hit = (this.pick.activeItems[0] ?? this.hits[0])?.hit;
    if (hit) void this.go(hit);
    else this.takesFirst = this.pick.busy;
  }

  private async go({ id }: SearchHit): Promise<void> {
    this.stop();
    this.pick.hide();
    const live = this.engine.sessions.find((it) => it.id === id && it.host === null);
    if (live) await vscode.commands.executeCommand('bellboard.open', keyOf(live));
    else await vscode.commands.executeCommand('bellboard.resume', { id });
  }
}

export const search: Feature = ({ engine }) => [
  vscode.commands.registerCommand('bellboard.findConversation', () => {
    new SearchPick(engine);
  }),
];
