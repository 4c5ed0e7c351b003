// Makes a plausible random command of each kind. None is checked here, so many will be refused.
import { angleOf, hypot, METRE, ONE, scale, SeededRandom, TURN, type Distance, type Point } from '../fixed';
import { advanceShot, aimVector, deviceKindOf, deviceOnStrut, groundPointAt, hasUnlocked } from '../sim';
import {
  hireStationsFor,
  isHitscan,
  issuerOfEntityId,
  idIssuerOfPlayer,
  latestUnfinishedPiece,
} from '../sim';
import { launchShot, materialOf, NO_ID, NO_ROW, placedGunOf, rowsOf, fortRows } from '../sim';
import { SAPPER_ACTIONS, strutLine, strutNormal, vehicleRowsOfPlayer, Viewpoint } from '../sim';
import type { Command, CommandKind, CommandOf, Id, PlacedGun, World } from '../sim';

/** A viewpoint, and the random stream that its player's choices come from. */
export type ViewpointWithRandom = Viewpoint & { readonly random: SeededRandom };

export function makeRandomViewpoint(viewpoint: Viewpoint, random: SeededRandom): ViewpointWithRandom {
  return Object.assign(viewpoint, { random });
}

/** The chances, on each tick, that a moving sapper is redirected, and that a sapper tries an action. */
const REDIRECT_PERCENT = 1;
const ACTION_PERCENT = 3;

function placesOfInterest({ world, rules, player, enemy }: ViewpointWithRandom): Distance[] {
  const { nodes, props, vehicles, sappers } = world;
  const foundations = fortRows(nodes, enemy.fort).filter((node) => nodes.foundation[node] !== 0);
  return [
    sappers.x[enemy.player],
    ...rules.map.outposts,
    ...rules.map.piers,
    ...rules.map.troughs,
    ...foundations.slice(0, 4).map((node) => nodes.x[node]),
    ...rowsOf(props)
      .slice(0, 4)
      .map((row) => props.x[row]),
    ...vehicleRowsOfPlayer(world, player).map((row) => vehicles.x[row]),
  ];
}

function steer({ facing, random }: ViewpointWithRandom): CommandOf<'steer'> {
  const direction = facing * random.pick([1, 1, 1, -1, 0]) + 0;
  return { kind: 'steer', direction, gallop: random.below(2) };
}

function send(view: ViewpointWithRandom): CommandOf<'send'> {
  return { kind: 'send', x: view.random.pick(placesOfInterest(view)) + view.random.between(-METRE, METRE) };
}

function act({ random }: ViewpointWithRandom): CommandOf<'act'> {
  return { kind: 'act', deed: random.chance(30) ? 0 : random.below(SAPPER_ACTIONS.length) };
}

function call({ rules, random }: ViewpointWithRandom): CommandOf<'call'> {
  const vehicle = random.below(Math.max(rules.field.vehicles.length, 1));
  const kind = rules.field.vehicles.at(vehicle);
  if (!kind) return { kind: 'call', vehicle, station: 0, spot: 0 };
  const station = random.below(Math.max(hireStationsFor(rules, kind).length, 1));
  return { kind: 'call', vehicle, station, spot: random.below(kind.spots) };
}

/** Random commands that keep a player's sapper moving and acting. Call once a tick. */
export function randomSapperCommands(view: ViewpointWithRandom): Command[] {
  const { world, player, random } = view;
  const { heldDirection, isSent, hp } = world.sappers;
  const commands: Command[] = [];
  if (hp[player] === 0) return commands;
  // A command takes a few ticks to show in the world, so even an idle sapper does not get one every tick.
  const isIdle = heldDirection[player] === 0 && isSent[player] === 0;
  if (random.chance(isIdle ? 20 : REDIRECT_PERCENT)) {
    if (random.chance(50)) commands.push(steer(view));
    else commands.push({ kind: 'steer', direction: 0, gallop: 0 }, send(view));
  }
  if (random.chance(ACTION_PERCENT)) commands.push(act(view));
  return commands;
}

type Pieces = World['nodes' | 'struts' | 'devices'];

const AIMS_TRIED = 24;
const MAX_FLIGHT_TICKS = 600;

/** A random row of the player's fort that passes `suits`, or NO_ROW. */
export function pickOwnedRow(
  { fort, random }: ViewpointWithRandom,
  table: Pieces,
  suits = (_row: number) => true,
) {
  const rows = fortRows(table, fort).filter((row) => suits(row));
  return rows.length === 0 ? NO_ROW : random.pick(rows);
}

const idAt = (table: Pieces, row: number): Id => (row === NO_ROW ? NO_ID : table.id[row]);

function pickPiece(
  view: ViewpointWithRandom,
  suits: (table: World['struts' | 'devices'], row: number) => boolean,
): Id {
  const table = view.random.chance(75) ? view.world.struts : view.world.devices;
  const row = pickOwnedRow(view, table, (each) => suits(table, each));
  return idAt(table, row);
}

function pickGun(view: ViewpointWithRandom) {
  return pickOwnedRow(view, view.world.devices, (row) => !!deviceKindOf(view.world, view.rules, row).weapon);
}

/** Mostly the first material, which in the base game is the cheap one that carries devices. */
function pickMaterial({ rules, random }: ViewpointWithRandom) {
  return random.chance(65) ? 0 : random.below(rules.materials.length);
}

/** A random joint of the player's fort or, if it has none, the ground near the front of its zone. */
function pickSpot(view: ViewpointWithRandom): Point & { joint: Id } {
  const { nodes } = view.world;
  const node = pickOwnedRow(view, nodes);
  if (node !== NO_ROW) return { joint: nodes.id[node], x: nodes.x[node], y: nodes.y[node] };
  const { from, to } = view.rules.map.zones[view.fort];
  const depth = Math.min(20 * METRE, Math.trunc((to - from) / 2));
  const x = view.facing > 0 ? to - depth : from + depth;
  return { joint: NO_ID, ...groundPointAt(view.rules.map, x) };
}

function build(view: ViewpointWithRandom): CommandOf<'build'> {
  const { world, rules, facing, random } = view;
  const { nodes, struts } = world;
  const strut = pickOwnedRow(view, struts);
  if (strut !== NO_ROW && random.chance(25)) {
    const [fromJoint, toJoint] = [nodes.id[struts.a[strut]], nodes.id[struts.b[strut]]];
    const material = random.below(rules.materials.length);
    return { kind: 'build', material, fromJoint, fromX: 0, fromY: 0, toJoint, toX: 0, toY: 0 };
  }
  const material = pickMaterial(view);
  const { minLength, maxLength } = rules.materials[material];
  const from = pickSpot(view);
  const isNear = (node: number) => hypot(nodes.x[node] - from.x, nodes.y[node] - from.y) < maxLength + METRE;
  const reach = aimVector(facing, random.below(TURN), random.between(minLength, maxLength));
  return {
    kind: 'build',
    material,
    fromJoint: from.joint,
    fromX: from.x,
    fromY: from.y,
    toJoint: strut !== NO_ROW && random.chance(70) ? idAt(nodes, pickOwnedRow(view, nodes, isNear)) : NO_ID,
    toX: from.x + reach.x,
    toY: from.y + reach.y,
  };
}

function extrude(view: ViewpointWithRandom): CommandOf<'extrude'> {
  const { world, rules, random } = view;
  const material = pickMaterial(view);
  const strut = pickOwnedRow(view, world.struts);
  const out =
    strut === NO_ROW ? { x: 0, y: ONE } : strutNormal(strutLine(world, strut), random.pick([-1, 1]));
  const depth = scale(rules.materials[material].maxLength, ONE - random.below(ONE / 16));
  const [dx, dy] = [scale(depth, out.x), scale(depth, out.y)];
  return { kind: 'extrude', material, strut: idAt(world.struts, strut), dx, dy };
}

/** Mounts a device. Prefers tech buildings and guns that the fort lacks, so that every tier and gun gets tried. */
function mount(view: ViewpointWithRandom): CommandOf<'mount'> {
  const { world, rules, fort, random } = view;
  const { devices, struts } = world;
  if (rules.devices.length === 0) return { kind: 'mount', device: 0, site: NO_ID };
  const wanted = [...rules.devices.keys()].filter(
    (kind) =>
      (rules.devices[kind].weapon || rules.devices.some(({ requires }) => requires === kind)) &&
      hasUnlocked(world, fort, rules.devices[kind].requires) &&
      pickOwnedRow(view, devices, (row) => devices.kind[row] === kind) === NO_ROW,
  );
  const device =
    wanted.length > 0 && random.chance(80) ? random.pick(wanted) : random.below(rules.devices.length);
  if (rules.devices[device].onOre)
    return { kind: 'mount', device, site: random.below(rules.map.ore.length + 1) };
  const isPlatform = (strut: number) =>
    materialOf(world, rules, strut).carriesDevices &&
    Math.abs(struts.builtX[strut]) > Math.abs(struts.builtY[strut]) &&
    deviceOnStrut(world, strut) === NO_ROW;
  return { kind: 'mount', device, site: idAt(struts, pickOwnedRow(view, struts, isPlatform)) };
}

function aim(view: ViewpointWithRandom): CommandOf<'aim'> {
  const { world, rules } = view;
  const gun = pickGun(view);
  const weapon = gun === NO_ROW ? undefined : deviceKindOf(world, rules, gun).weapon;
  if (!weapon) return { kind: 'aim', gun: NO_ID, elevation: 0, power: ONE };
  const target = pickSpot(makeRandomViewpoint(view.enemy, view.random));
  const placed = placedGunOf(world, rules, gun, weapon);
  return { kind: 'aim', gun: placed.id, ...roughAim(view, placed, target) };
}

/** The best of a few random aims, so that shots fall on and around the target. */
function roughAim({ rules, random }: ViewpointWithRandom, gun: PlacedGun, target: Point) {
  const { weapon, centre, facing } = gun;
  const projectile = rules.projectiles[weapon.projectile];
  let best = { elevation: angleOf((target.x - centre.x) * facing, target.y - centre.y), power: ONE };
  if (isHitscan(projectile)) return best;
  let nearest = Infinity;
  for (let tried = 0; tried < AIMS_TRIED; tried++) {
    const guess = { elevation: random.between(weapon.minAngle, weapon.maxAngle), power: random.below(ONE) };
    const shot = launchShot(rules, { ...gun, radius: 0 }, guess);
    for (let tick = 0; tick < Math.min(projectile.lifeTicks, MAX_FLIGHT_TICKS); tick++) {
      advanceShot(shot, rules);
      const miss = Math.abs(shot.x - target.x) + Math.abs(shot.y - target.y);
      if (miss < nearest) [nearest, best] = [miss, guess];
    }
  }
  return best;
}

/** Recycles only what this player built, or the player would soon pull its own reactor down. */
function recycle(view: ViewpointWithRandom): CommandOf<'recycle'> {
  const piece = pickPiece(
    view,
    (table, row) => issuerOfEntityId(table.id[row]) === idIssuerOfPlayer(view.player),
  );
  return { kind: 'recycle', piece };
}

function undo({ world, rules, fort }: ViewpointWithRandom): CommandOf<'undo'> {
  return { kind: 'undo', piece: latestUnfinishedPiece(world, rules, fort) ?? NO_ID };
}

const gunId = (view: ViewpointWithRandom) => idAt(view.world.devices, pickGun(view));

/**
 * For each kind of command, its relative frequency and its generator. Surrender has weight 0 because it is chosen by
 * tick, and steering because `randomSapperCommands` gives it.
 */
export const RANDOM_COMMANDS: {
  [Kind in CommandKind]: { weight: number; make(view: ViewpointWithRandom): CommandOf<Kind> };
} = {
  build: { weight: 3, make: build },
  extrude: { weight: 5, make: extrude },
  mount: { weight: 4, make: mount },
  aim: { weight: 6, make: aim },
  fire: { weight: 6, make: (view) => ({ kind: 'fire', gun: gunId(view) }) },
  keepFiring: {
    weight: 1,
    make: (view) => ({ kind: 'keepFiring', gun: gunId(view), on: Number(view.random.chance(60)) }),
  },
  repair: { weight: 2, make: (view) => ({ kind: 'repair', piece: pickPiece(view, () => true) }) },
  recycle: { weight: 1, make: recycle },
  undo: { weight: 1, make: undo },
  surrender: { weight: 0, make: () => ({ kind: 'surrender' }) },
  steer: { weight: 0, make: steer },
  send: { weight: 1, make: send },
  act: { weight: 1, make: act },
  call: { weight: 1, make: call },
};
