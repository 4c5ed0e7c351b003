// Where a new device goes. Merit is in rough points, of which building one cell costs CELL_COST.
import { clamp, midpoint, ONE, hypot, type Point, type SeededRandom } from '../../fixed';
import {
  deviceCentre,
  deviceOf,
  NO_ID,
  NO_ROW,
  stressOf,
  turbineWindAt,
  type Device,
  type DeviceIndex,
} from '../../sim';
import { firesUpwards, worthOf, type Role } from '../catalogue';
import type { FortLayout } from './fort';
import type { Room } from './grid';
import { blocks, crosses, devicesIn, laneEdges, type Lane } from './lanes';

export type Berth = 'store' | 'buffer' | 'casemate' | 'parapet' | 'pit' | 'mast';

const CELL_COST = 6;
/** In cells. Wood carries no more with a device on every floor. */
const TALLEST = 6;
/** A column takes no more load once a post is this near to snapping. */
const SAFE_STRESS = (ONE * 6) / 10;
/** A gun may be blocked by one that is worth this many times more. */
const OUTCLASSED = 3;

export function berthOf({ weapon, windPowered }: Device, role: Role): Berth {
  if (!weapon) return windPowered ? 'mast' : role === 'cover' ? 'buffer' : 'store';
  if (firesUpwards(weapon)) return 'pit';
  return role === 'gunner' ? 'parapet' : 'casemate';
}

export function isIndoors(berth: Berth): boolean {
  return berth === 'store' || berth === 'buffer' || berth === 'casemate';
}

export function centreIn(layout: FortLayout, room: Room, { radius }: Device): Point {
  const { x, y } = midpoint(layout.lineOf(layout.beam(room)));
  return { x, y: y + radius };
}

/** The best room for a device, whether it stands yet or not. */
export function chooseRoom(
  layout: FortLayout,
  lanes: readonly Lane[],
  kind: DeviceIndex,
  random: SeededRandom,
  isRuledOut: (room: Room) => boolean,
): Room | undefined {
  const { rules, catalogue } = layout.sight;
  const device = rules.devices[kind];
  const berth = berthOf(device, catalogue.roles[kind]);
  const ranked: { room: Room; merit: number }[] = [];
  for (const column of layout.grid.columns) {
    const lowest = layout.grid.platformFloorOf(column);
    const roof = layout.roofOf(column);
    const highest = highestRoof(layout, column) - Number(isIndoors(berth));
    for (let floor = isIndoors(berth) ? lowest : Math.max(lowest + 1, roof); floor <= highest; floor++) {
      const room = { column, floor };
      const merit = meritOf(layout, berth, device, room);
      if (merit === undefined) continue;
      const cells = Math.max(0, floor + Number(isIndoors(berth)) - roof);
      ranked.push({ room, merit: merit - cells * CELL_COST + random.below(CELL_COST) });
    }
  }
  return ranked
    .toSorted((a, b) => b.merit - a.merit)
    .find(({ room }) => !isRuledOut(room) && fits(layout, lanes, device, room))?.room;
}

/** How high a column may be built now: beside others, lightly loaded, and over nothing that needs the sky. */
function highestRoof(layout: FortLayout, column: number): number {
  const { sight, grid } = layout;
  const { world, rules } = sight;
  const roof = layout.roofOf(column);
  const isAdjoining = Math.abs(column) <= 2 || [-1, 0, 1].some((step) => layout.heightOf(column + step) > 0);
  if (!isAdjoining) return roof - 1;
  const needsSky = layout.tenants.some(({ device, room }) => {
    if (room.column !== column || room.floor < roof) return false;
    const berth = berthOf(deviceOf(world, rules, device), sight.roleOf(device));
    return berth === 'pit' || berth === 'mast';
  });
  const isStrained = [column, column + 1].some((line) => {
    const post = layout.strutAt(layout.post({ column: line, floor: grid.groundFloor(line) }));
    return post !== NO_ROW && Math.abs(stressOf(world, rules, post)) > SAFE_STRESS;
  });
  if (needsSky || isStrained) return roof;
  const shoulder = Math.max(layout.roofOf(column - 1), layout.roofOf(column + 1));
  // A strut snaps at a share of its length, so a short post carries less.
  const stub = Math.min(grid.firstPostOf(column), grid.firstPostOf(column + 1));
  const tallest = Math.min(TALLEST, 2 + Math.trunc((5 * stub) / grid.cell));
  return Math.max(roof, Math.min(shoulder + 2, grid.bottomOf(column) + tallest));
}

/** Whether a higher column stands between a room and the enemy. */
export function isSheltered(layout: FortLayout, { column, floor }: Room): boolean {
  return layout.grid.columns.some((other) => other > column && layout.roofOf(other) > floor);
}

/** About how many cells a steep shot would pass through, and so turn to bracing. */
function cellsOverhead(layout: FortLayout, { column, floor }: Room): number {
  return [1, 2, 3].reduce(
    (sum, ahead) => sum + clamp(layout.roofOf(column + ahead) - floor - (2 * ahead - 1), 0, 2),
    0,
  );
}

/** Guns that fire level go in front of the reactor, and all that is soft behind it. */
function meritOf(layout: FortLayout, berth: Berth, device: Device, room: Room): number | undefined {
  const { world, rules } = layout.sight;
  const { column } = room;
  const above = room.floor - layout.reactorFloor;
  // An empty floor under the reactor catches it if its own gives way.
  if (column === 0 && above <= 0 && layout.sight.ownWith('reactor').length > 0) return undefined;
  const shelter = isSheltered(layout, room) ? 20 : 0;
  switch (berth) {
    case 'store': {
      const isHazard = device.blast !== undefined && Math.abs(column) < 2;
      return shelter - 2 * Math.abs(column + 2) - 5 * above - (column >= 0 ? 30 : 0) - (isHazard ? 20 : 0);
    }
    case 'buffer':
      return above === 0 && column > 0 && column < 4 ? -column : undefined;
    case 'casemate':
      // The ground floor's view is the first to be blocked, by a mine or a wall.
      if (column < 0 || column > 3 || room.floor <= layout.grid.platformFloorOf(column)) return undefined;
      return -8 * Math.abs(column - 1) - 2 * above - (above <= 0 || (column === 0 && above === 1) ? 20 : 0);
    case 'parapet':
      return column > 0 && column < 5 ? -2 * column : undefined;
    case 'pit':
      return (
        shelter - Math.abs(column + 4) - CELL_COST * cellsOverhead(layout, room) - (column >= 0 ? 60 : 0)
      );
    case 'mast': {
      if (column >= 0) return undefined;
      const wind = turbineWindAt(world, rules, centreIn(layout, room, device), NO_ID);
      const shadesAnother = layout.tenants.some(
        (tenant) => tenant.room.floor === room.floor && deviceOf(world, rules, tenant.device).windPowered,
      );
      return wind === 0
        ? undefined
        : shelter + Math.trunc((wind * 80) / ONE) + column - (shadesAnother ? 20 : 0);
    }
  }
}

/** Whether the room is level and empty, and the device would neither block a gun nor be blocked. */
function fits(layout: FortLayout, lanes: readonly Lane[], device: Device, room: Room): boolean {
  const { sight } = layout;
  const { world, rules } = sight;
  const platform = layout.lineOf(layout.beam(room));
  if (3 * Math.abs(platform.by - platform.ay) > layout.grid.cell) return false;
  const centre = centreIn(layout, room, device);
  const isTaken = sight.own.some((other) => {
    const { x, y } = deviceCentre(world, other);
    return hypot(x - centre.x, y - centre.y) < device.radius + deviceOf(world, rules, other).radius;
  });
  const isOnOre =
    room.floor <= layout.grid.platformFloorOf(room.column) &&
    rules.map.ore.some((x) => Math.abs(x - centre.x) < layout.grid.cell);
  if (isTaken || isOnOre) return false;

  const outclasses = (gun: number) =>
    device.weapon &&
    sight.roleOf(gun) === 'gunner' &&
    worthOf(device) > OUTCLASSED * worthOf(deviceOf(world, rules, gun));
  const isInTheWay = lanes.some(
    ({ gun, line }) => (blocks(line, centre, device.radius) || crosses(line, platform)) && !outclasses(gun),
  );
  if (isInTheWay) return false;
  if (!device.weapon) return true;
  return laneEdges(sight, device.weapon, centre).every(
    (edge) =>
      devicesIn(sight, edge).length === 0 &&
      !layout.tenants.some((tenant) => crosses(edge, layout.lineOf(layout.beam(tenant.room)))),
  );
}
