// Clears away what is of no more use, so that it can be built again where it belongs.
import { hypot, type Point } from '../../fixed';
import {
  deviceOf,
  topologyOf,
  issuerOfId,
  SCENARIO_ISSUER,
  serialOfId,
  strutsAt,
  whyGunIsIdle,
} from '../../sim';
import type { Command, Id } from '../../sim';
import type { Sight } from '../sight';
import type { FortLayout } from './fort';
import { devicesIn, type Lane } from './lanes';

function recycleFirst({ sight }: FortLayout, pieces: readonly Id[]): Command | undefined {
  for (const piece of pieces) {
    const command = { kind: 'recycle', piece } as const;
    if (!sight.plan(command).refusal) return command;
  }
  return undefined;
}

/** Where each joint belongs that whoever played this side before has put up. */
export type Inheritance = ReadonlyMap<Id, Point>;

/** They belong where they are, if they are braced. */
export function takeInheritance({ world, rules, fort }: Sight): Inheritance {
  const { nodes } = world;
  const { unbraced, adjacency } = topologyOf(world, rules);
  const loose = new Set(unbraced);
  const places = new Map<Id, Point>();
  for (let node = 0; node < nodes.count; node++) {
    if (nodes.fort[node] !== fort || issuerOfId(nodes.id[node]) === SCENARIO_ISSUER) continue;
    if (strutsAt(adjacency, node).some((strut) => !loose.has(strut)))
      places.set(nodes.id[node], { x: nodes.x[node], y: nodes.y[node] });
  }
  return places;
}

/** A joint that has swung away from its spot, or from where the map or an earlier builder put it. */
function isAstray(layout: FortLayout, inheritance: Inheritance, node: number): boolean {
  const { world, rules } = layout.sight;
  const { id, x, y, foundation } = world.nodes;
  if (foundation[node] !== 0 || layout.isOnGrid(node)) return false;
  const place =
    issuerOfId(id[node]) === SCENARIO_ISSUER
      ? rules.scenario.nodes[serialOfId(id[node])]
      : inheritance.get(id[node]);
  return !place || 3 * hypot(x[node] - place.x, y[node] - place.y) > layout.grid.cell;
}

/** A strut of a part that has folded, unless the reactor may be hanging from it. */
export function clearWreck(layout: FortLayout, inheritance: Inheritance): Command | undefined {
  const { sight } = layout;
  const { nodes, struts, devices } = sight.world;
  const astray = new Uint8Array(nodes.count);
  for (let node = 0; node < nodes.count; node++) {
    if (nodes.fort[node] === sight.fort && isAstray(layout, inheritance, node)) astray[node] = 1;
  }
  if (!astray.includes(1)) return undefined;
  const isWrecked = (strut: number) => astray[struts.a[strut]] === 1 || astray[struts.b[strut]] === 1;
  if (
    sight
      .ownWith('reactor')
      .some((reactor) => devices.strut[reactor] >= 0 && isWrecked(devices.strut[reactor]))
  )
    return undefined;
  // What rides on a wreck is sold before it falls.
  const riders = layout.tenants.filter(({ device }) => isWrecked(devices.strut[device]));
  const wreck = riders.map(({ device }) => devices.id[device]);
  for (let strut = 0; strut < struts.count; strut++) {
    // What burns cannot be sold, and a whole wreck may be burning.
    if (isWrecked(strut) && struts.burnTicks[strut] === 0) wreck.push(struts.id[strut]);
  }
  return recycleFirst(layout, wreck);
}

/** A gun that leans too far to fire, or that faces its own side's devices and cannot shoot over them. */
export function scrapUselessGun(layout: FortLayout, lanes: readonly Lane[]): Command | undefined {
  const { sight } = layout;
  const { world, rules } = sight;
  const useless = layout.tenants.filter(({ device: gun, room }) => {
    const { weapon } = deviceOf(world, rules, gun);
    if (!weapon) return false;
    if (whyGunIsIdle(world, rules, gun) === 'tilted') return true;
    if (weapon.interceptRange > 0 && room.floor >= layout.roofOf(room.column)) return false;
    return lanes.every(
      (lane) => lane.gun !== gun || devicesIn(sight, lane.line).some((other) => other !== gun),
    );
  });
  return recycleFirst(
    layout,
    useless.map(({ device }) => world.devices.id[device]),
  );
}
