// The engine runs git only while some window shows its states, so each view says when it does.

import type * as vscode from 'vscode';
import { isWindowAlive, onDidChangeLiveness } from '../liveness';
import type { Disposable } from '../feature';
import type { ProjectListing } from '../generated/protocol';
import type { Engine } from './engine';
import { Subscription } from './subscription';

export class Showing implements vscode.Disposable {
  private isShown = false;
  private readonly listeners: Disposable[];

  private constructor(private readonly tell: (isShown: boolean) => void) {
    this.listeners = [
      onDidChangeLiveness(() => {
        this.tellAgain();
      }),
    ];
  }

  /** For a view of the projects, which gets each new listing while it is shown. */
  static projects(engine: Engine, receive: (listing: ProjectListing) => void): Showing {
    const subscription = new Subscription(engine, 'projects', receive);
    const showing = new Showing((isShown) => {
      if (isShown) subscription.start(null);
      else subscription.stop();
    });
    showing.listeners.push(subscription);
    return showing;
  }

  static sessions(engine: Engine): Showing {
    const showing = new Showing((isShown) => {
      engine.tell('projects/showSessionsGit', { is_shown: isShown });
    });
    showing.listeners.push(
      engine.onDidConnect(() => {
        showing.tellAgain();
      }),
    );
    return showing;
  }

  set(isShown: boolean): void {
    if (isShown === this.isShown) return;
    this.isShown = isShown;
    this.tell(isShown && isWindowAlive());
  }

  private tellAgain(): void {
    if (this.isShown) this.tell(isWindowAlive());
  }

  dispose(): void {
    this.set(false);
    for (const listener of this.listeners) listener.dispose();
  }
}
