import { expect, test as base } from './fixtures';
import { serveArgsForMod } from './mods';
import { TestPlayer } from './player';

export { expect };

export const test = base.extend<{ sandbox: (mod?: Record<string, string>, options?) => Promise<TestPlayer> }>(
  {
    /** `await sandbox(mod)` is a player in a running Sandbox. Any error in their page fails the test. */
    sandbox: async ({ browser, serve }, use) => {
      let player;
      await use(async (mod, options) => {
        player = await TestPlayer.open(
          browser,
          (await serve(...(mod ? serveArgsForMod('test', mod) : []))).localUrl,
          options,
        );
        await player.play('Sandbox');
        return player;
      });
      expect(player.errors).toEqual([]);
    },
  },
);
