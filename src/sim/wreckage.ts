import { detonate } from './combat/impact';
import { isSunkOrOutOfWorld } from './ground/queries';
import {
  DEVICE_FALLING,
  retainRows,
  issuerOfEntityId,
  NO_ROW,
  positionOfRow,
  rowWhere,
  SCENARIO_ID_ISSUER,
} from './model';
import type { EventSink, Rules, World } from './model';
import { breakStrutsAtLandedJoints } from './structure/failure';

/** The hit points of a lost device that has already exploded. */
const EXPLODED = -1;

export function resolveDestroyedPiecesAndShots(world: World, rules: Rules, events: EventSink): void {
  const { struts, devices, projectiles } = world;
  const hasJointLanded = breakStrutsAtLandedJoints(world, rules, events);
  const isDeviceLost = rowWhere(devices, devices.hp, 0) !== NO_ROW;
  if (isDeviceLost) explodeLostDevices(world, rules, events);
  if (hasJointLanded || isDeviceLost || struts.hp.subarray(0, struts.count).includes(0))
    removeDestroyedPieces(world, rules);
  if (rowWhere(projectiles, projectiles.hp, 0) !== NO_ROW)
    retainRows(projectiles, (row) => projectiles.hp[row] > 0);
}

/** Sets off the blast of each destroyed device. A blast may destroy more devices, which explode in the same tick. */
function explodeLostDevices(world: World, rules: Rules, events: EventSink) {
  const { devices } = world;
  for (let row; (row = rowWhere(devices, devices.hp, 0)) !== NO_ROW;) {
    devices.hp[row] = EXPLODED;
    const { blast } = rules.devices[devices.kind[row]];
    if (blast === undefined) continue;
    const shot = { id: devices.id[row], fort: devices.fort[row], kind: blast };
    detonate(world, rules, shot, positionOfRow(devices, row), events);
  }
}

/** Drops the rows of lost struts and devices, and of the joints that go with them. */
export function removeDestroyedPieces(world: World, rules: Rules): void {
  const { nodes, struts, devices } = world;
  retainRows(devices, (row) => devices.hp[row] > 0);
  const strutPlaces = retainRows(struts, (row) => struts.hp[row] > 0);
  for (let row = 0; row < devices.count; row++) {
    if (devices.strut[row] < 0) continue;
    const place = strutPlaces[devices.strut[row]];
    devices.strut[row] = place === NO_ROW ? DEVICE_FALLING : place;
  }

  const hasStrut = new Uint8Array(nodes.count);
  for (let row = 0; row < struts.count; row++) hasStrut[struts.a[row]] = hasStrut[struts.b[row]] = 1;
  // A joint with no strut is removed, unless the scenario made it a foundation or a weight.
  const standsAlone = (row: number) =>
    issuerOfEntityId(nodes.id[row]) === SCENARIO_ID_ISSUER &&
    (nodes.foundation[row] !== 0 ||
      (nodes.load[row] > 0 && !isSunkOrOutOfWorld(rules, nodes.x[row], nodes.y[row])));
  const nodePlaces = retainRows(nodes, (row) => hasStrut[row] !== 0 || standsAlone(row));
  for (let row = 0; row < struts.count; row++) {
    struts.a[row] = nodePlaces[struts.a[row]];
    struts.b[row] = nodePlaces[struts.b[row]];
  }
  world.structureChanged();
}
