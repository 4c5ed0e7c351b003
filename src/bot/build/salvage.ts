// Clears away what is of no more use, so that it can be built again where it belongs.
import { span, type Point } from '../../fixed';
import { deviceOf, frameOf, issuerOf, rowsOwned, SCENARIO_ISSUER, serialOf, whyGunIsIdle } from '../../sim';
import type { Command, Id } from '../../sim';
import type { Sight } from '../sight';
import type { Fort } from './fort';
import { devicesIn, type Lane } from './lanes';

function recycleFirst({ sight }: Fort, pieces: readonly Id[]): Command | undefined {
  return pieces
    .map((piece): Command => ({ kind: 'recycle', piece }))
    .find((command) => !sight.plan(command).refusal);
}

/** Where each joint belongs that the map, or whoever played this side before, has put up. */
export type Inheritance = ReadonlyMap<Id, Point>;

/** The map's joints belong where it put them, and another builder's where they are, if they are braced. */
export function takeInheritance({ world, rules, side }: Sight): Inheritance {
  const { nodes, struts } = world;
  const loose = new Set(frameOf(world, rules).unbraced);
  const braced = new Set(
    rowsOwned(struts, side).flatMap((strut) => (loose.has(strut) ? [] : [struts.a[strut], struts.b[strut]])),
  );
  const places = new Map<Id, Point>();
  for (const node of rowsOwned(nodes, side)) {
    const id = nodes.id[node];
    if (issuerOf(id) === SCENARIO_ISSUER) places.set(id, rules.scenario.nodes[serialOf(id)]);
    else if (braced.has(node)) places.set(id, { x: nodes.x[node], y: nodes.y[node] });
  }
  return places;
}

/** A joint that has swung away from its spot, or from where it was inherited. */
function isAstray(fort: Fort, inheritance: Inheritance, node: number): boolean {
  const { nodes } = fort.sight.world;
  if (fort.isOnGrid(node) || nodes.foundation[node] !== 0) return false;
  const place = inheritance.get(nodes.id[node]);
  return !place || 3 * span(nodes.x[node] - place.x, nodes.y[node] - place.y) > fort.grid.cell;
}

/** A strut of a part that has folded, unless the reactor may be hanging from it. */
export function clearWreck(fort: Fort, inheritance: Inheritance): Command | undefined {
  const { sight } = fort;
  const { struts, devices } = sight.world;
  const isWrecked = (strut: number) =>
    isAstray(fort, inheritance, struts.a[strut]) || isAstray(fort, inheritance, struts.b[strut]);
  const platforms = sight.ownWith('reactor').map((reactor) => devices.strut[reactor]);
  if (platforms.some((platform) => platform >= 0 && isWrecked(platform))) return undefined;
  const wreck: Id[] = [];
  for (let strut = 0; strut < struts.count; strut++) {
    if (struts.team[strut] === sight.side && isWrecked(strut)) wreck.push(struts.id[strut]);
  }
  // What rides on a wreck is sold before it falls.
  const riders = fort.tenants.filter(({ device }) => isWrecked(devices.strut[device]));
  return recycleFirst(fort, [...riders.map(({ device }) => devices.id[device]), ...wreck]);
}

/** A gun that leans too far to fire, or that faces its own side's devices and cannot shoot over them. */
export function scrapUselessGun(fort: Fort, lanes: readonly Lane[]): Command | undefined {
  const { sight } = fort;
  const { world, rules } = sight;
  const useless = fort.tenants.filter(({ device: gun, room }) => {
    const { weapon } = deviceOf(world, rules, gun);
    if (!weapon) return false;
    if (whyGunIsIdle(world, rules, gun) === 'tilted') return true;
    if (weapon.interceptRange > 0 && room.floor >= fort.roofOf(room.column)) return false;
    return lanes.every(
      (lane) => lane.gun !== gun || devicesIn(sight, lane.line).some((other) => other !== gun),
    );
  });
  return recycleFirst(
    fort,
    useless.map(({ device }) => world.devices.id[device]),
  );
}
