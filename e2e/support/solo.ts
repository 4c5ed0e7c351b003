import { expect, test as base } from './fixtures';
import { modArgs } from './mods';
import { Player } from './player';

export { expect };

export const test = base.extend<{ sandbox: (mod?: Record<string, string>, options?) => Promise<Player> }>({
  /** `await sandbox(mod)` is a player in a running Sandbox. Any error in their page fails the test. */
  sandbox: async ({ browser, serve }, use) => {
    let player;
    await use(async (mod, options) => {
      player = await Player.open(
        browser,
        (await serve(...(mod ? modArgs('test', mod) : []))).localUrl,
        options,
      );
      await player.play('Sandbox');
      return player;
    });
    expect(player.errors).toEqual([]);
  },
});
