// After `bellboard uninstall`, which runs while this window is still open.

import type { Feature } from '../feature';

export const removal: Feature = ({ context, engine }) => [
  engine.onDidChange(() => {
    if (engine.presence === 'removed') context.environmentVariableCollection.clear();
  }),
];
