import { defineConfig } from '@playwright/test';
import { findChromium } from './harness/chromium.js';

export default defineConfig({
  // Not *.test.ts, which vitest would take for its own.
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  reporter: 'list',
  // Matches run in real time on software WebGL, so two at once would starve each other.
  workers: 1,
  retries: 0,
  forbidOnly: process.env.CI === 'true',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-domain-reliability',
        '--no-pings',
        '--no-proxy-server',
      ],
    },
  },
});
