// One feature's interest in a topic. It outlasts the engine's restarts.

import type * as vscode from 'vscode';
import type { Engine } from './engine';
import type { Topic, TopicParams, TopicValue } from './messages';

/** Several features may want one topic, which the window has only once. */
const active = new Set<{ topic: Topic }>();

export class Subscription<T extends Topic> implements vscode.Disposable {
  private params?: TopicParams<T>;
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly engine: Engine,
    readonly topic: T,
    receive: (value: TopicValue<T>) => unknown,
  ) {
    this.listeners = [
      engine.onDidPublish(topic, (value) => active.has(this) && receive(value)),
      engine.onDidConnect(() => {
        if (this.params !== undefined) engine.subscribe(topic, this.params);
      }),
    ];
  }

  /** The engine sends the topic's value at once, and then whenever it changes. */
  start(params: TopicParams<T>): void {
    this.params = params;
    active.add(this);
    this.engine.subscribe(this.topic, params);
  }

  stop(): void {
    this.params = undefined;
    if (!active.delete(this)) return;
    if (![...active].some(({ topic }) => topic === this.topic)) this.engine.unsubscribe(this.topic);
  }

  dispose(): void {
    this.stop();
    for (const listener of this.listeners) listener.dispose();
  }
}
