// npm run pictures: makes the pictures in docs/ from the real page.
import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig(tests, {
  testMatch: '*.picture.ts',
  outputDir: '../../test-results',
  workers: 1,
  use: { actionTimeout: 30_000 },
});
