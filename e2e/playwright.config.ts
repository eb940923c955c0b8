// Run through `cargo xtask e2e`, which installs the programs and says where they are.

import { defineConfig } from '@playwright/test';
import type { Options } from './rig';
import { programs } from './rig/programs';

export default defineConfig<Options>({
  testMatch: `*.${programs.suite}.ts`,
  outputDir: programs.output,
  // An editor and a few agents keep two cores busy.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: programs.editors.map((server) => ({
    name: server.name,
    use: { server },
    [server.isOldest ? 'grep' : 'grepInvert']: /@oldest/,
  })),
});
