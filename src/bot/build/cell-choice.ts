// Chooses the cell for a new device. Scores are in rough points, of which building one cell costs CELL_COST.
import { clamp, midpoint, ONE, hypot, type Point, type SeededRandom } from '../../fixed';
import { deviceCentre, NO_ID, NO_ROW, stressOf, turbineWindAt } from '../../sim';
import type { Device, DeviceKindIndex } from '../../sim';
import { priceInMetalPoints, type DeviceSiteKind } from '../catalogue';
import type { BotFortGrid } from './fort-grid';
import type { BotGridCell } from './grid';
import { blocksLane, segmentsCross, devicesInLane, firingLaneEdges } from './lanes';

const CELL_COST = 6;
/** The height limit of a column. Wood carries no more with a device on every floor. */
const MAX_COLUMN_CELLS = 6;
/** A column is built no higher once the stress in a bottom post passes this share of its limit. */
const MAX_POST_STRESS = (ONE * 6) / 10;
/** A new gun may block a machine gun if it costs over this many times as much. */
const BLOCKING_PRICE_RATIO = 3;

export function needsRoof(placement: DeviceSiteKind): boolean {
  return placement === 'rear' || placement === 'front' || placement === 'indoor-gun';
}

export function needsOpenSky(placement: DeviceSiteKind): boolean {
  return placement === 'steep-gun' || placement === 'turbine';
}

export function deviceCentreInCell(layout: BotFortGrid, cell: BotGridCell, { radius }: Device): Point {
  const { x, y } = midpoint(layout.lineOf(layout.beam(cell)));
  return { x, y: y + radius };
}

/** The best cell for a device, whether the cell has been built yet or not. */
export function chooseDeviceCell(
  layout: BotFortGrid,
  kind: DeviceKindIndex,
  random: SeededRandom,
  isRuledOut: (cell: BotGridCell) => boolean,
): BotGridCell | undefined {
  const device = layout.rules.devices[kind];
  const isIndoors = needsRoof(layout.catalogue.placements[kind]);
  const ranked: { cell: BotGridCell; score: number }[] = [];
  for (const column of layout.grid.columns) {
    const lowest = layout.grid.platformFloorOf(column);
    const roof = layout.roofOf(column);
    const highest = highestRoof(layout, column) - Number(isIndoors);
    for (let floor = isIndoors ? lowest : Math.max(lowest + 1, roof); floor <= highest; floor++) {
      const cell = { column, floor };
      const score = scoreCell(layout, kind, cell);
      if (score === undefined) continue;
      const cells = Math.max(0, floor + Number(isIndoors) - roof);
      ranked.push({ cell, score: score - cells * CELL_COST + random.below(CELL_COST) });
    }
  }
  return ranked
    .toSorted((a, b) => b.score - a.score)
    .find(({ cell }) => !isRuledOut(cell) && fits(layout, device, cell))?.cell;
}

/** The highest roof allowed now. A column rises only beside others, lightly loaded, and over nothing that needs sky. */
function highestRoof(layout: BotFortGrid, column: number) {
  const { world, rules, grid } = layout;
  const roof = layout.roofOf(column);
  const isAdjoining = Math.abs(column) <= 2 || [-1, 0, 1].some((step) => layout.heightOf(column + step) > 0);
  if (!isAdjoining) return roof - 1;
  const needsSky = layout.mounted.some(
    ({ cell, placement }) => cell.column === column && cell.floor >= roof && needsOpenSky(placement),
  );
  const isStrained = [column, column + 1].some((line) => {
    const post = layout.strutAt(layout.post({ column: line, floor: grid.groundFloor(line) }));
    return post !== NO_ROW && Math.abs(stressOf(world, rules, post)) > MAX_POST_STRESS;
  });
  if (needsSky || isStrained) return roof;
  const neighbourRoof = Math.max(layout.roofOf(column - 1), layout.roofOf(column + 1));
  // A strut snaps at a share of its length, so a short post carries less.
  const shortestPost = Math.min(grid.firstPostLength(column), grid.firstPostLength(column + 1));
  const tallest = Math.min(MAX_COLUMN_CELLS, 2 + Math.trunc((5 * shortestPost) / grid.cellSize));
  return Math.max(roof, Math.min(neighbourRoof + 2, grid.bottomOf(column) + tallest));
}

/** Whether a higher column stands between a cell and the enemy. */
export function isCellBehindTallerColumn(layout: BotFortGrid, { column, floor }: BotGridCell): boolean {
  return layout.grid.columns.some((other) => other > column && layout.roofOf(other) > floor);
}

/** About how many cells a steep shot from this cell would pass through. Their walls would have to be opened. */
function cellsOverhead(layout: BotFortGrid, { column, floor }: BotGridCell) {
  const cellsAt = (ahead: number) => clamp(layout.roofOf(column + ahead) - floor - (2 * ahead - 1), 0, 2);
  return cellsAt(1) + cellsAt(2) + cellsAt(3);
}

/** A cell's score for a device, if it suits. Level-firing guns go in front of the reactor, fragile devices behind. */
function scoreCell(layout: BotFortGrid, kind: DeviceKindIndex, cell: BotGridCell) {
  const { world, rules } = layout;
  const device = rules.devices[kind];
  const { column } = cell;
  const above = cell.floor - layout.reactorFloor;
  // The cells under the reactor stay empty, to catch it if its own floor gives way.
  if (column === 0 && above <= 0 && layout.ownWith('reactor').length > 0) return undefined;
  const shelter = isCellBehindTallerColumn(layout, cell) ? 20 : 0;
  switch (layout.catalogue.placements[kind]) {
    case 'rear': {
      const isHazard = device.blast !== undefined && Math.abs(column) < 2;
      return shelter - 2 * Math.abs(column + 2) - 5 * above - (column >= 0 ? 30 : 0) - (isHazard ? 20 : 0);
    }
    case 'front':
      return above === 0 && column > 0 && column < 4 ? -column : undefined;
    case 'indoor-gun':
      // No gun goes on the ground floor, whose view is the first to be blocked by a mine or a wall.
      if (column < 0 || column > 3 || cell.floor <= layout.grid.platformFloorOf(column)) return undefined;
      return -8 * Math.abs(column - 1) - 2 * above - (above <= 0 || (column === 0 && above === 1) ? 20 : 0);
    case 'roof-gun':
      return column > 0 && column < 5 ? -2 * column : undefined;
    case 'steep-gun':
      return (
        shelter - Math.abs(column + 4) - CELL_COST * cellsOverhead(layout, cell) - (column >= 0 ? 60 : 0)
      );
    case 'turbine': {
      if (column >= 0) return undefined;
      const wind = turbineWindAt(world, rules, deviceCentreInCell(layout, cell, device), NO_ID);
      if (wind === 0) return undefined;
      const shadesAnother = layout.mounted.some(
        (other) => other.cell.floor === cell.floor && layout.deviceOf(other.device).windPowered,
      );
      return shelter + Math.trunc((wind * 80) / ONE) + column - (shadesAnother ? 20 : 0);
    }
  }
}

/** Whether the cell is level and empty, and the device would neither block a gun nor be blocked. */
function fits(layout: BotFortGrid, device: Device, cell: BotGridCell) {
  const { world, rules } = layout;
  const platform = layout.lineOf(layout.beam(cell));
  if (3 * Math.abs(platform.by - platform.ay) > layout.grid.cellSize) return false;
  const centre = deviceCentreInCell(layout, cell, device);
  const isTaken = layout.ownDevices.some((other) => {
    const { x, y } = deviceCentre(world, other);
    return hypot(x - centre.x, y - centre.y) < device.radius + layout.deviceOf(other).radius;
  });
  const isOnOre =
    cell.floor <= layout.grid.platformFloorOf(cell.column) &&
    rules.map.ore.some((x) => Math.abs(x - centre.x) < layout.grid.cellSize);
  if (isTaken || isOnOre) return false;

  const outclasses = (gun: number) =>
    device.weapon &&
    layout.roleOf(gun) === 'machine-gun' &&
    priceInMetalPoints(device) > BLOCKING_PRICE_RATIO * priceInMetalPoints(layout.deviceOf(gun));
  const isInTheWay = layout.lanes.some(
    ({ gun, line }) =>
      (blocksLane(line, centre, device.radius) || segmentsCross(line, platform)) && !outclasses(gun),
  );
  if (isInTheWay) return false;
  if (!device.weapon) return true;
  return firingLaneEdges(layout, device.weapon, centre).every(
    (edge) =>
      devicesInLane(layout, edge).length === 0 &&
      !layout.mounted.some((other) => segmentsCross(edge, layout.lineOf(layout.beam(other.cell)))),
  );
}
