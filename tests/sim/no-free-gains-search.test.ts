// Seeded searches for a sequence of commands that gives something for nothing.
import { expect, test } from 'vitest';
import { RandomPlayer } from '../../src/bot/random-player';
import { SeededRandom } from '../../src/fixed';
import {
  DEFAULT_MATCH_OPTIONS,
  deviceKindOf,
  diffWorlds,
  hasUnlocked,
  strutStopsShots,
  LEFT_TEAM,
  materialOf,
} from '../../src/sim';
import { priceOfLength, rowsOf, fortRows } from '../../src/sim';
import { seedsUpTo } from '../net/two-sessions';
import { TestMatch } from '../support/test-match';
import { matchWithScene } from '../support/scene';

const MATERIALS = ['wood', 'bracing', 'rope', 'armour', 'door', 'shield'];
const GUNS = ['machine-gun', 'sniper', 'emp', 'cannon', 'laser'];

/** For each material, a wall of it with every gun on either side. A turbine stands in its shelter. */
const RANGES = MATERIALS.map(
  (material) =>
    matchWithScene(
      `
      for at, gun in ipairs({ "${GUNS.join('", "')}" }) do
        Stand(gun, -12, 1.4 * at)
        Stand(gun, 12, 1.4 * at)
      end
      Stand("turbine", -7, 3.1) Stand("workshop", -30)
      Fixed("${material}", -9, 3.5, -9, 4.9) Fixed("wood", -9, 4.9, -9, 6.3)`,
      // A shield that is swapped out rightly costs no upkeep meanwhile.
      { tune: { shield: { Upkeep: 0 } } },
    ).rules,
);

const WALL = { x: -9, y: 4.2 };

/** The commands that fire one of a fort's guns at the wall, if that gun still stands. */
function fireAtWall(game, team, gun) {
  const { world, rules } = game;
  const player = game[team];
  if (!fortRows(world.devices, player.index).some((row) => deviceKindOf(world, rules, row).saveName === gun))
    return [];
  const { x, y } = player.device(gun).at;
  return player.fireCommands(gun, (Math.atan2(WALL.y - y, Math.abs(WALL.x - x)) * 180) / Math.PI);
}

/** Two matches with the same shots. In the first, the wall is replaced once or twice, and that is then undone. */
function playWithAndWithout(seed) {
  const random = new SeededRandom(seed);
  const rules = random.pick(RANGES);
  const [tried, plain] = [0, 1].map(() => new TestMatch(rules, { ...DEFAULT_MATCH_OPTIONS, seed }));
  const shots = Array.from({ length: random.below(4) }, () => ({
    tick: random.below(90),
    team: random.pick(['left', 'right']),
    gun: random.pick(GUNS),
  }));
  const undo = { kind: 'undo', piece: tried.strut(WALL.x, WALL.y).id };
  const undoTick = random.between(40, 100);
  const changeTicks = [0, 1].map(() => undoTick - random.between(1, 40));
  const ends = [3.5, 4.9].map((y) => tried.joint(WALL.x, y).id);
  for (let tick = 0; tick <= undoTick; tick++) {
    const [left, right] = ['left', 'right'].map((team) =>
      shots
        .filter((shot) => shot.tick === tick && shot.team === team)
        .flatMap(({ gun }) => fireAtWall(plain, team, gun)),
    );
    const changes = changeTicks.includes(tick)
      ? [tried.left.buildCommand(random.pick(MATERIALS), ...ends)]
      : [];
    tried.tick([...changes, ...(tick === undoTick ? [undo] : []), ...left], right);
    plain.tick(left, right);
  }
  return { tried, plain };
}

/** The ways in which the left fort is better off in one match than in the other. */
function advantagesOf(tried, plain) {
  const differences = diffWorlds(tried.world, plain.world);
  const isSolidIn = ({ world, rules }, row) => strutStopsShots(world, rules, row);
  const isAdvantage = ({ field, ours, theirs }) =>
    ['forts.metal', 'forts.energy', 'devices.windShare', 'struts.hp'].includes(field)
      ? ours > theirs
      : /\.count$|^devices.hp$|^struts.(material|burnTicks)$/.test(field);
  return [
    ...differences.filter(isAdvantage).map(({ field }) => field),
    ...rowsOf(tried.world.struts)
      .filter((row) => isSolidIn(tried, row) && !isSolidIn(plain, row))
      .map(() => 'a shut wall'),
  ];
}

test('whoever has a replacement refunded is no better off than if they had never ordered it', () => {
  const counts = { kept: 0, refundedUnderFire: 0 };
  for (const seed of seedsUpTo(600)) {
    const { tried, plain } = playWithAndWithout(seed);
    const [fired, unhindered] = [tried, plain].map((game) => game.seen('fired').length);
    if (!tried.seen('carried-out').some(({ command }) => command.kind === 'undo')) counts.kept++;
    // A shot that the new wall held back saves its price, and is no gain.
    else if (fired >= unhindered) {
      expect(advantagesOf(tried, plain), `seed ${seed}`).toEqual([]);
      counts.refundedUnderFire += Math.sign(fired);
    }
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(50);
});

/** A damaged fort with no income, where recycling refunds everything and repairs cost the full price. */
const IDLE_FORTS = [{}, { door: { Requires: 'factory' }, bracing: { Requires: 'factory' } }].map(
  (locks) =>
    matchWithScene(
      `Tower(-20, 2, 4) Stand("workshop", -40) Stand("sniper", -30)
       Fixed("armour", -28, 1.8, -28, 3.2) Fixed("wood", -26, 2, -24.5, 2) Fixed("armour", -23, 1.8, -23, 3.2)`,
      {
        tune: {
          ...locks,
          Rules: { RecycleShare: 1, RepairCost: 1, RepairRate: 100 },
          turbine: { EnergyIncome: 0 },
        },
        map: { troughs: [-1], spawns: { left: -1, right: 1 } },
      },
    ).rules,
);

function piecesOf({ world, rules }) {
  const { struts, devices, openings } = world;
  const piece = (table, row, entry, price) => ({
    id: table.id[row],
    entry,
    price,
    health: table.hp[row] / entry.hitPoints,
    readyTick: table.readyTick[row],
    former: table.replacing?.[row] > 0 && world.tick < table.readyTick[row] ? table.replacing[row] - 1 : -1,
    length: table.restLength?.[row],
    openedFrom: openings.material[rowsOf(openings).find((at) => openings.strut[at] === table.id[row])],
  });
  return [
    ...fortRows(struts, LEFT_TEAM).map((row) => {
      const material = materialOf(world, rules, row);
      return piece(struts, row, material, priceOfLength(material, struts.restLength[row]));
    }),
    ...fortRows(devices, LEFT_TEAM).map((row) => {
      const device = deviceKindOf(world, rules, row);
      return piece(devices, row, device, device);
    }),
  ];
}

/** The stock, and the most that each piece could be turned back into. */
function wealthOf(game, resource) {
  const worths = piecesOf(game).map(({ price, health, former, length }) =>
    former < 0
      ? price[resource] * health
      : price[resource] + priceOfLength(game.rules.materials[former], length)[resource] * health,
  );
  return worths.reduce((sum, worth) => sum + worth, game.world.forts[resource][LEFT_TEAM]);
}

test.each(seedsUpTo(12))(
  'random orders make no wealth, skip no building time and pick no lock, seed %i',
  (seed) => {
    const rules = IDLE_FORTS[seed % IDLE_FORTS.length];
    const game = new TestMatch(rules, { ...DEFAULT_MATCH_OPTIONS, seed });
    const { world } = game;
    const random = new SeededRandom(seed);
    for (const table of [world.struts, world.devices])
      for (const row of rowsOf(table)) table.hp[row] -= random.below(table.hp[row] >> 1);
    const player = new RandomPlayer(rules, LEFT_TEAM, seed, { busyPercent: 100 });
    while (world.tick < 600) {
      const { tick } = world;
      const [command] = player.think(world).slice(-1);
      const before = new Map(piecesOf(game).map((piece) => [piece.id, piece]));
      const wealth = ['metal', 'energy'].map((resource) => wealthOf(game, resource));
      const unlocked = [...rules.devices.keys()].filter((device) => hasUnlocked(world, LEFT_TEAM, device));
      game.tick([command]);

      const faults = ['metal', 'energy']
        // One point is the rounding of a share of health.
        .filter((resource, at) => wealthOf(game, resource) > wealth[at] + 600)
        .map((resource) => `made ${resource}`);
      for (const { id, entry, readyTick } of piecesOf(game)) {
        const was = before.get(id);
        const isPutBack = [was?.former, was?.openedFrom].some((at) => rules.materials[at] === entry);
        if (was?.entry === entry || isPutBack) continue;
        if (entry.requires !== undefined && !unlocked.includes(entry.requires))
          faults.push(`gave a locked ${entry.saveName}`);
        const isOpening = was && command.kind === 'mount';
        if (readyTick < (isOpening ? was.readyTick : tick + entry.buildTicks))
          faults.push(`hurried a ${entry.saveName}`);
      }
      expect(faults, JSON.stringify({ tick, command })).toEqual([]);
    }
    const kinds = game.seen('carried-out').map(({ command }) => command.kind);
    expect(kinds).toEqual(expect.arrayContaining(['build', 'mount', 'repair', 'recycle', 'undo']));
  },
);
