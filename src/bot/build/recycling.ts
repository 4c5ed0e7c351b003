// Recycles pieces that have become useless, so that they can be built again in the right place.
import { hypot, type Point } from '../../fixed';
import {
  fortRows,
  issuerOfEntityId,
  positionOfRow,
  rowsOf,
  SCENARIO_ID_ISSUER,
  serialOfEntityId,
  strutsAtJoint,
  topologyOf,
} from '../../sim';
import { whyGunIsIdle, type Command, type Id } from '../../sim';
import type { BotView } from '../bot-view';
import type { BotFortGrid } from './fort-grid';
import { devicesInLane } from './lanes';

function recycleFirst(layout: BotFortGrid, pieces: readonly Id[]): Command | undefined {
  return pieces.map((piece): Command => ({ kind: 'recycle', piece })).find((each) => layout.allows(each));
}

/** The positions, by id, of the braced joints that an earlier player built. They are left alone while they stay put. */
export function findJointsBuiltBeforeBot({ world, rules, fort }: BotView) {
  const { nodes } = world;
  const { unbraced, adjacency } = topologyOf(world, rules);
  const loose = new Set(unbraced);
  const places = new Map<Id, Point>();
  for (const node of fortRows(nodes, fort)) {
    if (issuerOfEntityId(nodes.id[node]) === SCENARIO_ID_ISSUER) continue;
    if (strutsAtJoint(adjacency, node).some((strut) => !loose.has(strut)))
      places.set(nodes.id[node], positionOfRow(nodes, node));
  }
  return places;
}

/** Whether a joint has swung away from its grid point, or from where the map or an earlier player put it. */
function isDisplaced(layout: BotFortGrid, inherited: ReadonlyMap<Id, Point>, node: number) {
  const { world, rules } = layout;
  const { id, x, y, foundation } = world.nodes;
  if (foundation[node] !== 0 || layout.gridJoints.has(node)) return false;
  const place =
    issuerOfEntityId(id[node]) === SCENARIO_ID_ISSUER
      ? rules.scenario.nodes[serialOfEntityId(id[node])]
      : inherited.get(id[node]);
  return !place || 3 * hypot(x[node] - place.x, y[node] - place.y) > layout.grid.cellSize;
}

/** Recycles one piece of a collapsed part of the fort, unless the reactor may be hanging from that part. */
export function recycleCollapsedPiece(layout: BotFortGrid, inherited: ReadonlyMap<Id, Point>) {
  const { nodes, struts, devices } = layout.world;
  const displaced = new Set(
    fortRows(nodes, layout.fort).filter((node) => isDisplaced(layout, inherited, node)),
  );
  if (displaced.size === 0) return undefined;
  const isCollapsed = (strut: number) => displaced.has(struts.a[strut]) || displaced.has(struts.b[strut]);
  const reactorStruts = layout.ownWith('reactor').map((reactor) => devices.strut[reactor]);
  if (reactorStruts.some((strut) => strut >= 0 && isCollapsed(strut))) return undefined;
  // Devices on collapsed struts are recycled first, before they fall.
  const riders = layout.mounted.filter(({ device }) => isCollapsed(devices.strut[device]));
  // Burning struts cannot be recycled. They are skipped here because all of the part may be burning.
  const unlit = rowsOf(struts).filter((strut) => isCollapsed(strut) && struts.burnTicks[strut] === 0);
  const pieces = [...riders.map(({ device }) => devices.id[device]), ...unlit.map((row) => struts.id[row])];
  return recycleFirst(layout, pieces);
}

/** Recycles a gun that leans too far to fire, or that the fort's own devices block completely. */
export function recycleUselessGun(layout: BotFortGrid): Command | undefined {
  const { world, rules } = layout;
  const useless = layout.mounted.filter(({ device: gun, cell }) => {
    const { weapon } = layout.deviceOf(gun);
    if (!weapon) return false;
    if (whyGunIsIdle(world, rules, gun) === 'tilted') return true;
    if (weapon.interceptRange > 0 && cell.floor >= layout.roofOf(cell.column)) return false;
    return layout.lanes.every(
      (lane) => lane.gun !== gun || devicesInLane(layout, lane.line).some((other) => other !== gun),
    );
  });
  const pieces = useless.map(({ device }) => world.devices.id[device]);
  return recycleFirst(layout, pieces);
}
