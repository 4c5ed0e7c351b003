import { METRE_PER_SECOND, vectorLength, type Fraction, type Segment } from '../fixed';
import { planCommand } from './commands/apply';
import type { Command } from './commands/command';
import { ignoreEvents } from './events';
import type { Rules } from './rules';
import { makeId } from './state/ids';
import { rowsOwned } from './state/rows';
import { restoreWorld, saveWorld, Snapshot } from './state/snapshot';
import { World } from './state/world';
import { frameOf } from './structure/frame';
import { solveSprings } from './structure/solver';
import { stressOf, strutLine } from './structure/struts';
import type { Side } from './teams';

/** The tallest towers settle well within this; a fort that would fold never does. */
const MOST_SETTLING_TICKS = 360;
/** Speeds are compared in about 0.1 mm/s, where their squares stay small. */
const SPEED_UNIT = Math.trunc(METRE_PER_SECOND / 10_000);
/** A fort has settled when a whole swing took no joint past 5 mm/s. */
const STILL_SPEED = 50;

/** The stress that a fort would settle to after a command, worked out a little at a time on a scratch world. */
export class LoadForecast {
  private readonly scratch = new World();
  private readonly snapshot = new Snapshot();
  private ticksLeft = 0;
  private lastEnergy = 0;
  private side: Side = 0;

  constructor(private readonly rules: Rules) {}

  /** Returns false if the command could not be carried out even with the money. */
  begin(world: World, side: Side, command: Command): boolean {
    const { scratch, rules } = this;
    this.ticksLeft = 0;
    restoreWorld(scratch, saveWorld(world, this.snapshot));
    const { refusal, carryOut } = planCommand(scratch, rules, side, command);
    if (refusal && refusal !== 'no-metal' && refusal !== 'no-energy') return false;
    carryOut?.(makeId(side, scratch.teams.commandCount[side]), ignoreEvents);
    this.side = side;
    this.ticksLeft = MOST_SETTLING_TICKS;
    this.stopAllJoints();
    return true;
  }

  /** Settles for about `budget` strut-ticks of work, and says whether the forecast is ready. */
  advance(budget: number): boolean {
    for (let spent = 0; this.ticksLeft > 0 && spent < budget; spent += this.scratch.struts.count + 1) {
      solveSprings(this.scratch, this.rules);
      this.ticksLeft--;
      this.stopAtPeakOfSwing();
    }
    return this.ticksLeft === 0;
  }

  /**
   * Kinetic damping: a swing is fastest as it passes its resting shape, so everything is stopped there.
   * Any one drag would leave a squat fort ringing, or a tall one still creeping.
   */
  private stopAtPeakOfSwing(): void {
    const { nodes } = this.scratch;
    const { masses, isSupported } = frameOf(this.scratch, this.rules);
    let energy = 0;
    let fastest = 0;
    for (let node = 0; node < nodes.count; node++) {
      if (nodes.team[node] !== this.side || !isSupported[node]) continue;
      const speed = vectorLength(
        Math.trunc(nodes.vx[node] / SPEED_UNIT),
        Math.trunc(nodes.vy[node] / SPEED_UNIT),
      );
      energy += masses[node] * speed * speed;
      fastest = Math.max(fastest, speed);
    }
    if (energy > this.lastEnergy) this.lastEnergy = energy;
    else if (fastest < STILL_SPEED) this.ticksLeft = 0;
    else this.stopAllJoints();
  }

  private stopAllJoints(): void {
    this.scratch.nodes.vx.fill(0);
    this.scratch.nodes.vy.fill(0);
    this.lastEnergy = 0;
  }

  /** Each of the side's struts, new ones included, where it would settle. A stress of ±ONE would snap. */
  results(): { id: number; line: Segment; stress: Fraction; isUnbraced: boolean }[] {
    const { scratch, rules } = this;
    const unbraced = new Set(frameOf(scratch, rules).unbraced);
    return rowsOwned(scratch.struts, this.side).map((strut) => ({
      id: scratch.struts.id[strut],
      line: strutLine(scratch, strut),
      stress: stressOf(scratch, rules, strut),
      isUnbraced: unbraced.has(strut),
    }));
  }
}
