// Finds where the player could build or aim in the fort as it stands, by asking the simulation's planners.
import { hypot, METRE, ONE, TICKS_PER_SECOND, TURN, type Point } from '../../fixed';
import { ownDeviceRows, ownGunRows, ownStrutRows, strutCentre } from '../../scenes/input/own-fort';
import { idOfPickTarget, dragStartTargetAt } from '../../scenes/input/picking';
import { commandForDrag, commandToPlaceDevice } from '../../scenes/input/build-commands';
import { aimSegment, deviceCentre, deviceKindOf, topologyOf, Viewpoint } from '../../sim';
import { isGunBlockedByOwnFort, materialOf, planCommand, predictShot, strutLine, raycast } from '../../sim';
import type { Aim, Command, DeviceKindIndex, RaycastHit } from '../../sim';
import {
  lerpPoint,
  segmentEndsInMetres,
  angleBetweenPoints,
  polarOffset,
  groundPoint,
  pointToMetres,
  toSimPoint,
  type Vec,
} from '../../view/space';
import type { AdviceWorldMark } from './advice';

/** The index of the material that is selected when a match starts. */
export const DEFAULT_MATERIAL = 0;
/** The size of a screen pixel for trying picks. What can be hit at this zoom can be hit at any closer one. */
const PIXEL = METRE / 25;
const ROOM_METRES = 1.5;
const FAN_STEP = TURN / 120;
const AIM_STEP = TURN / 512;
const MAX_FLIGHT_TICKS = 3 * TICKS_PER_SECOND;

const cursorAt = (at: Vec) => ({ ...toSimPoint(at), pixel: PIXEL });

/** Whether a command would be accepted, ignoring a shortage of metal or energy, which passes. */
function isAllowed({ world, rules, player }: Viewpoint, command: Command | undefined): boolean {
  const { refusal } = command ? planCommand(world, rules, player, command) : { refusal: 'gone' };
  return !refusal || refusal === 'no-metal' || refusal === 'no-energy';
}

/** Whether the drag would start on a target of that kind, and build something. */
function wouldBuild(
  view: Viewpoint,
  kind: 'ground' | 'joint' | 'strut',
  { at, to = at }: AdviceWorldMark,
): boolean {
  const target = dragStartTargetAt(view, cursorAt(at));
  if (target?.kind !== kind) return false;
  const id = 'row' in target ? idOfPickTarget(view, target) : 0;
  return isAllowed(
    view,
    commandForDrag(view, { kind, id, at: toSimPoint(at) }, cursorAt(to), DEFAULT_MATERIAL),
  );
}

export function unbracedStruts(view: Viewpoint): number[] {
  const { world, rules, fort } = view;
  return topologyOf(world, rules).unbraced.filter((row) => world.struts.fort[row] === fort);
}

/** The player's struts that are braced and supported, from the top down and then from the front. */
export function bracedStruts(view: Viewpoint): number[] {
  const { world, rules, facing } = view;
  const { isSupported, unbraced } = topologyOf(world, rules);
  // Heights are rounded, so that the fort's sway does not reorder them.
  const rank = ({ x, y }: Vec) => 1000 * Math.round(3 * y + 0.1) + facing * x;
  return ownStrutRows(view)
    .filter((row) => isSupported[world.struts.a[row]] && !unbraced.includes(row))
    .filter((row) => !materialOf(world, rules, row).tensionOnly)
    .toSorted((a, b) => rank(strutCentre(view, b)) - rank(strutCentre(view, a)));
}

/** A drag that raises a lone strut on open ground, leaning so that a second can prop it. */
export function suggestStrutDrag(view: Viewpoint): AdviceWorldMark | undefined {
  const { map } = view.rules;
  const { from, to } = map.zones[view.fort];
  const { nodes } = view.world;
  const joints = [...nodes.x.subarray(0, nodes.count)];
  const clearance = (x: number) => Math.min(2, ...joints.map((joint) => Math.abs(joint / METRE - x - 0.7)));
  return Array.from({ length: (to - from) / METRE - 4 }, (_, at) => to / METRE - 5 - at)
    .toSorted((a, b) => clearance(b) - clearance(a))
    .map((x) => ({ at: groundPoint(map, x), to: polarOffset(groundPoint(map, x), Math.PI / 3, 1.4) }))
    .find((place) => wouldBuild(view, 'ground', place));
}

/** A drag from the tip of a lone strut that stands on the ground, back down to the ground. */
export function suggestBraceDrag(view: Viewpoint): AdviceWorldMark | undefined {
  const { nodes, struts } = view.world;
  return unbracedStruts(view)
    .filter((row) => nodes.foundation[struts.a[row]] + nodes.foundation[struts.b[row]] > 0)
    .flatMap((row) => {
      const [foot, tip] = segmentEndsInMetres(strutLine(view.world, row)).toSorted((a, b) => a.y - b.y);
      const xs = [2 * tip.x - foot.x, tip.x, tip.x + 0.5];
      return xs.map((x) => ({ at: tip, to: groundPoint(view.rules.map, x) }));
    })
    .find((place) => wouldBuild(view, 'joint', place));
}

/** A drag that adds a room on the outside of the fort, and walls in no gun. */
export function suggestRoomDrag(view: Viewpoint): AdviceWorldMark | undefined {
  const guns = ownGunRows(view).map((row) => pointToMetres(deviceCentre(view.world, row)));
  const isBeforeAGun = ({ x, y }: Vec) =>
    guns.some((gun) => Math.abs(y - gun.y) < ROOM_METRES && view.facing * (x - gun.x) > -ROOM_METRES / 2);
  for (const row of bracedStruts(view)) {
    const heading = angleBetweenPoints(...segmentEndsInMetres(strutLine(view.world, row)));
    const at = strutCentre(view, row);
    const place = [heading + Math.PI / 2, heading - Math.PI / 2]
      .map((outward) => ({ at, to: polarOffset(at, outward, ROOM_METRES) }))
      .toSorted((a, b) => b.to.y - a.to.y)
      .find((each) => !isBeforeAGun(lerpPoint(at, each.to, 0.5)) && wouldBuild(view, 'strut', each));
    if (place) return place;
  }
  return undefined;
}

export function suggestDeviceSite(view: Viewpoint, device: DeviceKindIndex): AdviceWorldMark | undefined {
  const { world, rules, player } = view;
  const { onOre, weapon } = rules.devices[device];
  const sites = onOre
    ? [...rules.map.ore.keys()].toSorted((a, b) => Math.abs(rules.map.ore[a]) - Math.abs(rules.map.ore[b]))
    : bracedStruts(view).map((row) => world.struts.id[row]);
  for (const site of sites) {
    const command = { kind: 'mount', device, site } as const;
    const centre = isAllowed(view, command) && planCommand(world, rules, player, command).device?.centre;
    if (!centre || (weapon && !hasOpenFront(view, centre))) continue;
    // In a crowded fort, a click there may mean another strut.
    const meant = commandToPlaceDevice(view, { ...centre, pixel: PIXEL }, device);
    if (meant?.kind === 'mount' && meant.site === site) return { at: pointToMetres(centre) };
  }
  return undefined;
}

/** Whether a gun at `centre` could fire level, or a little above or below, without hitting its own fort. */
function hasOpenFront({ world, rules, fort, facing }: Viewpoint, centre: Point): boolean {
  const { from, to } = rules.map.zones[fort];
  return [-1, 0, 1, 2].every((step) => {
    const hit = raycast(world, rules, aimSegment(centre, facing, step * FAN_STEP, to - from), { fort });
    const table = hit?.what === 'strut' ? world.struts : hit?.what === 'device' ? world.devices : undefined;
    return !hit || table?.fort[hit.row] !== fort;
  });
}

export function findOwnDeviceOfKind(view: Viewpoint, saveName: string): number | undefined {
  return ownDeviceRows(view).find((row) => deviceKindOf(view.world, view.rules, row).saveName === saveName);
}

/** Of the aims whose hit passes `isWanted`, the one that lands nearest to `target`. */
export function suggestGunAim(
  view: Viewpoint,
  gun: number,
  target: Point,
  isWanted: (hit: RaycastHit) => boolean,
) {
  const { world, rules } = view;
  const { minAngle = 0, maxAngle = 0 } = deviceKindOf(world, rules, gun).weapon ?? {};
  let best: { aim: Aim; miss: number; range: number } | undefined;
  for (let elevation = minAngle; elevation <= maxAngle; elevation += AIM_STEP) {
    const aim = { elevation, power: ONE };
    const { hit } = predictShot(world, rules, gun, aim, MAX_FLIGHT_TICKS);
    if (!hit || !isWanted(hit) || isGunBlockedByOwnFort(world, rules, gun, elevation)) continue;
    const miss = hypot(hit.at.x - target.x, hit.at.y - target.y);
    const { x, y } = deviceCentre(world, gun);
    if (!best || miss < best.miss) best = { aim, miss, range: hypot(hit.at.x - x, hit.at.y - y) };
  }
  return best;
}
