import { METRE_PER_SECOND, vectorLength, type Fraction } from '../fixed';
import { planCommand } from './commands/apply';
import {
  ignoreEvents,
  areIdsFromSameCommand,
  idIssuerOfPlayer,
  packEntityId,
  NO_ID,
  rowsOf,
  World,
} from './model';
import type { Command, Fort, Id, Player, Rules } from './model';
import { restoreWorld, snapshotWorld, Snapshot } from './state/snapshot';
import { stressOf, topologyOf } from './structure';
import { solveSprings } from './structure/solver';
import { removeDestroyedPieces } from './wreckage';

/** The tallest towers settle well within this limit. A fort that would fold never settles. */
const MAX_SETTLING_TICKS = 360;
/** Speeds are compared in about 0.1 mm/s, where their squares stay small. */
const SPEED_UNIT = Math.trunc(METRE_PER_SECOND / 10_000);
/** A fort has settled when a whole swing took no joint past 5 mm/s. */
const STILL_SPEED = 50;

/** The cost of each stage per strut, in units of one strut's tick of settling. */
const COST = { copying: 1, pruning: 2, topology: 3, planning: 2, settling: 1, reading: 2 };

export interface ForecastStrut {
  readonly id: Id;
  /** The settled stress. The strut snaps at ±ONE. */
  readonly stress: Fraction;
  /** Whether the command would build this strut. */
  readonly isNew: boolean;
  /** Whether the strut would be in no triangle. */
  readonly isUnbraced: boolean;
}

/** The stress that a fort would settle to after a command, worked out a little at a time on a scratch world. */
export class StressForecastSimulation {
  private readonly scratch = new World();
  private readonly snapshot = new Snapshot();
  private commandId = NO_ID;
  /** Each yield is the cost of the stage that follows it. */
  private stages: Iterator<number, undefined> | undefined;
  private nextCost: number | undefined;
  /** The budget used since `advance` last returned. */
  private spent = 0;

  constructor(private readonly rules: Rules) {}

  /** Starts a forecast. Returns false if the command is refused for any reason but its price. */
  begin(world: World, player: Player, command: Command): boolean {
    const { refusal } = planCommand(world, this.rules, player, command);
    if (refusal && refusal !== 'no-metal' && refusal !== 'no-energy') return false;
    restoreWorld(this.scratch, snapshotWorld(world, this.snapshot));
    this.commandId = packEntityId(idIssuerOfPlayer(player), world.players.commandCount[player]);
    this.spent = (COST.planning + COST.copying) * world.struts.count;
    this.stages = this.work(player, command);
    this.nextCost = this.stages.next().value;
    return true;
  }

  /**
   * Does the stages that fit in `budget` strut-ticks, or one that is larger, and says whether the forecast is
   * ready. The budget also covers a `begin` just before, and a call of `results` just after.
   */
  advance(budget: number): boolean {
    while (this.nextCost !== undefined && (this.spent === 0 || this.spent + this.nextCost <= budget)) {
      this.spent += this.nextCost;
      this.nextCost = this.stages?.next().value;
    }
    this.spent = 0;
    return this.nextCost === undefined;
  }

  /** Each of the fort's struts, once the fort has settled. New ones come last, in the plan's order. */
  results(): ForecastStrut[] {
    const { scratch, rules } = this;
    const unbraced = new Set(topologyOf(scratch, rules).unbraced);
    return rowsOf(scratch.struts).map((strut) => ({
      id: scratch.struts.id[strut],
      stress: stressOf(scratch, rules, strut),
      isNew: areIdsFromSameCommand(scratch.struts.id[strut], this.commandId),
      isUnbraced: unbraced.has(strut),
    }));
  }

  private *work(player: Player, command: Command): Generator<number, undefined> {
    const { scratch, rules } = this;
    const costOf = (stage: keyof typeof COST) => COST[stage] * (scratch.struts.count + 1);
    yield costOf('pruning');
    removeOtherForts(scratch.fortOf(player), scratch, rules);
    yield costOf('topology');
    topologyOf(scratch, rules);
    yield costOf('planning');
    planCommand(scratch, rules, player, command).carryOut?.(this.commandId, ignoreEvents);
    yield costOf('topology');
    topologyOf(scratch, rules);

    // Kinetic damping: a swing is fastest as it passes its resting shape, so everything is stopped there.
    // Any one drag would leave a squat fort ringing, or a tall one still creeping.
    let lastEnergy = 0;
    for (let tick = 0; tick < MAX_SETTLING_TICKS; tick++) {
      yield costOf('settling');
      if (lastEnergy === 0) stopAllJoints(scratch);
      solveSprings(scratch, rules);
      const { energy, fastest } = measureMotion(scratch, rules);
      const isPastPeak = energy <= lastEnergy;
      if (isPastPeak && fastest < STILL_SPEED) break;
      lastEnergy = isPastPeak ? 0 : energy;
    }
    yield costOf('reading');
  }
}

/** No strut joins two forts, so removing the others changes no stress in this one. */
function removeOtherForts(kept: Fort, world: World, rules: Rules) {
  for (const { count, fort, hp } of [world.struts, world.devices]) {
    for (let row = 0; row < count; row++) if (fort[row] !== kept) hp[row] = 0;
  }
  // With no foundation or load, a bare joint is dropped too.
  const { count, fort, foundation, load } = world.nodes;
  for (let row = 0; row < count; row++) if (fort[row] !== kept) foundation[row] = load[row] = 0;
  removeDestroyedPieces(world, rules);
}

function stopAllJoints({ nodes }: World) {
  nodes.vx.fill(0, 0, nodes.count);
  nodes.vy.fill(0, 0, nodes.count);
}

/** The kinetic energy and top speed of the supported joints. A falling part would never settle. */
function measureMotion(world: World, rules: Rules): { energy: number; fastest: number } {
  const { count, vx, vy } = world.nodes;
  const { masses, isSupported } = topologyOf(world, rules);
  let energy = 0;
  let fastest = 0;
  for (let joint = 0; joint < count; joint++) {
    if (!isSupported[joint]) continue;
    const speed = vectorLength(Math.trunc(vx[joint] / SPEED_UNIT), Math.trunc(vy[joint] / SPEED_UNIT));
    energy += masses[joint] * speed * speed;
    fastest = Math.max(fastest, speed);
  }
  return { energy, fastest };
}
