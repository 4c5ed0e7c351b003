import { expect, test } from 'vitest';
import { POINT } from '../../src/fixed';
import { matchStatsHistory } from '../../src/match/history';
import { encodeKeyframe, ReplayRecorder } from '../../src/match/replay';
import { ReplayPlaybackMatch } from '../../src/match/replay/replay-playback-match';
import { deviceKindOf, LEFT_TEAM, RIGHT_TEAM, fortRows, snapshotWorld } from '../../src/sim';
import { headerFor, playOn, watch } from '../replay/support';
import { matchWithScene } from '../support/scene';
import { openLobbyInMatch } from './lobby-rig';

const keyframeOf = ({ world }) => ({ tick: world.tick, bytes: encodeKeyframe(snapshotWorld(world)) });

test('the figures are the income, the price of what stands, and the hit points shot away', () => {
  const tune = {
    reactor: { MetalIncome: 7, EnergyIncome: 90, Metal: 500 },
    sniper: { Metal: 100 },
    wood: { Metal: 10, BulletDamage: 1 },
    'sniper-round': { Damage: 40 },
  };
  const site = matchWithScene('Stand("reactor", -30) Stand("sniper", -10) Wall("wood", 10)', { tune });
  const keyframes = [keyframeOf(site), { tick: 30, bytes: new Uint8Array(9) }];
  site.left.fire('sniper', 0);
  keyframes.push(keyframeOf(site.after({ ticks: 59 })));
  const [, last, ...more] = matchStatsHistory({ keyframes, rules: site.rules, world: site.world });
  expect([last, more]).toEqual([
    {
      tick: 60,
      sides: [
        { metalPerSecond: 7, energyPerSecond: 90, fortValue: 630, damageDealt: 40 },
        { metalPerSecond: 0, energyPerSecond: 0, fortValue: 60, damageDealt: 0 },
      ],
    },
    [],
  ]);
});

test('the last row is of the moment of defeat, in the match and in its replay', () => {
  const recorder = new ReplayRecorder(headerFor(1));
  const { match, run } = playOn(recorder);
  const { devices } = match.world;
  run(700);
  const reactor = fortRows(devices, LEFT_TEAM).find(
    (row) => deviceKindOf(match.world, match.rules, row).reactor,
  );
  for (const row of fortRows(devices, LEFT_TEAM))
    if (row !== reactor) match.issueCommand({ kind: 'recycle', piece: devices.id[row] });
  run(60);
  match.issueCommand({ kind: 'surrender' });
  run(300);

  const [before, last] = matchStatsHistory(match).slice(-2);
  expect([before.tick, last.tick]).toEqual([600, match.result.tick]);
  expect(last.sides[LEFT_TEAM].fortValue).toBeLessThan(before.sides[LEFT_TEAM].fortValue);
  expect(last.sides[LEFT_TEAM].metalPerSecond).toBeLessThan(before.sides[LEFT_TEAM].metalPerSecond);
  expect(last.sides[RIGHT_TEAM]).toEqual(before.sides[RIGHT_TEAM]);
  const replay = watch(recorder.toReplay());
  replay.session.seek(Infinity);
  replay.run(1);
  expect(matchStatsHistory(replay.match).at(-1)).toEqual(last);
});

test('a spectator’s last row is of the moment that a player left', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  const spectator = await party.join('Cy');
  await party.wait(3000);
  await guest.leave();
  await party.wait(3000);
  const [watched, played] = [spectator, host].map(({ match }) => matchStatsHistory(match).at(-1));
  expect(watched.sides).toEqual(played.sides);
  // A spectator has only the ticks that both players agreed on.
  expect(Math.abs(played.tick - watched.tick)).toBeLessThan(30);
});

test('both players, one of whom reloaded, a late spectator and a replay that was skipped through all agree', async () => {
  const { party, host, guest } = await openLobbyInMatch();
  for (const { match } of [host, guest]) {
    const { devices } = match.world;
    devices.kind.forEach((kind, row) => {
      const isOwnGun =
        row < devices.count && devices.fort[row] === match.player && match.rules.devices[kind].weapon;
      if (!isOwnGun) return;
      match.issueCommand({ kind: 'aim', gun: devices.id[row], elevation: 0, power: 0 });
      match.issueCommand({ kind: 'keepFiring', gun: devices.id[row], on: 1 });
    });
  }
  await party.wait(11_000);
  guest.close();
  guest.open();
  const spectator = await party.join('Cy');
  await party.wait(12_000);
  host.match.issueCommand({ kind: 'surrender' });
  await party.wait(1500);

  const history = matchStatsHistory(host.match);
  const { tick, sides } = history.at(-1);
  expect(history.map((moment) => moment.tick)).toEqual([0, 600, 1200, host.match.result.tick]);
  expect(sides[LEFT_TEAM].damageDealt).toBe(
    Math.round(host.match.world.forts.damageTaken[RIGHT_TEAM] / POINT),
  );
  expect(sides[LEFT_TEAM].damageDealt).toBeGreaterThan(history[1].sides[LEFT_TEAM].damageDealt);
  await party.wait(5000);
  expect(matchStatsHistory(guest.match)).toEqual(history);
  expect(matchStatsHistory(spectator.match).slice(1)).toEqual(history.slice(2));

  const replay = new ReplayPlaybackMatch(guest.match.recorder.toReplay(), () => 0);
  replay.session.seek(tick + 100);
  replay.session.update();
  expect(matchStatsHistory(replay)).toEqual(history);
});
