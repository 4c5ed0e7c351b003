import { detonate } from './combat/impact';
import type { EventSink } from './events';
import { isLostAt } from './ground/queries';
import type { Rules } from './rules';
import { issuerOfId, SCENARIO_ISSUER } from './state/ids';
import { FALLING } from './state/layout';
import { keepRows, NO_ROW, rowWhere } from './state/rows';
import type { World } from './state/world';
import { breakLandedJoints } from './structure/failure';

/** The hit points of a lost device that has already exploded. */
const EXPLODED = -1;

export function clearWreckage(world: World, rules: Rules, events: EventSink): void {
  const { struts, devices, projectiles } = world;
  const hasJointLanded = breakLandedJoints(world, rules, events);
  const isDeviceLost = rowWhere(devices, devices.hp, 0) !== NO_ROW;
  if (isDeviceLost) explodeLostDevices(world, rules, events);
  if (hasJointLanded || isDeviceLost || struts.hp.subarray(0, struts.count).includes(0))
    removeLostPieces(world, rules);
  if (rowWhere(projectiles, projectiles.hp, 0) !== NO_ROW)
    keepRows(projectiles, (row) => projectiles.hp[row] > 0);
}

/** One blast may finish further devices, which explode in the same tick. */
function explodeLostDevices(world: World, rules: Rules, events: EventSink): void {
  const { devices } = world;
  for (let row; (row = rowWhere(devices, devices.hp, 0)) !== NO_ROW;) {
    devices.hp[row] = EXPLODED;
    const { blast } = rules.devices[devices.kind[row]];
    if (blast === undefined) continue;
    const shot = { id: devices.id[row], fort: devices.fort[row], kind: blast };
    detonate(world, rules, shot, { x: devices.x[row], y: devices.y[row] }, events);
  }
}

/** Drops the rows of lost struts and devices, and of the joints that go with them. */
export function removeLostPieces(world: World, rules: Rules): void {
  const { nodes, struts, devices } = world;
  keepRows(devices, (row) => devices.hp[row] > 0);
  const strutPlaces = keepRows(struts, (row) => struts.hp[row] > 0);
  for (let row = 0; row < devices.count; row++) {
    if (devices.strut[row] < 0) continue;
    const place = strutPlaces[devices.strut[row]];
    devices.strut[row] = place === NO_ROW ? FALLING : place;
  }

  const hasStrut = new Uint8Array(nodes.count);
  for (let row = 0; row < struts.count; row++) hasStrut[struts.a[row]] = hasStrut[struts.b[row]] = 1;
  // A bare joint goes, unless the scenario pinned it or made a weight of it.
  const standsAlone = (row: number) =>
    issuerOfId(nodes.id[row]) === SCENARIO_ISSUER &&
    (nodes.foundation[row] !== 0 || (nodes.load[row] > 0 && !isLostAt(rules, nodes.x[row], nodes.y[row])));
  const nodePlaces = keepRows(nodes, (row) => hasStrut[row] !== 0 || standsAlone(row));
  for (let row = 0; row < struts.count; row++) {
    struts.a[row] = nodePlaces[struts.a[row]];
    struts.b[row] = nodePlaces[struts.b[row]];
  }
  world.structureChanged();
}
