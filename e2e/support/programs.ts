import { test } from '@playwright/test';
import { findOnPath } from '../harness/chromium.js';

/** Returns a program's path. If the program is missing the test is skipped, except in CI, which installs all. */
export function requireProgram(...names: string[]) {
  const program = findOnPath(names);
  test.skip(!program && process.env.CI !== 'true', `${names[0]} is not installed`);
  return program ?? names[0];
}
