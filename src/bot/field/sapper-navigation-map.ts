import { clamp, METRE, type Distance, type Fraction, type Ticks } from '../../fixed';
import { groundPointAt, isGroundTooSteep, isInXRange, walkableRange, waterDepthAt } from '../../sim';
import type { BoatKind, HorseKind, Rules, VehicleKind, XRange } from '../../sim';

const SAMPLE_SPACING: Distance = METRE / 4;

/** A kind of vehicle, with its index in `rules.field.vehicles`. */
export interface IndexedVehicleKind<Kind extends VehicleKind = VehicleKind> {
  readonly index: number;
  readonly kind: Kind;
}

/** Where a sapper can walk, ride and row. The ground never changes, so it is surveyed once, before play. */
export class SapperNavigationMap {
  /** The stretches that can be walked or waded, from left to right. Deep water separates them. */
  readonly lands: XRange[];
  readonly horse?: IndexedVehicleKind<HorseKind>;
  readonly boat?: IndexedVehicleKind<BoatKind>;
  /** The stretches that are deep enough for the boat. */
  private readonly pools: XRange[];
  /** The slopes that a walker must climb, and what stops a horse. Index 0 is for going left, 1 for going right. */
  private readonly steepSlopes: XRange[][];
  private readonly horseBarriers: XRange[][];

  constructor(private readonly rules: Rules) {
    const { sapper, vehicles } = rules.field;
    const { waterLevel } = rules.map;
    const shore = { waterLevel, groundAt: (x: Distance) => groundPointAt(rules.map, x).y };
    for (const [index, kind] of vehicles.entries()) {
      if (kind.travels === 'land') this.horse ??= { index, kind };
      else this.boat ??= { index, kind };
    }
    const steeperThan = (gradient: Fraction) =>
      [-1, 1].map((direction) => this.survey((x) => isGroundTooSteep(shore, x, direction, gradient)));
    this.lands = this.survey((x) => waterDepthAt(shore, x) <= sapper.wadeDepth);
    this.pools = this.survey((x) => waterDepthAt(shore, x) >= (this.boat?.kind.draught ?? Infinity));
    const waters = this.survey((x) => waterDepthAt(shore, x) > 0);
    this.steepSlopes = steeperThan(sapper.maxGradient);
    this.horseBarriers = steeperThan(this.horse?.kind.maxGradient ?? 0).map((slopes) => [
      ...slopes,
      ...waters,
    ]);
  }

  private survey(holds: (x: Distance) => boolean): XRange[] {
    const ends = walkableRange(this.rules.map);
    const found: { from: Distance; to: Distance }[] = [];
    for (let x = ends.from; x <= ends.to; x += SAMPLE_SPACING) {
      if (!holds(x)) continue;
      const last = found.at(-1);
      if (last?.to === x - SAMPLE_SPACING) last.to = x;
      else found.push({ from: x, to: x });
    }
    return found;
  }

  /** The index in `lands` of the stretch that holds x, or -1 in deep water. */
  landAt(x: Distance): number {
    return indexAt(this.lands, x);
  }

  isSameWater(a: Distance, b: Distance): boolean {
    const pool = indexAt(this.pools, a);
    return pool >= 0 && pool === indexAt(this.pools, b);
  }

  ticksOnFoot(from: Distance, to: Distance): Ticks {
    const { walkSpeed, stuckTicks, nudgeDistance } = this.rules.field.sapper;
    const steep = this.steepSlopes[Number(to > from)]
      .map((slope) => Math.abs(clamp(to, slope.from, slope.to) - clamp(from, slope.from, slope.to)))
      .reduce((sum, length) => sum + length, 0);
    return (
      ticksToCoverDistance(walkSpeed, to - from) + ticksToCoverDistance(nudgeDistance, steep) * stuckTicks
    );
  }

  /** The x that a horse reaches on its way to `to`, before water or a slope stops it. */
  endOfRide(from: Distance, to: Distance): Distance {
    const direction = to > from ? 1 : -1;
    const ways = this.horseBarriers[Number(to > from)].map((barrier) => {
      const [near, far] = direction > 0 ? [barrier.from, barrier.to] : [barrier.to, barrier.from];
      return (far - from) * direction < 0 ? Infinity : Math.max(0, (near - from) * direction);
    });
    return from + direction * Math.min(Math.abs(to - from), ...ways);
  }
}

/** The time to cover a distance. A speed of 0, which a mod may set, counts as 1. */
export function ticksToCoverDistance(speed: number, distance: Distance): Ticks {
  return Math.trunc(Math.abs(distance) / Math.max(speed, 1));
}

/** The index of the stretch that holds x, or -1. A stretch's true ends lie up to one sample beyond the surveyed ones. */
function indexAt(stretches: readonly XRange[], x: Distance) {
  return stretches.findIndex(({ from, to }) =>
    isInXRange({ from: from - SAMPLE_SPACING, to: to + SAMPLE_SPACING }, x),
  );
}
