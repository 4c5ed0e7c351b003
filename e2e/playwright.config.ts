import { defineConfig } from '@playwright/test';
import { findHeadlessShell, launchOptions } from './harness/chromium.js';

export default defineConfig({
  // Not *.test.ts, which vitest would also run.
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  reporter: 'list',
  // Matches run in real time, and each needs most of a core.
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: process.env.CI === 'true',
  // These timeouts only end a test that hangs, and allow for a busy machine. A test of a deadline states its own.
  timeout: 240_000,
  expect: { timeout: 40_000 },
  use: {
    screenshot: 'only-on-failure',
    launchOptions: launchOptions(findHeadlessShell()),
  },
});
