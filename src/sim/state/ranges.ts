// What each column may hold, for a state that came from a file or from another machine.
import { HALF_TURN, METRE, ONE } from '../../fixed';
import { CAUSES } from '../events';
import { LONGEST_STRUT, TOP_SPEED, WORLD_EDGE } from '../limits';
import type { Rules } from '../rules';
import { NEUTRAL } from '../teams';
import { FALLING, OUTCOME, type Tables } from './layout';
import type { World } from './world';

export type Bounds = readonly [low: number, high: number];

/** Bounds that depend on the row may read only the columns that come before theirs in the layout. */
export type ColumnRange = Bounds | ((row: number) => Bounds);

export type Ranges = {
  readonly [Name in keyof Tables]: Readonly<Record<Exclude<keyof Tables[Name], 'count'>, ColumnRange>>;
};

const upTo = (most: number): Bounds => [0, most];
const either = (limit: number): Bounds => [-limit, limit];
const indexOf = ({ length }: { length: number }): Bounds => [0, length - 1];
const rowIn = ({ count }: { count: number }): Bounds => [0, count - 1];

const ANY: Bounds = [-Infinity, Infinity];
const AMOUNT = upTo(Infinity);
const ID: Bounds = [1, Infinity];
const FLAG = upTo(1);
const TEAM = upTo(NEUTRAL);
const PLACE = either(WORLD_EDGE);
/** With room to go on counting inside an int32. */
const TICKS = upTo(1 << 30);
/** With room to go on making ids. */
const SERIAL = upTo(1 << 25);

const moving = (speed: Bounds) => ({ id: ID, team: TEAM, x: PLACE, y: PLACE, vx: speed, vy: speed });

export function rangesOf({ nodes, struts, devices, projectiles }: World, rules: Rules): Ranges {
  const deviceAt = (row: number) => rules.devices[devices.kind[row]];
  return {
    match: {
      tick: TICKS,
      seed: ANY,
      truceEndTick: TICKS,
      timeLimitTick: TICKS,
      outcome: upTo(OUTCOME.draw),
      endTick: TICKS,
    },
    teams: {
      metal: AMOUNT,
      energy: AMOUNT,
      incomeShare: upTo(16 * ONE),
      commandCount: SERIAL,
      shotCount: SERIAL,
      randomPosition: ANY,
      paintX: PLACE,
      paintY: PLACE,
      paintEndTick: TICKS,
      hasConceded: FLAG,
      lossCause: indexOf(CAUSES),
    },
    nodes: { ...moving(either(TOP_SPEED)), foundation: FLAG, load: AMOUNT },
    struts: {
      id: ID,
      team: TEAM,
      a: rowIn(nodes),
      b: rowIn(nodes),
      material: indexOf(rules.materials),
      replacing: upTo(rules.materials.length),
      restLength: [1, LONGEST_STRUT],
      length: upTo(LONGEST_STRUT),
      builtX: either(LONGEST_STRUT),
      builtY: either(LONGEST_STRUT),
      graceEndTick: TICKS,
      readyTick: TICKS,
      hp: (row) => [1, rules.materials[struts.material[row]].hitPoints],
      burnTicks: TICKS,
      repairTicks: TICKS,
      holeEndTick: TICKS,
    },
    devices: {
      ...moving(either(2 * METRE)),
      kind: indexOf(rules.devices),
      strut: [FALLING, struts.count - 1],
      standing: either(1),
      readyTick: TICKS,
      hp: (row) => [1, deviceAt(row).hitPoints],
      repairTicks: TICKS,
      disabledEndTick: TICKS,
      cutOffTicks: TICKS,
      windShare: upTo(rules.map.wind),
      elevation: either(HALF_TURN),
      power: upTo(ONE),
      keepsFiring: FLAG,
      reloadedTick: TICKS,
      roundsLeft: (row) => upTo(deviceAt(row).weapon?.rounds ?? 0),
      nextRoundTick: TICKS,
      isIntercepting: FLAG,
    },
    projectiles: {
      ...moving(either(WORLD_EDGE)),
      kind: indexOf(rules.projectiles),
      gun: AMOUNT,
      ageTicks: (row) => upTo(rules.projectiles[projectiles.kind[row]].lifeTicks),
      hp: [1, Infinity],
      targetX: PLACE,
      targetY: PLACE,
    },
  };
}
