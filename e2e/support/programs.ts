import { test } from '@playwright/test';
import { findOnPath } from '../harness/chromium.js';

/** CI installs every program; elsewhere the test of a missing one is skipped. */
export function need(...names: string[]) {
  const program = findOnPath(names);
  test.skip(!program && process.env.CI !== 'true', `${names[0]} is not installed`);
  return program ?? names[0];
}
