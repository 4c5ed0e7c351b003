import { segmentBetween, type Point, type Segment } from '../../fixed';
import { deviceCentre, fortRows, NO_ROW, positionOfRow, strutBetween, topologyOf } from '../../sim';
import { BotView } from '../bot-view';
import type { DeviceSiteKind } from '../catalogue';
import type { BuildGrid, BotGridCell, BotGridPoint } from './grid';
import { segmentsCross, findFiringLanes } from './lanes';

/** The place for one strut. */
export interface BotStrutSlot {
  readonly part: 'post' | 'beam' | 'diagonal';
  readonly from: BotGridPoint;
  readonly to: BotGridPoint;
}

/** The planned floor of each column's roof. The bot remembers nothing else of its fort's shape. */
export type PlannedRoofs = Map<number, number>;

const pointKey = ({ line, floor }: BotGridPoint) => line * 1024 + floor;

export const botStrutSlotKey = ({ from, to }: BotStrutSlot) => `${pointKey(from)}/${pointKey(to)}`;

/** The bot's fort as it stands during one call of `think`, mapped onto the build grid. */
export class BotFortGrid extends BotView {
  readonly lanes = findFiringLanes(this);
  /** The fort's devices that stand on struts. `device` is a row of `world.devices`. */
  readonly mounted: { device: number; cell: BotGridCell; placement: DeviceSiteKind }[] = [];
  /** The rows of the joints that stand at grid points. */
  readonly gridJoints = new Set<number>();
  private readonly joints = new Map<number, number>();

  constructor(
    { world, rules, player, catalogue }: BotView,
    readonly grid: BuildGrid,
    readonly roofs: PlannedRoofs,
  ) {
    super(world, rules, player, catalogue);
    const { nodes, devices } = world;
    const { isSupported } = topologyOf(world, rules);
    for (const node of fortRows(nodes, this.fort)) {
      if (!isSupported[node]) continue;
      const point = grid.pointNear(positionOfRow(nodes, node), nodes.foundation[node] !== 0);
      if (!point || this.joints.has(pointKey(point))) continue;
      this.joints.set(pointKey(point), node);
      this.gridJoints.add(node);
    }
    for (const device of this.ownDevices) {
      if (devices.strut[device] < 0) continue;
      const { x, y } = deviceCentre(world, device);
      const cell = grid.cellAt({ x, y: y - this.deviceOf(device).radius });
      this.mounted.push({ device, cell, placement: catalogue.placements[devices.kind[device]] });
    }
  }

  /** Sets the planned roofs to those of the fort as it stands. */
  adoptStandingRoofs(): void {
    for (const column of this.grid.columns) {
      let floor = this.grid.bottomOf(column);
      while (this.strutAt(this.beam({ column, floor: floor + 1 })) !== NO_ROW) floor++;
      this.roofs.set(column, floor);
    }
  }

  /** The floor that the reactor is on now. It may have fallen since the start. */
  get reactorFloor(): number {
    const reactor = this.mounted.find(({ device }) => this.roleOf(device) === 'reactor');
    return reactor?.cell.floor ?? 1;
  }

  roofOf(column: number): number {
    return this.roofs.get(column) ?? this.grid.bottomOf(column);
  }

  /** How many cells are planned in a column. */
  heightOf(column: number): number {
    return this.roofOf(column) - this.grid.bottomOf(column);
  }

  /** Plans a column up to a floor, and says whether the ground there allows one. */
  raise(column: number, floor: number): boolean {
    if (!this.roofs.has(column)) return false;
    if (floor > this.roofOf(column))
      this.roofs.set(column, Math.max(floor, this.grid.platformFloorOf(column) + 1));
    return true;
  }

  /** The post at the back of a cell. */
  post({ column, floor }: BotGridCell): BotStrutSlot {
    return {
      part: 'post',
      from: this.grid.gridPoint(column, floor),
      to: this.grid.gridPoint(column, floor + 1),
    };
  }

  frontPost({ column, floor }: BotGridCell): BotStrutSlot {
    return this.post({ column: column + 1, floor });
  }

  /** The beam that is a cell's floor. */
  beam({ column, floor }: BotGridCell): BotStrutSlot {
    return {
      part: 'beam',
      from: this.grid.gridPoint(column, floor),
      to: this.grid.gridPoint(column + 1, floor),
    };
  }

  jointAt(gridPoint: BotGridPoint): number {
    return this.joints.get(pointKey(gridPoint)) ?? NO_ROW;
  }

  strutAt({ from, to }: BotStrutSlot): number {
    const [a, b] = [this.jointAt(from), this.jointAt(to)];
    return a === NO_ROW || b === NO_ROW ? NO_ROW : this.strutJoining(a, b);
  }

  strutJoining(a: number, b: number): number {
    return strutBetween(this.world, topologyOf(this.world, this.rules).adjacency, a, b);
  }

  /** The position of a grid point's joint or, if there is none, where one should be built. */
  pointOf(gridPoint: BotGridPoint): Point {
    const { nodes } = this.world;
    const node = this.jointAt(gridPoint);
    return node === NO_ROW ? this.grid.pointOf(gridPoint) : positionOfRow(nodes, node);
  }

  lineOf({ from, to }: BotStrutSlot): Segment {
    return segmentBetween(this.pointOf(from), this.pointOf(to));
  }

  isInLane(slot: BotStrutSlot): boolean {
    const line = this.lineOf(slot);
    return this.lanes.some((lane) => segmentsCross(lane.line, line));
  }
}
