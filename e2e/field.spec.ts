import { test as base } from './support/fixtures';
import { expectPhase, expectSameHashes, meetInLobby, startMatch } from './support/friends';
import { modArgs } from './support/mods';
import { cell } from './support/player';
import { expect, test } from './support/solo';

const ridden = (kind) => (scene) => scene.vehicles.find((each) => each.kind === kind && each.isRidden);

/** Reads the prompt, and does as it says. */
async function act(player, prompt: RegExp) {
  await player.reads(prompt);
  await player.press('e');
}

/** Waits until the left sapper has moved less than `metres` in a second of the match. */
async function comesToRest(player, metres: number) {
  const look = () =>
    player.page.evaluate(() => ({
      tick: window.strutfall.status().tick,
      ...window.strutfall.scene().sappers[0],
    }));
  let last = await look();
  const isStill = async () => {
    const [before, now] = [last, await look()];
    if (now.tick < before.tick + 60) return false;
    last = now;
    return Math.abs(now.x - before.x) < metres;
  };
  await expect.poll(isStill, { intervals: [100] }).toBe(true);
}

/** A slow machine may let go late, and then walks back. */
async function walkTo(player, goal: number, metres: number) {
  for (;;) {
    const way = goal - (await player.scene()).sappers[0].x;
    if (Math.abs(way) < metres) return;
    const key = way > 0 ? 'd' : 'a';
    await player.page.keyboard.down(key);
    await player.sees(({ sappers }) => (goal - sappers[0].x) * Math.sign(way) < metres / 2);
    await player.page.keyboard.up(key);
    await player.sees(({ sappers }) => sappers[0].heldDirection === 0);
  }
}

base('by horse and boat to the island, with a reload in the saddle', async ({ browser, serve }) => {
  const { host, guest } = await meetInLobby(browser, (await serve()).localUrl);
  const { keyboard } = host.page;
  await host.page.getByLabel('Map').selectOption({ label: 'Island Lake' });
  await expect(guest.page.getByText('Island Lake').first()).toBeVisible();
  await startMatch([host, guest]);
  const { troughs, piers } = await host.scene();
  const rock = ({ props }) => props.find(({ kind, x }) => kind === 'rock' && x < 0);
  expect(rock(await guest.scene())).toMatchObject({ hitsLeft: 8 });

  await host.press('s');
  await walkTo(host, troughs[0], 3);
  await act(host, /Call a horse: 40 metal, 200 energy/);
  await act(host, /Get on the horse/);
  await host.sees(ridden('horse'));
  await keyboard.down('Shift');
  await keyboard.down('d');
  // Only a gallop tires it.
  await guest.sees((scene) => ridden('horse')(scene)?.stamina < 100);
  await guest.sees((scene) => !rock(scene) && scene.sappers[0].x > -30);
  await keyboard.up('Shift');

  // It will not enter the water, so its hay holds still with the key still down.
  await comesToRest(host, 0.001);
  const { hay, x } = await host.sees(ridden('horse'));
  expect(hay).toBeLessThan(39.7);
  expect((await host.scene()).camera.centre.x).toBeGreaterThan(x);
  await host.page.reload();
  await expectPhase(host, 'playing');
  expect(await host.sees(ridden('horse'))).toMatchObject({ hay, x });
  await host.reads(/^Hay 39$/m);
  await guest.sees(({ sappers }) => sappers[0].heldDirection === 0);
  await keyboard.up('d');

  await host.press('s');
  await act(host, /Get off the horse/);
  await host.sees((scene) => !ridden('horse')(scene));
  await keyboard.down('d');
  await host.reads(/Call a boat/);
  await keyboard.up('d');
  await walkTo(host, piers[0], 4);
  await act(host, /Call a boat: 60 metal, 300 energy/);
  await act(host, /Get on the boat/);
  await host.sees(ridden('boat'));
  await keyboard.down('d');
  await host.sees(({ sappers }) => sappers[0].x > -10);
  await keyboard.up('d');
  await act(host, /Get off the boat/);
  await host.sees((scene) => !ridden('boat')(scene));
  await walkTo(host, 0, 1.8);
  await host.reads(/Taking the outpost/);
  await Promise.all([host.reads(/Outpost taken/), guest.reads(/The enemy has taken an outpost/)]);

  for (const player of [host, guest])
    expect((await player.scene()).outposts).toEqual([{ team: 'left', x: 0 }]);
  await expectSameHashes([host, guest], (await host.status()).tick);
  expect([...host.errors, ...guest.errors]).toEqual([]);
});

base('a charge raises the alarm, and a right-click defuses it', async ({ browser, serve }) => {
  const field = `Sapper.WalkSpeed = 20; Sapper.HitPoints = 5000; FindProp("rock").PerZone = 0`;
  const server = await serve(...modArgs('sprinter', { 'field.lua': field }));
  const { host, guest } = await meetInLobby(browser, server.localUrl);
  await startMatch([host, guest]);

  await guest.clickHud('sapper');
  await guest.press('v');
  await guest.click(cell(3, 0));
  await guest.sees(({ sappers }) => Math.abs(sappers[1].x - cell(3, 0).x) < 0.1);
  await guest.reads(/Plant a charge\n100 metal, 500 energy/);
  await guest.clickHud('act');
  await guest.reads(/Your last charge is still burning/);

  await host.press('s');
  await host.reads(/Enemy charge: \d+ s\. Press J to look, and right-click it/);
  await host.press('j');
  const charge = await host.sees(({ charges }) => charges[0]);
  await host.pointAt(charge);
  await host.reads(/Right-click to defuse/);
  await host.click(charge, 'right');
  await Promise.all([host.reads(/Charge defused/), guest.reads(/Your charge was defused/)]);
  expect((await guest.scene()).charges).toEqual([]);
});

test('a click selects the sapper and sends it to dig, and one key goes back to the fort', async ({
  sandbox,
}) => {
  const player = await sandbox({ 'field.lua': 'Sapper.WalkSpeed = 10; Field.ExplosiveChance = 0' });
  const { sappers, props, camera } = await player.scene();
  await player.press('m');
  await player.click({ x: sappers[0].x, y: sappers[0].y + 0.5 });
  await player.sees((scene) => scene.mode === 'sapper' && scene.camera.isFollowing);

  await player.press('m');
  const [heap] = props.filter(({ kind }) => kind === 'scrap').toSorted((a, b) => a.x - b.x);
  await player.pointAt(heap);
  await player.reads(/Scrap heap: 6 more hits\n\+60 metal/);
  await player.click(heap);
  await player.sees((scene) => scene.sappers[0].isSent);
  await player.press('h');
  await player.sees(
    (scene) => scene.mode === 'building' && Math.abs(scene.camera.centre.x - camera.centre.x) < 0.1,
  );
  await player.sees((scene) => !scene.props.some(({ x }) => x === heap.x));
});
