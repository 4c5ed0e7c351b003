// Finds where a thing can be done in the fort as it stands, by asking the simulation.
import { METRE, midpoint, ONE, span, TICKS_PER_SECOND, TURN, type Point } from '../../fixed';
import { ownDevices, ownStruts, targetAt, type Seat } from '../../scenes/input/picking';
import { draftDrag, draftMount } from '../../scenes/input/drafting';
import { aimLine, centreOf, deviceOf, facingOf, frameOf } from '../../sim';
import { isOwnFortInTheWay, materialOf, planCommand, predictShot, strutLine, trace } from '../../sim';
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
export const middleOf = ({ world }: Seat, strut: number) => toMetres(midpoint(strutLine(world, strut)));

/** A shortage is no obstacle, since it passes. */
function isAllowed({ world, rules, side }: Seat, command: Command | undefined): boolean {
  const { refusal } = command ? planCommand(world, rules, side, command) : { refusal: 'gone' };
  return !refusal || refusal === 'no-metal' || refusal === 'no-energy';
}

/** Whether that drag would take hold of such a thing, and build. */
function builds(seat: Seat, kind: 'ground' | 'joint' | 'strut', { at, to = at }: Place): boolean {
  const target = targetAt(seat, cursorAt(at));
  if (target?.kind !== kind) return false;
  const id = 'row' in target ? seat.world[kind === 'joint' ? 'nodes' : 'struts'].id[target.row] : 0;
  return isAllowed(seat, draftDrag(seat, { kind, id, at: toPoint(at) }, cursorAt(to), TIMBER));
}

export function looseStruts(seat: Seat): number[] {
  const { world, rules, side } = seat;
  return frameOf(world, rules).unbraced.filter((row) => world.struts.team[row] === side);
}

/** Those that will stand, from the top down and then from the front. */
export function firmStruts(seat: Seat): number[] {
  const { world, rules, side } = seat;
  const { isSupported, unbraced } = frameOf(world, rules);
  // Heights are rounded, so that the fort's sway does not reorder them.
  const rank = ({ x, y }: Vec) => 1000 * Math.round(3 * y + 0.1) + facingOf(side) * x;
  return ownStruts(seat)
    .filter((row) => isSupported[world.struts.a[row]] && !unbraced.includes(row))
    .filter((row) => !materialOf(world, rules, row).tensionOnly)
    .toSorted((a, b) => rank(middleOf(seat, b)) - rank(middleOf(seat, a)));
}

/** A lone strut on open ground, leaning so that a second can prop it. */
export function siteForStrut(seat: Seat): Place | undefined {
  const { from, to } = seat.rules.map.zones[seat.side];
  const { nodes } = seat.world;
  const joints = [...nodes.x.subarray(0, nodes.count)];
  const elbowRoom = (x: number) => Math.min(2, ...joints.map((joint) => Math.abs(joint / METRE - x - 0.7)));
  return Array.from({ length: (to - from) / METRE - 4 }, (_, at) => to / METRE - 5 - at)
    .toSorted((a, b) => elbowRoom(b) - elbowRoom(a))
    .map((x) => ({
      at: onGround(seat.rules.map, x),
      to: moved(onGround(seat.rules.map, x), Math.PI / 3, 1.4),
    }))
    .find((place) => builds(seat, 'ground', place));
}

/** From the tip of a lone strut that stands on the ground, back down to the ground. */
export function siteForProp(seat: Seat): Place | undefined {
  const { nodes, struts } = seat.world;
  return looseStruts(seat)
    .filter((row) => nodes.foundation[struts.a[row]] + nodes.foundation[struts.b[row]] > 0)
    .flatMap((row) => {
      const [foot, tip] = endsOf(strutLine(seat.world, row)).toSorted((a, b) => a.y - b.y);
      return [2 * tip.x - foot.x, tip.x, tip.x + 0.5].map((x) => ({
        at: tip,
        to: onGround(seat.rules.map, x),
      }));
    })
    .find((place) => builds(seat, 'joint', place));
}

export function ownGuns(seat: Seat): number[] {
  return ownDevices(seat).filter((row) => deviceOf(seat.world, seat.rules, row).weapon);
}

/** A room on the outside of the fort, that walls in no gun. */
export function siteForRoom(seat: Seat): Place | undefined {
  const guns = ownGuns(seat).map((row) => toMetres(centreOf(seat.world, row)));
  const isBeforeAGun = ({ x, y }: Vec) =>
    guns.some(
      (gun) => Math.abs(y - gun.y) < ROOM_METRES && facingOf(seat.side) * (x - gun.x) > -ROOM_METRES / 2,
    );
  for (const row of firmStruts(seat)) {
    const heading = headingOf(...endsOf(strutLine(seat.world, row)));
    const at = middleOf(seat, row);
    const place = [heading + Math.PI / 2, heading - Math.PI / 2]
      .map((outward) => ({ at, to: moved(at, outward, ROOM_METRES) }))
      .toSorted((a, b) => b.to.y - a.to.y)
      .find((each) => !isBeforeAGun(along(at, each.to, 0.5)) && builds(seat, 'strut', each));
    if (place) return place;
  }
  return undefined;
}

export function siteForDevice(seat: Seat, device: DeviceIndex): Place | undefined {
  const { world, rules, side } = seat;
  const { onOre, weapon } = rules.devices[device];
  const sites = onOre
    ? [...rules.map.ore.keys()].toSorted((a, b) => Math.abs(rules.map.ore[a]) - Math.abs(rules.map.ore[b]))
    : firmStruts(seat).map((row) => world.struts.id[row]);
  for (const site of sites) {
    const command = { kind: 'mount', device, site } as const;
    const centre = isAllowed(seat, command) && planCommand(world, rules, side, command).device?.centre;
    if (!centre || (weapon && !hasOpenFront(seat, centre))) continue;
    // In a crowded fort, a click there may mean another strut.
    const meant = draftMount(seat, { ...centre, pixel: PIXEL }, device);
    if (meant?.kind === 'mount' && meant.site === site) return { at: toMetres(centre) };
  }
  return undefined;
}

/** Whether a gun there would have none of its own fort before it, level or a little either way. */
function hasOpenFront({ world, rules, side }: Seat, centre: Point): boolean {
  const { from, to } = rules.map.zones[side];
  return [-1, 0, 1, 2].every((step) => {
    const hit = trace(world, rules, aimLine(centre, side, step * FAN_STEP, to - from), { team: side });
    const table = hit?.what === 'strut' ? world.struts : hit?.what === 'device' ? world.devices : undefined;
    return !hit || table?.team[hit.row] !== side;
  });
}

export function findOwnDevice(seat: Seat, saveName: string): number | undefined {
  return ownDevices(seat).find((row) => deviceOf(seat.world, seat.rules, row).saveName === saveName);
}

/** The aim whose shot lands nearest to `target`, of those that hit something wanted. */
export function bestAim({ world, rules }: Seat, gun: number, target: Point, isWanted: (hit: Hit) => boolean) {
  const { minAngle = 0, maxAngle = 0 } = deviceOf(world, rules, gun).weapon ?? {};
  let best: { aim: Aim; miss: number; range: number } | undefined;
  for (let elevation = minAngle; elevation <= maxAngle; elevation += AIM_STEP) {
    const aim = { elevation, power: ONE };
    const { hit } = predictShot(world, rules, gun, aim, LONGEST_FLIGHT_TICKS);
    if (!hit || !isWanted(hit) || isOwnFortInTheWay(world, rules, gun, elevation)) continue;
    const miss = span(hit.at.x - target.x, hit.at.y - target.y);
    const { x, y } = centreOf(world, gun);
    if (!best || miss < best.miss) best = { aim, miss, range: span(hit.at.x - x, hit.at.y - y) };
  }
  return best;
}
