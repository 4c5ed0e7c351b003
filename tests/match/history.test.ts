import { expect, test } from 'vitest';
import { POINT } from '../../src/fixed';
import { historyOf } from '../../src/match/history';
import { encodeKeyframe } from '../../src/match/replay';
import { ReplayMatch } from '../../src/match/replay/replay-match';
import { LEFT, RIGHT, saveWorld } from '../../src/sim';
import { stage } from '../support/stage';
import { meetInMatch } from './lobby-rig';

const keyframeOf = ({ world }) => ({ tick: world.tick, bytes: encodeKeyframe(saveWorld(world)) });

test('the figures are the income, the price of what stands, and the hit points shot away', () => {
  const tune = {
    reactor: { MetalIncome: 7, EnergyIncome: 90, Metal: 500 },
    sniper: { Metal: 100 },
    wood: { Metal: 10, BulletDamage: 1 },
    'sniper-round': { Damage: 40 },
  };
  const site = stage('Stand("reactor", -30) Stand("sniper", -10) Wall("wood", 10)', { tune });
  const keyframes = [keyframeOf(site), { tick: 30, bytes: new Uint8Array(9) }];
  site.left.fire('sniper', 0);
  keyframes.push(keyframeOf(site.after({ ticks: 59 })));
  const [, last, ...more] = historyOf({ keyframes, rules: site.rules, world: site.world });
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

test('both players, one of whom reloaded, a late spectator and a replay that was skipped through all agree', async () => {
  const { party, host, guest } = await meetInMatch();
  for (const { match } of [host, guest]) {
    const { devices } = match.world;
    devices.kind.forEach((kind, row) => {
      const isOwnGun =
        row < devices.count && devices.team[row] === match.side && match.rules.devices[kind].weapon;
      if (!isOwnGun) return;
      match.order({ kind: 'aim', gun: devices.id[row], elevation: 0, power: 0 });
      match.order({ kind: 'keepFiring', gun: devices.id[row], on: 1 });
    });
  }
  await party.wait(11_000);
  guest.close();
  guest.open();
  const spectator = await party.join('Cy');
  await party.wait(12_000);
  host.match.order({ kind: 'surrender' });
  await party.wait(1500);

  const history = historyOf(host.match);
  const { tick, sides } = history.at(-1);
  expect(history.map((moment) => moment.tick)).toEqual([0, 600, 1200, host.match.result.tick]);
  expect(sides[LEFT].damageDealt).toBe(Math.round(host.match.world.teams.damageTaken[RIGHT] / POINT));
  expect(sides[LEFT].damageDealt).toBeGreaterThan(history[1].sides[LEFT].damageDealt);
  await party.wait(5000);
  expect(historyOf(guest.match)).toEqual(history);
  expect(historyOf(spectator.match).slice(1)).toEqual(history.slice(2));

  const replay = new ReplayMatch(guest.match.recorder.toReplay(), () => 0);
  replay.session.seek(tick + 100);
  replay.session.update();
  expect(historyOf(replay)).toEqual(history);
});
