import { segmentBetween, type Point, type Segment } from '../../fixed';
import { deviceCentre, deviceOf, topologyOf, NO_ROW, strutBetween } from '../../sim';
import type { Sight } from '../sight';
import type { Grid, Room, Spot } from './grid';

/** The place for one strut. */
export interface Member {
  readonly part: 'post' | 'beam' | 'diagonal';
  readonly from: Spot;
  readonly to: Spot;
}

/** For each column, the floor of its roof. This is all that is remembered of a fort's shape. */
export type Skyline = Map<number, number>;

const keyOf = ({ line, floor }: Spot) => line * 1024 + floor;

export const nameOf = ({ from, to }: Member) => `${keyOf(from)}/${keyOf(to)}`;

/** What of a side's own stands on the grid just now. */
export class FortLayout {
  /** The devices that stand on struts, by row. */
  readonly tenants: { readonly device: number; readonly room: Room }[] = [];
  private readonly joints = new Map<number, number>();
  private readonly placed = new Set<number>();

  constructor(
    readonly sight: Sight,
    readonly grid: Grid,
    readonly skyline: Skyline,
  ) {
    const { world, rules, fort } = sight;
    const { nodes, devices } = world;
    const { isSupported } = topologyOf(world, rules);
    for (let node = 0; node < nodes.count; node++) {
      if (nodes.fort[node] !== fort || !isSupported[node]) continue;
      const spot = grid.spotNear({ x: nodes.x[node], y: nodes.y[node] }, nodes.foundation[node] !== 0);
      if (!spot || this.joints.has(keyOf(spot))) continue;
      this.joints.set(keyOf(spot), node);
      this.placed.add(node);
    }
    for (const device of sight.own) {
      if (devices.strut[device] < 0) continue;
      const { x, y } = deviceCentre(world, device);
      this.tenants.push({ device, room: grid.roomAt({ x, y: y - deviceOf(world, rules, device).radius }) });
    }
  }

  /** Takes the fort as it stands for the fort that is wanted. */
  traceSkyline(): void {
    for (const column of this.grid.columns) {
      let floor = this.grid.bottomOf(column);
      while (this.strutAt(this.beam({ column, floor: floor + 1 })) !== NO_ROW) floor++;
      this.skyline.set(column, floor);
    }
  }

  /** Where the reactor is now: it may have fallen a floor. */
  get reactorFloor(): number {
    const reactor = this.tenants.find(({ device }) => this.sight.roleOf(device) === 'reactor');
    return reactor?.room.floor ?? 1;
  }

  roofOf(column: number): number {
    return this.skyline.get(column) ?? this.grid.bottomOf(column);
  }

  /** How many cells are planned in a column. */
  heightOf(column: number): number {
    return this.roofOf(column) - this.grid.bottomOf(column);
  }

  /** Plans a column up to a floor, and says whether the ground there allows one. */
  raise(column: number, floor: number): boolean {
    if (!this.skyline.has(column)) return false;
    if (floor > this.roofOf(column))
      this.skyline.set(column, Math.max(floor, this.grid.platformFloorOf(column) + 1));
    return true;
  }

  /** The post at the back of a room; the one at its front is the next column's. */
  post({ column, floor }: Room): Member {
    return { part: 'post', from: this.grid.spot(column, floor), to: this.grid.spot(column, floor + 1) };
  }

  frontPost({ column, floor }: Room): Member {
    return this.post({ column: column + 1, floor });
  }

  /** The beam that is a room's floor. */
  beam({ column, floor }: Room): Member {
    return { part: 'beam', from: this.grid.spot(column, floor), to: this.grid.spot(column + 1, floor) };
  }

  isOnGrid(node: number): boolean {
    return this.placed.has(node);
  }

  jointAt(spot: Spot): number {
    return this.joints.get(keyOf(spot)) ?? NO_ROW;
  }

  strutAt({ from, to }: Member): number {
    const { world, rules } = this.sight;
    const [a, b] = [this.jointAt(from), this.jointAt(to)];
    return a === NO_ROW || b === NO_ROW
      ? NO_ROW
      : strutBetween(world, topologyOf(world, rules).adjacency, a, b);
  }

  /** Where a spot's joint is, or else where it should be. */
  pointOf(spot: Spot): Point {
    const { nodes } = this.sight.world;
    const node = this.jointAt(spot);
    return node === NO_ROW ? this.grid.pointOf(spot) : { x: nodes.x[node], y: nodes.y[node] };
  }

  lineOf({ from, to }: Member): Segment {
    return segmentBetween(this.pointOf(from), this.pointOf(to));
  }
}
