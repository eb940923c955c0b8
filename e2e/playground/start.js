// Node.js 20 cannot run TypeScript, so the playground is bundled first.

import path from 'node:path';
import { build, stop } from 'esbuild';

const outfile = path.join(import.meta.dirname, '../../target/playground.mjs');
await build({
  entryPoints: [path.join(import.meta.dirname, 'main.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
});
await stop();
await import(outfile);
