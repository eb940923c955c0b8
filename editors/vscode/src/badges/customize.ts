// Customize, in the editor area. Its page is in ../panel/customize.

import * as vscode from 'vscode';
import type { Services } from '../feature';
import { loadPage } from '../page';
import { change } from '../projects/commands';
import { t } from '../text';
import { warn } from '../warn';
import type { CustomizePicture, CustomizeRequest } from './messages';
import { choicesOf } from './picks';
import type { Tag } from './tag';

export class Customize implements vscode.Disposable {
  private panel?: vscode.WebviewPanel;
  private path = '';
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly services: Services,
    private readonly tag: Tag,
  ) {
    this.subscription = services.engine.onDidSendCommand((command) => {
      if (command.kind === 'redrawBadges') this.draw().catch(() => undefined);
    });
  }

  async open(path: string): Promise<void> {
    const { name } = await choicesOf(this.services.engine, path);
    this.tag.try(this.path, {});
    this.path = path;
    this.panel?.reveal();
    this.panel ??= this.create();
    this.panel.title = t('badge-title', { name });
    await this.draw();
  }

  private create(): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel(
      'bellboard.customize',
      '',
      vscode.ViewColumn.Active,
    );
    panel.webview.onDidReceiveMessage((request: CustomizeRequest) =>
      this.receive(request).catch(warn),
    );
    panel.onDidChangeViewState(() => {
      if (!panel.visible) this.tag.try(this.path, {});
    });
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.tag.try(this.path, {});
    });
    loadPage(panel, this.services.context.extensionUri, 'customize');
    return panel;
  }

  private async draw(): Promise<void> {
    const { path } = this;
    if (!this.panel) return;
    const picture: CustomizePicture = {
      path,
      choices: await choicesOf(this.services.engine, path),
    };
    this.post(picture);
  }

  private post(picture: CustomizePicture): void {
    if (picture.path === this.path) void this.panel?.webview.postMessage(picture);
  }

  private async receive(request: CustomizeRequest): Promise<void> {
    if (request.kind === 'picture') await this.draw();
    else if (request.kind === 'try') this.tag.try(this.path, request.trial);
    else await change(this.services.engine, { ...request, path: this.path });
  }

  dispose(): void {
    this.subscription.dispose();
    this.panel?.dispose();
  }
}
