// Run through `cargo xtask desktop`, which installs the programs and says where they are.

import { defineConfig } from '@playwright/test';
import type { Options } from './fixtures';
import { programs } from './programs';

export default defineConfig<Options>({
  testMatch: '*.desktop.ts',
  outputDir: programs.output,
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: programs.editors.map((vsCode) => ({ name: vsCode.version, use: { vsCode } })),
});
