import { METRE, type Distance, type Fraction, type Ticks } from '../../fixed';
import { waterDepthAt, groundPointAt, isTooSteep, isWithin, walkableRange } from '../../sim';
import type { Boat, Horse, XRange, Rules, Vehicle } from '../../sim';

const SAMPLE_SPACING: Distance = METRE / 4;

/** A kind of vehicle, and its place in the rules' list. */
export interface Hireling<Kind extends Vehicle = Vehicle> {
  readonly index: number;
  readonly kind: Kind;
}

/** What a walker, a horse and a boat can cross. The ground never changes, so it is surveyed once, before play. */
export class Atlas {
  /** The stretches that can be walked or waded, from left to right. Deep water parts them. */
  readonly lands: XRange[];
  readonly horse?: Hireling<Horse>;
  readonly boat?: Hireling<Boat>;
  /** Where a boat floats. */
  private readonly pools: XRange[];
  /** Each for going left, then for going right. */
  private readonly scrambles: XRange[][];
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
      [-1, 1].map((direction) => this.survey((x) => isTooSteep(shore, x, direction, gradient)));
    this.lands = this.survey((x) => waterDepthAt(shore, x) <= sapper.wadeDepth);
    this.pools = this.survey((x) => waterDepthAt(shore, x) >= (this.boat?.kind.draught ?? Infinity));
    const waters = this.survey((x) => waterDepthAt(shore, x) > 0);
    this.scrambles = steeperThan(sapper.maxGradient);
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

  /** A position in `lands`, or -1 in deep water. */
  landAt(x: Distance): number {
    return indexAt(this.lands, x);
  }

  isSameWater(a: Distance, b: Distance): boolean {
    const pool = indexAt(this.pools, a);
    return pool >= 0 && pool === indexAt(this.pools, b);
  }

  ticksOnFoot(from: Distance, to: Distance): Ticks {
    const { walkSpeed, stuckTicks, nudgeDistance } = this.rules.field.sapper;
    const steep = this.scrambles[Number(to > from)].reduce(
      (sum, slope) =>
        sum + Math.max(0, Math.min(slope.to, Math.max(from, to)) - Math.max(slope.from, Math.min(from, to))),
      0,
    );
    return ticksAt(walkSpeed, to - from) + ticksAt(nudgeDistance, steep) * stuckTicks;
  }

  /** How far a horse gets on its way, before water or a slope stops it. */
  endOfRide(from: Distance, to: Distance): Distance {
    const direction = to > from ? 1 : -1;
    const ways = this.horseBarriers[Number(to > from)].map((barrier) => {
      const [near, far] = direction > 0 ? [barrier.from, barrier.to] : [barrier.to, barrier.from];
      return (far - from) * direction < 0 ? Infinity : Math.max(0, (near - from) * direction);
    });
    return from + direction * Math.min(Math.abs(to - from), ...ways);
  }
}

/** A mod may set a speed of 0. */
export function ticksAt(pace: number, way: Distance): Ticks {
  return Math.trunc(Math.abs(way) / Math.max(pace, 1));
}

/** A stretch's true ends lie up to a sample beyond those that were found. */
function indexAt(stretches: readonly XRange[], x: Distance): number {
  return stretches.findIndex(({ from, to }) =>
    isWithin({ from: from - SAMPLE_SPACING, to: to + SAMPLE_SPACING }, x),
  );
}
