// Finds where a thing can be done in the fort as it stands, by asking the simulation.
import { METRE, midpoint, ONE, hypot, TICKS_PER_SECOND, TURN, type Point } from '../../fixed';
import { ownDevices, ownStruts, targetAt } from '../../scenes/input/picking';
import { draftDrag, draftMount } from '../../scenes/input/drafting';
import { aimLine, deviceCentre, deviceOf, topologyOf, Viewpoint } from '../../sim';
import { isOwnFortInTheWay, materialOf, planCommand, predictShot, strutLine, raycast } from '../../sim';
import type { Aim, Command, DeviceIndex, Hit } from '../../sim';
import { along, endsOf, headingOf, moved, onGround, toMetres, toPoint, type Vec } from '../../view/space';
import type { Place } from './advice';

/** The first material, which a match starts with in hand. */
export const TIMBER = 0;
/** The zoom that picking is tried at: wide enough that a place is easy to hit at any closer one. */
const PIXEL = METRE / 25;
const ROOM_METRES = 1.5;
const FAN_STEP = TURN / 120;
const AIM_STEP = TURN / 512;
const LONGEST_FLIGHT_TICKS = 3 * TICKS_PER_SECOND;

const cursorAt = (at: Vec) => ({ ...toPoint(at), pixel: PIXEL });
export const middleOf = ({ world }: Viewpoint, strut: number) => toMetres(midpoint(strutLine(world, strut)));

/** A shortage is no obstacle, since it passes. */
function isAllowed({ world, rules, player }: Viewpoint, command: Command | undefined): boolean {
  const { refusal } = command ? planCommand(world, rules, player, command) : { refusal: 'gone' };
  return !refusal || refusal === 'no-metal' || refusal === 'no-energy';
}

/** Whether that drag would take hold of such a thing, and build. */
function builds(viewpoint: Viewpoint, kind: 'ground' | 'joint' | 'strut', { at, to = at }: Place): boolean {
  const target = targetAt(viewpoint, cursorAt(at));
  if (target?.kind !== kind) return false;
  const id = 'row' in target ? viewpoint.world[kind === 'joint' ? 'nodes' : 'struts'].id[target.row] : 0;
  return isAllowed(viewpoint, draftDrag(viewpoint, { kind, id, at: toPoint(at) }, cursorAt(to), TIMBER));
}

export function looseStruts(viewpoint: Viewpoint): number[] {
  const { world, rules, fort } = viewpoint;
  return topologyOf(world, rules).unbraced.filter((row) => world.struts.fort[row] === fort);
}

/** Those that will stand, from the top down and then from the front. */
export function firmStruts(viewpoint: Viewpoint): number[] {
  const { world, rules, facing } = viewpoint;
  const { isSupported, unbraced } = topologyOf(world, rules);
  // Heights are rounded, so that the fort's sway does not reorder them.
  const rank = ({ x, y }: Vec) => 1000 * Math.round(3 * y + 0.1) + facing * x;
  return ownStruts(viewpoint)
    .filter((row) => isSupported[world.struts.a[row]] && !unbraced.includes(row))
    .filter((row) => !materialOf(world, rules, row).tensionOnly)
    .toSorted((a, b) => rank(middleOf(viewpoint, b)) - rank(middleOf(viewpoint, a)));
}

/** A lone strut on open ground, leaning so that a second can prop it. */
export function siteForStrut(viewpoint: Viewpoint): Place | undefined {
  const { from, to } = viewpoint.rules.map.zones[viewpoint.fort];
  const { nodes } = viewpoint.world;
  const joints = [...nodes.x.subarray(0, nodes.count)];
  const elbowRoom = (x: number) => Math.min(2, ...joints.map((joint) => Math.abs(joint / METRE - x - 0.7)));
  return Array.from({ length: (to - from) / METRE - 4 }, (_, at) => to / METRE - 5 - at)
    .toSorted((a, b) => elbowRoom(b) - elbowRoom(a))
    .map((x) => ({
      at: onGround(viewpoint.rules.map, x),
      to: moved(onGround(viewpoint.rules.map, x), Math.PI / 3, 1.4),
    }))
    .find((place) => builds(viewpoint, 'ground', place));
}

/** From the tip of a lone strut that stands on the ground, back down to the ground. */
export function siteForProp(viewpoint: Viewpoint): Place | undefined {
  const { nodes, struts } = viewpoint.world;
  return looseStruts(viewpoint)
    .filter((row) => nodes.foundation[struts.a[row]] + nodes.foundation[struts.b[row]] > 0)
    .flatMap((row) => {
      const [foot, tip] = endsOf(strutLine(viewpoint.world, row)).toSorted((a, b) => a.y - b.y);
      return [2 * tip.x - foot.x, tip.x, tip.x + 0.5].map((x) => ({
        at: tip,
        to: onGround(viewpoint.rules.map, x),
      }));
    })
    .find((place) => builds(viewpoint, 'joint', place));
}

export function ownGuns(viewpoint: Viewpoint): number[] {
  return ownDevices(viewpoint).filter((row) => deviceOf(viewpoint.world, viewpoint.rules, row).weapon);
}

/** A room on the outside of the fort, that walls in no gun. */
export function siteForRoom(viewpoint: Viewpoint): Place | undefined {
  const guns = ownGuns(viewpoint).map((row) => toMetres(deviceCentre(viewpoint.world, row)));
  const isBeforeAGun = ({ x, y }: Vec) =>
    guns.some(
      (gun) => Math.abs(y - gun.y) < ROOM_METRES && viewpoint.facing * (x - gun.x) > -ROOM_METRES / 2,
    );
  for (const row of firmStruts(viewpoint)) {
    const heading = headingOf(...endsOf(strutLine(viewpoint.world, row)));
    const at = middleOf(viewpoint, row);
    const place = [heading + Math.PI / 2, heading - Math.PI / 2]
      .map((outward) => ({ at, to: moved(at, outward, ROOM_METRES) }))
      .toSorted((a, b) => b.to.y - a.to.y)
      .find((each) => !isBeforeAGun(along(at, each.to, 0.5)) && builds(viewpoint, 'strut', each));
    if (place) return place;
  }
  return undefined;
}

export function siteForDevice(viewpoint: Viewpoint, device: DeviceIndex): Place | undefined {
  const { world, rules, player } = viewpoint;
  const { onOre, weapon } = rules.devices[device];
  const sites = onOre
    ? [...rules.map.ore.keys()].toSorted((a, b) => Math.abs(rules.map.ore[a]) - Math.abs(rules.map.ore[b]))
    : firmStruts(viewpoint).map((row) => world.struts.id[row]);
  for (const site of sites) {
    const command = { kind: 'mount', device, site } as const;
    const centre = isAllowed(viewpoint, command) && planCommand(world, rules, player, command).device?.centre;
    if (!centre || (weapon && !hasOpenFront(viewpoint, centre))) continue;
    // In a crowded fort, a click there may mean another strut.
    const meant = draftMount(viewpoint, { ...centre, pixel: PIXEL }, device);
    if (meant?.kind === 'mount' && meant.site === site) return { at: toMetres(centre) };
  }
  return undefined;
}

/** Whether a gun there would have none of its own fort before it, level or a little either way. */
function hasOpenFront({ world, rules, fort, facing }: Viewpoint, centre: Point): boolean {
  const { from, to } = rules.map.zones[fort];
  return [-1, 0, 1, 2].every((step) => {
    const hit = raycast(world, rules, aimLine(centre, facing, step * FAN_STEP, to - from), { fort });
    const table = hit?.what === 'strut' ? world.struts : hit?.what === 'device' ? world.devices : undefined;
    return !hit || table?.fort[hit.row] !== fort;
  });
}

export function findOwnDevice(viewpoint: Viewpoint, saveName: string): number | undefined {
  return ownDevices(viewpoint).find(
    (row) => deviceOf(viewpoint.world, viewpoint.rules, row).saveName === saveName,
  );
}

/** The aim whose shot lands nearest to `target`, of those that hit something wanted. */
export function bestAim(
  { world, rules }: Viewpoint,
  gun: number,
  target: Point,
  isWanted: (hit: Hit) => boolean,
) {
  const { minAngle = 0, maxAngle = 0 } = deviceOf(world, rules, gun).weapon ?? {};
  let best: { aim: Aim; miss: number; range: number } | undefined;
  for (let elevation = minAngle; elevation <= maxAngle; elevation += AIM_STEP) {
    const aim = { elevation, power: ONE };
    const { hit } = predictShot(world, rules, gun, aim, LONGEST_FLIGHT_TICKS);
    if (!hit || !isWanted(hit) || isOwnFortInTheWay(world, rules, gun, elevation)) continue;
    const miss = hypot(hit.at.x - target.x, hit.at.y - target.y);
    const { x, y } = deviceCentre(world, gun);
    if (!best || miss < best.miss) best = { aim, miss, range: hypot(hit.at.x - x, hit.at.y - y) };
  }
  return best;
}
