import { clamp, midpoint, type Distance, type Point } from '../../fixed';
import { floorUnder, groundPointAt, isWithin, maxLinkLengthOf, strutLine, takesFoundations } from '../../sim';
import type { GameMap } from '../../sim';
import type { Sight } from '../sight';

/** A crossing of the grid. Lines count towards the enemy from the back of the reactor's room. */
export interface Spot {
  readonly line: number;
  readonly floor: number;
}

/** The cell between lines `column` and `column + 1`. A device in it stands on the beam at `floor`. */
export interface Room {
  readonly column: number;
  readonly floor: number;
}

/** How many columns it builds to either side of the reactor. */
const REACH = 9;

/** Upright lines and level floors, laid to fit the fort that a side starts with and the ground under it. */
export class Grid {
  readonly cell: Distance;

  /** Those that can be founded on both sides, from the back to the front. */
  readonly columns: number[] = [];
  private readonly facing: 1 | -1;
  private readonly origin: Point;
  private readonly map: GameMap;
  /** For each line, the floor that its foundation stands for, and how far its floors lie below level. */
  private readonly footings = new Map<number, { floor: number; drop: Distance }>();

  constructor(sight: Sight) {
    const { world, rules, fort, facing, catalogue } = sight;
    const { map } = rules;
    const timber = rules.materials[catalogue.timber];
    // A square's diagonal, with some slack for sag, must be a link that can be built.
    const widest = Math.min(
      timber.maxLength,
      Math.trunc(maxLinkLengthOf(rules.materials[catalogue.bracing]) * 0.69),
    );
    const platform = world.devices.strut[sight.ownWith('reactor')[0]] ?? -1;
    const zoneMiddle = Math.trunc((map.zones[fort].from + map.zones[fort].to) / 2);
    const seat = platform >= 0 ? midpoint(strutLine(world, platform)) : groundPointAt(map, zoneMiddle);

    this.map = map;
    this.facing = facing;
    this.cell =
      platform >= 0 ? clamp(world.struts.restLength[platform], widest - (widest >> 3), widest) : widest;
    const floor = Math.round((seat.y - floorUnder(map, seat)) / this.cell);
    this.origin = { x: seat.x - this.facing * (this.cell >> 1), y: seat.y - floor * this.cell };
    for (let line = -REACH; line <= REACH + 1; line++) this.footings.set(line, this.findFooting(line));
    this.adoptFootings(sight);

    const isFirm = (line: number) =>
      isWithin(map.zones[fort], this.xOf(line)) && takesFoundations(map, groundPointAt(map, this.xOf(line)));
    for (let column = -REACH; column <= REACH; column++) {
      const step = Math.abs(this.groundAt(column) - this.groundAt(column + 1));
      if (isFirm(column) && isFirm(column + 1) && step < this.cell) this.columns.push(column);
    }
  }

  /** The first post is at least a third of a cell. Where it would be over a cell, the line's floors drop. */
  private findFooting(line: number) {
    const rise = this.groundAt(line) - this.origin.y;
    const floor = Math.floor((rise + Math.trunc(this.cell / 3)) / this.cell);
    return { floor, drop: Math.max(0, floor * this.cell - rise) };
  }

  /** A scenario's first posts may be longer than a player's. */
  private adoptFootings({ world: { nodes, struts }, fort }: Sight): void {
    for (let strut = 0; strut < struts.count; strut++) {
      const [a, b] = [struts.a[strut], struts.b[strut]];
      if (struts.fort[strut] !== fort || nodes.foundation[a] === nodes.foundation[b]) continue;
      const line = this.lineNear(nodes.x[a]);
      if (line === undefined || line !== this.lineNear(nodes.x[b])) continue;
      const height = Math.max(nodes.y[a], nodes.y[b]) - this.origin.y;
      const floor = Math.round(height / this.cell);
      this.footings.set(line, { floor: floor - 1, drop: floor * this.cell - height });
    }
  }

  private xOf(line: number): Distance {
    return this.origin.x + this.facing * line * this.cell;
  }

  private groundAt(line: number): Distance {
    return groundPointAt(this.map, this.xOf(line)).y;
  }

  private lineNear(x: Distance): number | undefined {
    const line = Math.round(((x - this.origin.x) * this.facing) / this.cell) + 0;
    const isInReach = line >= -REACH && line <= REACH + 1;
    return isInReach && 3 * Math.abs(x - this.xOf(line)) < this.cell ? line : undefined;
  }

  groundFloor(line: number): number {
    return this.footings.get(line)?.floor ?? 0;
  }

  firstPostOf(line: number): Distance {
    return this.pointOf({ line, floor: this.groundFloor(line) + 1 }).y - this.groundAt(line);
  }

  /** The floor of a column's lowest cell, which on a slope may be a triangle. */
  bottomOf(column: number): number {
    return Math.min(this.groundFloor(column), this.groundFloor(column + 1));
  }

  /** The lowest floor of a column that has a beam across it. */
  platformFloorOf(column: number): number {
    return Math.max(this.groundFloor(column), this.groundFloor(column + 1));
  }

  /** Every floor at or under the ground is the line's foundation. */
  spot(line: number, floor: number): Spot {
    return { line, floor: Math.max(floor, this.groundFloor(line)) };
  }

  pointOf({ line, floor }: Spot): Point {
    const isFoundation = floor <= this.groundFloor(line);
    const drop = this.footings.get(line)?.drop ?? 0;
    return {
      x: this.xOf(line),
      y: isFoundation ? this.groundAt(line) : this.origin.y + floor * this.cell - drop,
    };
  }

  /** The spot that a joint stands for, if it is near one. */
  spotNear({ x, y }: Point, isFoundation: boolean): Spot | undefined {
    const line = this.lineNear(x);
    if (line === undefined) return undefined;
    const footing = this.footings.get(line)!;
    if (isFoundation) return { line, floor: footing.floor };
    const floor = Math.round((y + footing.drop - this.origin.y) / this.cell);
    return floor > footing.floor ? { line, floor } : undefined;
  }

  columnAt(x: Distance): number {
    return Math.floor(((x - this.origin.x) * this.facing) / this.cell) + 0;
  }

  /** The room of a device whose foot is at that point. */
  roomAt({ x, y }: Point): Room {
    const column = this.columnAt(x);
    const drops = (this.footings.get(column)?.drop ?? 0) + (this.footings.get(column + 1)?.drop ?? 0);
    return { column, floor: Math.round((y + (drops >> 1) - this.origin.y) / this.cell) };
  }
}
