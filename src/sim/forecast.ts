import { ONE, type Fraction, type Segment } from '../fixed';
import { planCommand } from './commands/apply';
import type { Command } from './commands/command';
import { ignoreEvents } from './events';
import type { Rules } from './rules';
import { makeId } from './state/ids';
import { restoreWorld, saveWorld, Snapshot } from './state/snapshot';
import { World } from './state/world';
import { solveSprings } from './structure/solver';
import { stressOf, strutLine } from './structure/struts';
import type { Side } from './teams';

/** Near critical damping for a fort that sways about once a second. */
const SETTLING_DRAG: Fraction = Math.trunc(ONE / 8);
const SETTLING_TICKS = 90;

/** The stress that a fort would settle to after a command, worked out a little at a time on a scratch world. */
export class LoadForecast {
  private readonly scratch = new World();
  private readonly snapshot = new Snapshot();
  private ticksLeft = 0;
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
    this.ticksLeft = SETTLING_TICKS;
    return true;
  }

  /** Settles for about `budget` strut-ticks of work, and says whether the forecast is ready. */
  advance(budget: number): boolean {
    for (let spent = 0; this.ticksLeft > 0 && spent < budget; spent += this.scratch.struts.count + 1) {
      solveSprings(this.scratch, this.rules, SETTLING_DRAG);
      this.ticksLeft--;
    }
    return this.ticksLeft === 0;
  }

  /** Each of the side's struts, new ones included, where it would settle. A stress of ±ONE would snap. */
  results(): { id: number; line: Segment; stress: Fraction }[] {
    const { scratch, rules } = this;
    return [...Array(scratch.struts.count).keys()]
      .filter((strut) => scratch.struts.team[strut] === this.side)
      .map((strut) => ({
        id: scratch.struts.id[strut],
        line: strutLine(scratch, strut),
        stress: stressOf(scratch, rules, strut),
      }));
  }
}
