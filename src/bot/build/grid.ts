import { clamp, midpoint, type Distance, type Point } from '../../fixed';
import {
  floorUnder,
  groundPointAt,
  isInXRange,
  maxStrutLengthBetweenJoints,
  fortRows,
  strutLine,
} from '../../sim';
import { takesFoundations, type GameMap } from '../../sim';
import type { BotView } from '../bot-view';

/** A point of the build grid. Upright lines are numbered towards the enemy, from the back of the reactor's cell. */
export interface BotGridPoint {
  readonly line: number;
  readonly floor: number;
}

/** The cell between lines `column` and `column + 1`. A device in it stands on the beam at `floor`. */
export interface BotGridCell {
  readonly column: number;
  readonly floor: number;
}

/** How many columns the bot builds on either side of the reactor. */
const COLUMNS_EACH_WAY = 9;

/** The upright lines and level floors that the bot builds on, fitted to its starting fort and the ground. */
export class BuildGrid {
  readonly cellSize: Distance;
  /** The columns whose two lines both take foundations, from the back to the front. */
  readonly columns: number[] = [];
  private readonly facing: 1 | -1;
  private readonly origin: Point;
  private readonly map: GameMap;
  /** For each line, the floor number of its foundation, and how far its floors are lowered. */
  private readonly footings = new Map<number, { floor: number; drop: Distance }>();

  constructor(view: BotView) {
    const { world, rules, fort, facing, catalogue } = view;
    const { map } = rules;
    // A square's diagonal, with some slack for sag, must be a link that can be built.
    const widestBraced = Math.trunc(maxStrutLengthBetweenJoints(rules.materials[catalogue.bracing]) * 0.69);
    const widest = Math.min(rules.materials[catalogue.timber].maxLength, widestBraced);
    const platform = world.devices.strut[view.ownWith('reactor')[0]] ?? -1;
    const zoneMiddle = Math.trunc((map.zones[fort].from + map.zones[fort].to) / 2);
    const anchor = platform >= 0 ? midpoint(strutLine(world, platform)) : groundPointAt(map, zoneMiddle);

    this.map = map;
    this.facing = facing;
    this.cellSize =
      platform >= 0 ? clamp(world.struts.restLength[platform], widest - (widest >> 3), widest) : widest;
    const floor = Math.round((anchor.y - floorUnder(map, anchor)) / this.cellSize);
    this.origin = { x: anchor.x - this.facing * (this.cellSize >> 1), y: anchor.y - floor * this.cellSize };
    for (let line = -COLUMNS_EACH_WAY; line <= COLUMNS_EACH_WAY + 1; line++)
      this.footings.set(line, this.findFooting(line));
    this.adoptFootings(view);

    const isFirm = (line: number) =>
      isInXRange(map.zones[fort], this.xOf(line)) &&
      takesFoundations(map, groundPointAt(map, this.xOf(line)));
    for (let column = -COLUMNS_EACH_WAY; column <= COLUMNS_EACH_WAY; column++) {
      const step = Math.abs(this.groundAt(column) - this.groundAt(column + 1));
      if (isFirm(column) && isFirm(column + 1) && step < this.cellSize) this.columns.push(column);
    }
  }

  /** A line's first post is at least a third of a cell long. Where it would exceed a cell, the floors are lowered. */
  private findFooting(line: number) {
    const rise = this.groundAt(line) - this.origin.y;
    const floor = Math.floor((rise + Math.trunc(this.cellSize / 3)) / this.cellSize);
    return { floor, drop: Math.max(0, floor * this.cellSize - rise) };
  }

  /** Takes footings from the posts that already stand, since a scenario's may be longer than a player can build. */
  private adoptFootings({ world: { nodes, struts }, fort }: BotView) {
    for (const strut of fortRows(struts, fort)) {
      const [a, b] = [struts.a[strut], struts.b[strut]];
      if (nodes.foundation[a] === nodes.foundation[b]) continue;
      const line = this.lineNear(nodes.x[a]);
      if (line === undefined || line !== this.lineNear(nodes.x[b])) continue;
      const height = Math.max(nodes.y[a], nodes.y[b]) - this.origin.y;
      const floor = Math.round(height / this.cellSize);
      this.footings.set(line, { floor: floor - 1, drop: floor * this.cellSize - height });
    }
  }

  private xOf(line: number): Distance {
    return this.origin.x + this.facing * line * this.cellSize;
  }

  private groundAt(line: number): Distance {
    return groundPointAt(this.map, this.xOf(line)).y;
  }

  private lineNear(x: Distance) {
    const line = Math.round(((x - this.origin.x) * this.facing) / this.cellSize) + 0;
    const isInReach = line >= -COLUMNS_EACH_WAY && line <= COLUMNS_EACH_WAY + 1;
    return isInReach && 3 * Math.abs(x - this.xOf(line)) < this.cellSize ? line : undefined;
  }

  groundFloor(line: number): number {
    return this.footings.get(line)?.floor ?? 0;
  }

  firstPostLength(line: number): Distance {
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

  /** The grid point at a line and floor. Any floor at or under the ground gives the line's foundation. */
  gridPoint(line: number, floor: number): BotGridPoint {
    return { line, floor: Math.max(floor, this.groundFloor(line)) };
  }

  pointOf({ line, floor }: BotGridPoint): Point {
    const isFoundation = floor <= this.groundFloor(line);
    const drop = this.footings.get(line)?.drop ?? 0;
    return {
      x: this.xOf(line),
      y: isFoundation ? this.groundAt(line) : this.origin.y + floor * this.cellSize - drop,
    };
  }

  /** The grid point that a joint belongs to, if it is near one. */
  pointNear({ x, y }: Point, isFoundation: boolean): BotGridPoint | undefined {
    const line = this.lineNear(x);
    if (line === undefined) return undefined;
    const footing = this.footings.get(line)!;
    if (isFoundation) return { line, floor: footing.floor };
    const floor = Math.round((y + footing.drop - this.origin.y) / this.cellSize);
    return floor > footing.floor ? { line, floor } : undefined;
  }

  columnAt(x: Distance): number {
    return Math.floor(((x - this.origin.x) * this.facing) / this.cellSize) + 0;
  }

  /** The cell of a device whose base is at the given point. */
  cellAt({ x, y }: Point): BotGridCell {
    const column = this.columnAt(x);
    const drops = (this.footings.get(column)?.drop ?? 0) + (this.footings.get(column + 1)?.drop ?? 0);
    return { column, floor: Math.round((y + (drops >> 1) - this.origin.y) / this.cellSize) };
  }
}
