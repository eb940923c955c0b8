// Draws the engine's tree of an agent's Markdown, which has no link, image or script.

import { type ComponentChild, h, type JSX } from 'preact';
import type { MarkdownNode } from '../../generated/protocol';

export function Markdown({ nodes }: { nodes: MarkdownNode[] }): JSX.Element {
  return (
    <div class="markdown" dir="auto">
      {nodes.map(draw)}
    </div>
  );
}

function draw(node: MarkdownNode): ComponentChild {
  if (typeof node === 'string') return node;
  return h<{ start?: number }>(
    node.tag as 'ol',
    { start: node.start ?? undefined },
    node.children.map(draw),
  );
}
