import { test as base } from '../harness/fixtures';

export { expect } from '../harness/fixtures';

export const test = base.extend<{ closePlayers: void }>({
  /** Closes every page after a test, as a match left running would slow every later test. */
  closePlayers: [
    async ({ browser }, use) => {
      await use();
      await Promise.all(browser.contexts().map((context) => context.close()));
    },
    { auto: true },
  ],
});
