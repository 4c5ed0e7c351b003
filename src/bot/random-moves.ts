// A likely-looking command of each kind. None is checked here, so many will be refused.
import { angleOf, METRE, ONE, scale, hypot, TURN, type Point } from '../fixed';
import {
  advanceShot,
  aimVector,
  deviceOf,
  groundPointAt,
  isHitscan,
  issuerOfId,
  issuerOfPlayer,
  launchShot,
  placedGunOf,
} from '../sim';
import { latestUnfinishedPiece, NO_ID, NO_ROW, strutLine, strutNormal } from '../sim';
import { deviceOnStrut, hasUnlocked, materialOf } from '../sim';
import type { CommandKind, CommandOf, Id, PlacedGun, World } from '../sim';
import { act, call, send, steer, turnOf, type Turn } from './random-field-moves';

type Pieces = World['nodes' | 'struts' | 'devices'];

const AIMS_TRIED = 24;
const LONGEST_FLIGHT_TICKS = 600;

/** One of a side's rows that suits, or NO_ROW. */
export function pickRow({ fort, random }: Turn, table: Pieces, suits = (_row: number) => true): number {
  const rows: number[] = [];
  for (let row = 0; row < table.count; row++) if (table.fort[row] === fort && suits(row)) rows.push(row);
  return rows.length === 0 ? NO_ROW : random.pick(rows);
}

const idAt = (table: Pieces, row: number): Id => (row === NO_ROW ? NO_ID : table.id[row]);

function pickPiece(turn: Turn, suits: (table: World['struts' | 'devices'], row: number) => boolean): Id {
  const table = turn.random.chance(75) ? turn.world.struts : turn.world.devices;
  const row = pickRow(turn, table, (each) => suits(table, each));
  return idAt(table, row);
}

function pickGun(turn: Turn): number {
  return pickRow(turn, turn.world.devices, (row) => !!deviceOf(turn.world, turn.rules, row).weapon);
}

/** Mostly the first material, which in the base game is the cheap one that carries devices. */
function pickMaterial({ rules, random }: Turn): number {
  return random.chance(65) ? 0 : random.below(rules.materials.length);
}

/** One of a side's joints or, if it has none, the ground near the front of its zone. */
function pickSpot(turn: Turn): Point & { joint: Id } {
  const { nodes } = turn.world;
  const node = pickRow(turn, nodes);
  if (node !== NO_ROW) return { joint: nodes.id[node], x: nodes.x[node], y: nodes.y[node] };
  const { from, to } = turn.rules.map.zones[turn.fort];
  const depth = Math.min(20 * METRE, Math.trunc((to - from) / 2));
  const x = turn.facing > 0 ? to - depth : from + depth;
  return { joint: NO_ID, ...groundPointAt(turn.rules.map, x) };
}

function build(turn: Turn): CommandOf<'build'> {
  const { world, rules, facing, random } = turn;
  const { nodes, struts } = world;
  const strut = pickRow(turn, struts);
  if (strut !== NO_ROW && random.chance(25)) {
    const [fromJoint, toJoint] = [nodes.id[struts.a[strut]], nodes.id[struts.b[strut]]];
    const material = random.below(rules.materials.length);
    return { kind: 'build', material, fromJoint, fromX: 0, fromY: 0, toJoint, toX: 0, toY: 0 };
  }
  const material = pickMaterial(turn);
  const { minLength, maxLength } = rules.materials[material];
  const from = pickSpot(turn);
  const isNear = (node: number) => hypot(nodes.x[node] - from.x, nodes.y[node] - from.y) < maxLength + METRE;
  const reach = aimVector(facing, random.below(TURN), random.between(minLength, maxLength));
  return {
    kind: 'build',
    material,
    fromJoint: from.joint,
    fromX: from.x,
    fromY: from.y,
    toJoint: strut !== NO_ROW && random.chance(70) ? idAt(nodes, pickRow(turn, nodes, isNear)) : NO_ID,
    toX: from.x + reach.x,
    toY: from.y + reach.y,
  };
}

function extrude(turn: Turn): CommandOf<'extrude'> {
  const { world, rules, random } = turn;
  const material = pickMaterial(turn);
  const strut = pickRow(turn, world.struts);
  const out =
    strut === NO_ROW ? { x: 0, y: ONE } : strutNormal(strutLine(world, strut), random.pick([-1, 1]));
  const depth = scale(rules.materials[material].maxLength, ONE - random.below(ONE / 16));
  const [dx, dy] = [scale(depth, out.x), scale(depth, out.y)];
  return { kind: 'extrude', material, strut: idAt(world.struts, strut), dx, dy };
}

/** Favours what unlocks more, and the guns that the side lacks, so that it climbs the tiers and tries them all. */
function mount(turn: Turn): CommandOf<'mount'> {
  const { world, rules, fort, random } = turn;
  const { devices, struts } = world;
  if (rules.devices.length === 0) return { kind: 'mount', device: 0, site: NO_ID };
  const wanted = [...rules.devices.keys()].filter(
    (kind) =>
      (rules.devices[kind].weapon || rules.devices.some(({ requires }) => requires === kind)) &&
      hasUnlocked(world, fort, rules.devices[kind].requires) &&
      pickRow(turn, devices, (row) => devices.kind[row] === kind) === NO_ROW,
  );
  const device =
    wanted.length > 0 && random.chance(80) ? random.pick(wanted) : random.below(rules.devices.length);
  if (rules.devices[device].onOre)
    return { kind: 'mount', device, site: random.below(rules.map.ore.length + 1) };
  const isPlatform = (strut: number) =>
    materialOf(world, rules, strut).carriesDevices &&
    Math.abs(struts.builtX[strut]) > Math.abs(struts.builtY[strut]) &&
    deviceOnStrut(world, strut) === NO_ROW;
  return { kind: 'mount', device, site: idAt(struts, pickRow(turn, struts, isPlatform)) };
}

function aim(turn: Turn): CommandOf<'aim'> {
  const { world, rules } = turn;
  const gun = pickGun(turn);
  const weapon = gun === NO_ROW ? undefined : deviceOf(world, rules, gun).weapon;
  if (!weapon) return { kind: 'aim', gun: NO_ID, elevation: 0, power: ONE };
  const target = pickSpot(turnOf(turn.enemy, turn.random));
  return {
    kind: 'aim',
    gun: world.devices.id[gun],
    ...roughAim(turn, placedGunOf(world, rules, gun, weapon), target),
  };
}

/** The best of a few guesses, so that shots fall on and around the target. */
function roughAim({ rules, random }: Turn, gun: PlacedGun, target: Point) {
  const { weapon, centre, facing } = gun;
  const projectile = rules.projectiles[weapon.projectile];
  let best = { elevation: angleOf((target.x - centre.x) * facing, target.y - centre.y), power: ONE };
  if (isHitscan(projectile)) return best;
  let nearest = Infinity;
  for (let tried = 0; tried < AIMS_TRIED; tried++) {
    const guess = { elevation: random.between(weapon.minAngle, weapon.maxAngle), power: random.below(ONE) };
    const shot = launchShot(rules, { ...gun, radius: 0 }, guess);
    for (let tick = 0; tick < Math.min(projectile.lifeTicks, LONGEST_FLIGHT_TICKS); tick++) {
      advanceShot(shot, rules);
      const miss = Math.abs(shot.x - target.x) + Math.abs(shot.y - target.y);
      if (miss < nearest) [nearest, best] = [miss, guess];
    }
  }
  return best;
}

const gunId = (turn: Turn) => idAt(turn.world.devices, pickGun(turn));

interface Move<Kind extends CommandKind> {
  /** Its share of the commands. */
  readonly weight: number;
  make(turn: Turn): CommandOf<Kind>;
}

/** Surrender goes by the clock instead of by weight, and steering by `keepSapperBusy`. */
export const RANDOM_MOVES: { [Kind in CommandKind]: Move<Kind> } = {
  build: { weight: 3, make: build },
  extrude: { weight: 5, make: extrude },
  mount: { weight: 4, make: mount },
  aim: { weight: 6, make: aim },
  fire: { weight: 6, make: (turn) => ({ kind: 'fire', gun: gunId(turn) }) },
  keepFiring: {
    weight: 1,
    make: (turn) => ({ kind: 'keepFiring', gun: gunId(turn), on: Number(turn.random.chance(60)) }),
  },
  repair: { weight: 2, make: (turn) => ({ kind: 'repair', piece: pickPiece(turn, () => true) }) },
  // Only what it built itself, or it would soon pull its own reactor down.
  recycle: {
    weight: 1,
    make: (turn) => ({
      kind: 'recycle',
      piece: pickPiece(turn, (table, row) => issuerOfId(table.id[row]) === issuerOfPlayer(turn.player)),
    }),
  },
  undo: {
    weight: 1,
    make: ({ world, rules, fort }) => ({
      kind: 'undo',
      piece: latestUnfinishedPiece(world, rules, fort) ?? NO_ID,
    }),
  },
  surrender: { weight: 0, make: () => ({ kind: 'surrender' }) },
  steer: { weight: 0, make: steer },
  send: { weight: 1, make: send },
  act: { weight: 1, make: act },
  call: { weight: 1, make: call },
};
