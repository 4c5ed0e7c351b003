import type { Amount, Angle, Distance, Fraction, Grams, SpeedPerTick, Ticks, Velocity } from '../../fixed';
import { PER_FORT_LIMITS } from '../limits';
import { FORTS_WITH_NEUTRAL, ALL_PLAYERS, TEAM_NAMES, type Fort, type Team } from '../owners';
import { createFieldTables } from './field-layout';
import { createStateTable } from './table';

/** `devices.strut` of a device that rides on none. */
export const DEVICE_ON_GROUND = -1;
export const DEVICE_FALLING = -2;

/** `struts.replacing` of an unfinished strut that has already been of use to its fort, and so cannot be undone. */
export const UNFINISHED_STRUT_USED = -1;
/** `struts.replacing` of a new, unfinished strut that a shot, a blast or a fire has reached. */
export const UNFINISHED_STRUT_ATTACKED = -2;

export const MATCH_OUTCOME = { undecided: 0, leftWins: 1, rightWins: 2, draw: 3 } as const;

/**
 * All that changes in a match. Save, restore, hash and diff walk these tables, so a column added here joins
 * them by itself. Rows are dense and keep their order; a new row starts as zeros.
 */
export function createTables() {
  return {
    match: createStateTable(1, (column) => ({
      tick: column<Ticks>(),
      seed: column(),
      truceEndTick: column<Ticks>(),
      timeLimitTick: column<Ticks>(),
      outcome: column(),
      /** The tick on which the outcome was decided. */
      endTick: column<Ticks>(),
    })),
    players: createStateTable(ALL_PLAYERS.length, (column) => ({
      /** The fort that this player commands. */
      fort: column<Fort>(),
      /** Commands received, refused ones too. */
      commandCount: column(),
    })),
    forts: createStateTable(FORTS_WITH_NEUTRAL.length, (column) => ({
      team: column<Team>(),
      metal: column<Amount>(),
      energy: column<Amount>(),
      incomeShare: column<Fraction>(),
      shotCount: column(),
      /** The position in the fort's own random stream, which another fort's late command never changes. */
      randomPosition: column(),
      /** The painted target that this fort's missiles steer for, until `paintEndTick`. */
      paintX: column<Distance>(),
      paintY: column<Distance>(),
      paintEndTick: column<Ticks>(),
      /** Hit points that its struts and devices have lost to shots, blasts and fire. */
      damageTaken: column<Amount>(),
    })),
    teams: createStateTable(TEAM_NAMES.length, (column) => ({
      hasConceded: column(),
      /** A position in LOSS_CAUSES: how the team's latest reactor was destroyed, or how else the team lost. */
      lossCause: column(),
    })),
    nodes: createStateTable(FORTS_WITH_NEUTRAL.length * PER_FORT_LIMITS.nodes, (column) => ({
      id: column(),
      fort: column<Fort>(),
      x: column<Distance>(),
      y: column<Distance>(),
      vx: column<Velocity>(),
      vy: column<Velocity>(),
      foundation: column(),
      /** Extra mass that a scenario hung on the joint. */
      load: column<Grams>(),
    })),
    struts: createStateTable(FORTS_WITH_NEUTRAL.length * PER_FORT_LIMITS.struts, (column) => ({
      id: column(),
      fort: column<Fort>(),
      /** The strut's two joints, as rows of `nodes`. */
      a: column(),
      b: column(),
      material: column(),
      /** While unfinished: 1 + the material that undo would put back, 0 if new, UNFINISHED_STRUT_USED or UNFINISHED_STRUT_ATTACKED. */
      replacing: column(),
      restLength: column<Distance>(),
      /** The length after the last substep. Its change is the stretch rate that damping acts on. */
      length: column<Distance>(),
      /** The vector from a to b when the strut was built. */
      builtX: column<Distance>(),
      builtY: column<Distance>(),
      graceEndTick: column<Ticks>(),
      readyTick: column<Ticks>(),
      /** 0 once broken; the row goes at the end of the tick. */
      hp: column<Amount>(),
      /** How long the strut has been burning, and how long under repair; 0 if it is not. */
      burnTicks: column<Ticks>(),
      repairTicks: column<Ticks>(),
      /** A door is open, or a shield off, until this tick. */
      holeEndTick: column<Ticks>(),
    })),
    devices: createStateTable(FORTS_WITH_NEUTRAL.length * PER_FORT_LIMITS.devices, (column) => ({
      id: column(),
      fort: column<Fort>(),
      kind: column(),
      /** A row of `struts`, DEVICE_ON_GROUND or DEVICE_FALLING. */
      strut: column(),
      /** 1 if the device stands to the left of its strut, looking from a to b; else -1. */
      standing: column(),
      /** The device's centre, and its velocity. */
      x: column<Distance>(),
      y: column<Distance>(),
      vx: column<SpeedPerTick>(),
      vy: column<SpeedPerTick>(),
      readyTick: column<Ticks>(),
      hp: column<Amount>(),
      repairTicks: column<Ticks>(),
      /** Whether the device has been repaired. A repair costs less than it adds to a refund, so it rules out undo. */
      wasMended: column(),
      disabledEndTick: column<Ticks>(),
      /** How long the device has had no path of struts to a foundation. */
      cutOffTicks: column<Ticks>(),
      /** The share of a turbine's full income that the wind gives it. */
      windShare: column<Fraction>(),
      elevation: column<Angle>(),
      power: column<Fraction>(),
      keepsFiring: column(),
      reloadedTick: column<Ticks>(),
      /** Rounds fired so far, from which each shot's id is made. */
      roundCount: column(),
      roundsLeft: column(),
      nextRoundTick: column<Ticks>(),
      /** Whether this burst tracks incoming shots rather than the player's aim. */
      isIntercepting: column(),
    })),
    /** The struts that made way for devices which are still unfinished. */
    openings: createStateTable(PER_FORT_LIMITS.struts, (column) => ({
      fort: column<Fort>(),
      /** The ids of the strut, which may since have been destroyed, and of the device that it made way for. */
      strut: column(),
      device: column(),
      /** The strut's material before it was opened. */
      material: column(),
      hasServed: column(),
    })),
    projectiles: createStateTable(FORTS_WITH_NEUTRAL.length * PER_FORT_LIMITS.projectiles, (column) => ({
      id: column(),
      fort: column<Fort>(),
      kind: column(),
      /** The id of the device that fired the shot. */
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
export type StateTableName = keyof StateTables;
