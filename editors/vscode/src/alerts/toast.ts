// A toast that can be withdrawn. The editor lets an extension close only one that reports progress,
// which has a single button, so any further choices are links in its text.

import * as vscode from 'vscode';
import type { Toast } from '../generated/protocol';
import { t, forToast } from '../text';

/** While the user is in the window. */
const SHOWN_MS = 15_000;
/** The editor merges reports that come within 100 ms. */
const REPORT_PAUSE_MS = 300;

type ClosedBy = 'user' | 'time' | 'bellboard';

export function link(label: string, command: string, ...values: unknown[]): string {
  return `[${label}](command:${command}?${encodeURIComponent(JSON.stringify(values))})`;
}

export class OpenToast {
  private readonly subscriptions: vscode.Disposable[] = [];
  private readonly closed: Promise<void>;
  private finish?: (by: ClosedBy) => void;
  private progress?: vscode.Progress<{ message?: string; increment: number }>;
  private message?: string;
  private emptyReport?: NodeJS.Timeout;
  private timer?: NodeJS.Timeout;

  constructor(
    private toast: Toast,
    private links: string[],
    onClose: (by: ClosedBy, last: Toast) => void,
  ) {
    this.closed = new Promise<ClosedBy>((resolve) => (this.finish = resolve)).then((by) => {
      onClose(by, this.toast);
    });
    const options = {
      location: vscode.ProgressLocation.Notification,
      // The editor takes a text here as the button's label, though its API's types do not say so.
      cancellable: t('alert-go') as unknown as boolean,
    };
    void vscode.window.withProgress(options, (progress, button) => {
      this.progress = progress;
      this.update(this.toast, this.links);
      this.subscriptions.push(button.onCancellationRequested(() => void this.go()));
      return this.closed;
    });
    this.subscriptions.push(vscode.window.onDidChangeWindowState(this.time.bind(this)));
    this.time();
  }

  update(toast: Toast, links: string[]): void {
    const hasStayed = this.toast.is_reminder;
    this.toast = toast;
    this.links = links;
    if (hasStayed !== toast.is_reminder) this.time();
    this.report(`${forToast(toast.text)} \u2003${this.links.join(' · ')}`);
  }

  /**
   * When the user hides a toast, the editor puts the message of its last report in the status bar,
   * beside the pin. A report with no message leaves the toast's text, and gives the status bar none.
   */
  private report(message: string): void {
    if (!this.progress || message === this.message) return;
    this.message = message;
    // Without a figure, a bar would run along its edge.
    this.progress.report({ message, increment: 0 });
    clearTimeout(this.emptyReport);
    this.emptyReport = setTimeout(() => this.progress?.report({ increment: 0 }), REPORT_PAUSE_MS);
  }

  private time(): void {
    const { focused, active } = vscode.window.state;
    clearTimeout(this.timer);
    if (focused && active && !this.toast.is_reminder) {
      this.timer = setTimeout(this.close.bind(this, 'time'), SHOWN_MS);
    }
  }

  private async go(): Promise<void> {
    this.close('user');
    await vscode.commands.executeCommand('bellboard.open', this.toast.session);
  }

  close(by: ClosedBy): void {
    clearTimeout(this.emptyReport);
    clearTimeout(this.timer);
    for (const subscription of this.subscriptions) subscription.dispose();
    this.finish?.(by);
  }
}
