// After `bellboard uninstall`, which runs while this window is still open.

import type { Feature } from '../feature';

export const removal: Feature = ({ context, engine, tint }) => [
  engine.onDidChange(() => {
    if (engine.presence !== 'removed') return;
    tint.showProject({}, {});
    context.environmentVariableCollection.clear();
  }),
];
