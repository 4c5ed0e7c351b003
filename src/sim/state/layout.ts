import type { Amount, Angle, Distance, Fraction, Grams, SpeedPerTick, Ticks, Velocity } from '../../fixed';
import { FORT_CAPACITY } from '../limits';
import { ALL_FORTS, PLAYERS, TEAM_NAMES, type Fort, type Team } from '../owners';
import { createFieldTables } from './field-layout';
import { createTable } from './table';

/** `devices.strut` of a device that rides on none. */
export const ON_GROUND = -1;
export const FALLING = -2;

/** `struts.replacing` of an unfinished strut that has served its side, and so cannot be taken back. */
export const STRUT_IN_USE = -1;
/** `struts.replacing` of a new, unfinished strut that a shot, a blast or a fire has reached. */
export const STRUT_ATTACKED = -2;

/** Values of `match.outcome`. */
export const OUTCOME = { undecided: 0, leftWins: 1, rightWins: 2, draw: 3 } as const;

/**
 * All that changes in a match. Save, restore, hash and diff walk these tables, so a column added here joins
 * them by itself. Rows are dense and keep their order; a new row starts as zeros.
 */
export function createTables() {
  return {
    match: createTable(1, (column) => ({
      tick: column<Ticks>(),
      seed: column(),
      truceEndTick: column<Ticks>(),
      timeLimitTick: column<Ticks>(),
      outcome: column(),
      /** The first tick to show that outcome. */
      endTick: column<Ticks>(),
    })),
    players: createTable(PLAYERS.length, (column) => ({
      /** The fort that this player commands. */
      fort: column<Fort>(),
      /** Commands received, refused ones too. */
      commandCount: column(),
    })),
    forts: createTable(ALL_FORTS.length, (column) => ({
      team: column<Team>(),
      metal: column<Amount>(),
      energy: column<Amount>(),
      incomeShare: column<Fraction>(),
      shotCount: column(),
      /** Each fort has its own random stream, so a late command never changes the other's luck. */
      randomPosition: column(),
      /** Where this fort's missiles go, until that tick. */
      paintX: column<Distance>(),
      paintY: column<Distance>(),
      paintEndTick: column<Ticks>(),
      /** Hit points that its struts and devices have lost to shots, blasts and fire. */
      damageTaken: column<Amount>(),
    })),
    teams: createTable(TEAM_NAMES.length, (column) => ({
      hasConceded: column(),
      /** A position in CAUSES: how its latest reactor went, or how else it lost. */
      lossCause: column(),
    })),
    nodes: createTable(ALL_FORTS.length * FORT_CAPACITY.nodes, (column) => ({
      id: column(),
      fort: column<Fort>(),
      x: column<Distance>(),
      y: column<Distance>(),
      vx: column<Velocity>(),
      vy: column<Velocity>(),
      foundation: column(),
      /** Grams that a scenario hung on it. */
      load: column<Grams>(),
    })),
    struts: createTable(ALL_FORTS.length * FORT_CAPACITY.struts, (column) => ({
      id: column(),
      fort: column<Fort>(),
      /** Rows of `nodes`. */
      a: column(),
      b: column(),
      material: column(),
      /** While it is unfinished: 1 + the material that undo would put back, 0 if it is new, IN_USE or ATTACKED. */
      replacing: column(),
      restLength: column<Distance>(),
      /** As of the last substep. Its change is the stretch rate that damping acts on. */
      length: column<Distance>(),
      /** From a to b when it was built. */
      builtX: column<Distance>(),
      builtY: column<Distance>(),
      graceEndTick: column<Ticks>(),
      readyTick: column<Ticks>(),
      /** 0 once broken; the row goes at the end of the tick. */
      hp: column<Amount>(),
      /** How long it has been burning, and under repair; 0 if it is not. */
      burnTicks: column<Ticks>(),
      repairTicks: column<Ticks>(),
      /** A door is open, or a shield off, until this tick. */
      holeEndTick: column<Ticks>(),
    })),
    devices: createTable(ALL_FORTS.length * FORT_CAPACITY.devices, (column) => ({
      id: column(),
      fort: column<Fort>(),
      kind: column(),
      /** A row of `struts`, ON_GROUND or FALLING. */
      strut: column(),
      /** 1 if it stands to the left of its strut, looking from a to b; else -1. */
      standing: column(),
      /** Its centre, and the Pace of it. */
      x: column<Distance>(),
      y: column<Distance>(),
      vx: column<SpeedPerTick>(),
      vy: column<SpeedPerTick>(),
      readyTick: column<Ticks>(),
      hp: column<Amount>(),
      repairTicks: column<Ticks>(),
      /** Mending costs less than it adds to a refund, so a mended device cannot be undone. */
      wasMended: column(),
      disabledEndTick: column<Ticks>(),
      /** How long it has had no path to a foundation. */
      cutOffTicks: column<Ticks>(),
      /** The Fraction of its full income that the wind gives it. */
      windShare: column<Fraction>(),
      elevation: column<Angle>(),
      power: column<Fraction>(),
      keepsFiring: column(),
      reloadedTick: column<Ticks>(),
      /** Rounds fired so far, which names each one. */
      roundCount: column(),
      roundsLeft: column(),
      nextRoundTick: column<Ticks>(),
      /** Whether this burst tracks incoming shots rather than the player's aim. */
      isIntercepting: column(),
    })),
    /** The struts that made way for devices which are still unfinished. */
    openings: createTable(FORT_CAPACITY.struts, (column) => ({
      fort: column<Fort>(),
      /** Ids. The strut may have gone. */
      strut: column(),
      device: column(),
      /** What it was made of. */
      material: column(),
      hasServed: column(),
    })),
    projectiles: createTable(ALL_FORTS.length * FORT_CAPACITY.projectiles, (column) => ({
      id: column(),
      fort: column<Fort>(),
      kind: column(),
      /** The id of the device that fired it. */
      gun: column(),
      x: column<Distance>(),
      y: column<Distance>(),
      vx: column<SpeedPerTick>(),
      vy: column<SpeedPerTick>(),
      ageTicks: column<Ticks>(),
      /** 0 once spent; the row goes at the end of the tick. */
      hp: column<Amount>(),
      targetX: column<Distance>(),
      targetY: column<Distance>(),
    })),
    ...createFieldTables(),
  };
}

export type StateTables = ReturnType<typeof createTables>;
export type TableName = keyof StateTables;
export type StateTable = StateTables[TableName];
