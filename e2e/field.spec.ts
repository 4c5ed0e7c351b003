import { test as base } from './support/fixtures';
import { expectPhase, expectSameHashes, meetInLobby, startMatch } from './support/online-match';
import { serveArgsForMod } from './support/mods';
import { gridPoint } from './support/player';
import { expect, test } from './support/sandbox';

const ridden = (kind) => (scene) => scene.vehicles.find((each) => each.kind === kind && each.isRidden);

/** Waits for the prompt, and presses the Act key. */
async function act(player, prompt: RegExp) {
  await player.expectText(prompt);
  await player.press('e');
}

/** Waits until the left sapper has moved less than `metres` in a second of the match. */
async function waitUntilStill(player, metres: number) {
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

/** Walks the left sapper to within `metres` of `goal`. If a slow machine overshoots, the sapper walks back. */
async function walkTo(player, goal: number, metres: number) {
  for (;;) {
    const way = goal - (await player.scene()).sappers[0].x;
    if (Math.abs(way) < metres) return;
    const key = way > 0 ? 'd' : 'a';
    await player.page.keyboard.down(key);
    await player.waitFor(({ sappers }) => (goal - sappers[0].x) * Math.sign(way) < metres / 2);
    await player.page.keyboard.up(key);
    await player.waitFor(({ sappers }) => sappers[0].heldDirection === 0);
  }
}

base(
  'the sapper reaches the island by horse and boat, through a reload on horseback',
  async ({ browser, serve }) => {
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
    await host.waitFor(ridden('horse'));
    await keyboard.down('Shift');
    await keyboard.down('d');
    // Only a gallop tires the horse.
    await guest.waitFor((scene) => ridden('horse')(scene)?.stamina < 100);
    await guest.waitFor((scene) => !rock(scene) && scene.sappers[0].x > -30);
    await keyboard.up('Shift');

    // The horse stops at the water, so its hay stays the same although the key is still down.
    await waitUntilStill(host, 0.001);
    const { hay, x } = await host.waitFor(ridden('horse'));
    expect(hay).toBeLessThan(39.7);
    expect((await host.scene()).camera.centre.x).toBeGreaterThan(x);
    await host.page.reload();
    await expectPhase(host, 'playing');
    expect(await host.waitFor(ridden('horse'))).toMatchObject({ hay, x });
    await host.expectText(/^Hay 39$/m);
    await guest.waitFor(({ sappers }) => sappers[0].heldDirection === 0);
    await keyboard.up('d');

    await host.press('s');
    await act(host, /Get off the horse/);
    await host.waitFor((scene) => !ridden('horse')(scene));
    await keyboard.down('d');
    await host.expectText(/Call a boat/);
    await keyboard.up('d');
    await walkTo(host, piers[0], 4);
    await act(host, /Call a boat: 60 metal, 300 energy/);
    await act(host, /Get on the boat/);
    await host.waitFor(ridden('boat'));
    await keyboard.down('d');
    await host.waitFor(({ sappers }) => sappers[0].x > -10);
    await keyboard.up('d');
    await act(host, /Get off the boat/);
    await host.waitFor((scene) => !ridden('boat')(scene));
    await walkTo(host, 0, 1.8);
    await host.expectText(/Taking the outpost/);
    await Promise.all([host.expectText(/Outpost taken/), guest.expectText(/The enemy has taken an outpost/)]);

    for (const player of [host, guest])
      expect((await player.scene()).outposts).toEqual([{ team: 'left', x: 0 }]);
    await expectSameHashes([host, guest], (await host.status()).tick);
    expect([...host.errors, ...guest.errors]).toEqual([]);
  },
);

base('a charge raises the alarm, and a right-click defuses it', async ({ browser, serve }) => {
  const field = `Sapper.WalkSpeed = 20; Sapper.HitPoints = 5000; FindProp("rock").PerZone = 0`;
  const server = await serve(...serveArgsForMod('sprinter', { 'field.lua': field }));
  const { host, guest } = await meetInLobby(browser, server.localUrl);
  await startMatch([host, guest]);

  await guest.clickHud('sapper');
  await guest.press('v');
  await guest.click(gridPoint(3, 0));
  await guest.waitFor(({ sappers }) => Math.abs(sappers[1].x - gridPoint(3, 0).x) < 0.1);
  await guest.expectText(/Plant a charge\n100 metal, 500 energy/);
  await guest.clickHud('act');
  await guest.expectText(/Your last charge is still burning/);

  await host.press('s');
  await host.expectText(/Enemy charge: \d+ s\. Press J to look, and right-click it/);
  await host.press('j');
  const charge = await host.waitFor(({ charges }) => charges[0]);
  await host.pointAt(charge);
  await host.expectText(/Right-click to defuse/);
  await host.click(charge, 'right');
  await Promise.all([host.expectText(/Charge defused/), guest.expectText(/Your charge was defused/)]);
  expect((await guest.scene()).charges).toEqual([]);
});

test('a click selects the sapper and sends it to dig, and one key goes back to the fort', async ({
  sandbox,
}) => {
  const player = await sandbox({ 'field.lua': 'Sapper.WalkSpeed = 10; Field.ExplosiveChance = 0' });
  const { sappers, props, camera } = await player.scene();
  await player.press('m');
  await player.click({ x: sappers[0].x, y: sappers[0].y + 0.5 });
  await player.waitFor((scene) => scene.mode === 'sapper' && scene.camera.isFollowing);

  await player.press('m');
  const [heap] = props.filter(({ kind }) => kind === 'scrap').toSorted((a, b) => a.x - b.x);
  await player.pointAt(heap);
  await player.expectText(/Scrap heap: 6 more hits\n\+60 metal/);
  await player.click(heap);
  await player.waitFor((scene) => scene.sappers[0].isSent);
  await player.press('h');
  await player.waitFor(
    (scene) => scene.mode === 'building' && Math.abs(scene.camera.centre.x - camera.centre.x) < 0.1,
  );
  await player.waitFor((scene) => !scene.props.some(({ x }) => x === heap.x));
});
