// What each column may hold, for a state that came from a file or from another machine.
import { HALF_TURN, METRE, ONE } from '../../fixed';
import { LOSS_CAUSES } from '../events';
import { MAX_COORDINATE, MAX_STRUT_LENGTH, MAX_JOINT_SPEED, WORLD_EDGE } from '../limits';
import { ALL_FORTS, FORTS, PLAYERS, TEAM_NAMES } from '../owners';
import type { Rules } from '../rules';
import type { FieldTables } from './field-layout';
import { STRUT_ATTACKED, FALLING, OUTCOME, type StateTables } from './layout';
import type { ColumnName } from './table';
import type { World } from './world';

export type ValueBounds = readonly [low: number, high: number];

/** Bounds that depend on the row may read only the columns that come before theirs in the layout. */
export type ColumnRange = ValueBounds | ((row: number) => ValueBounds);

export type StateRanges = {
  readonly [Name in keyof StateTables]: Readonly<Record<ColumnName<StateTables[Name]>, ColumnRange>>;
};

const upTo = (most: number): ValueBounds => [0, most];
const either = (limit: number): ValueBounds => [-limit, limit];
const indexOf = ({ length }: { length: number }): ValueBounds => [0, length - 1];
const rowIn = ({ count }: { count: number }): ValueBounds => [0, count - 1];

const ANY: ValueBounds = [-Infinity, Infinity];
const AMOUNT = upTo(Infinity);
const ID: ValueBounds = [1, Infinity];
const FLAG = upTo(1);
const TEAM = indexOf(TEAM_NAMES);
const PLAYER = indexOf(PLAYERS);
/** In a duel, each player has the fort of the same number, and each fort the team. */
const OWN_ROW: ColumnRange = (row) => [row, row];
const PLACE = either(MAX_COORDINATE);
/** With room to go on counting inside an int32. */
const TICKS = upTo(1 << 30);
/** With room to go on making ids. */
const SERIAL = upTo(1 << 25);

const moving = (speed: ValueBounds) => ({
  id: ID,
  fort: indexOf(ALL_FORTS),
  x: PLACE,
  y: PLACE,
  vx: speed,
  vy: speed,
});

export function stateRangesOf(world: World, rules: Rules): StateRanges {
  const { nodes, struts, devices, projectiles } = world;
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
    players: { fort: OWN_ROW, commandCount: SERIAL },
    forts: {
      team: OWN_ROW,
      metal: AMOUNT,
      energy: AMOUNT,
      incomeShare: upTo(16 * ONE),
      shotCount: AMOUNT,
      randomPosition: ANY,
      paintX: PLACE,
      paintY: PLACE,
      paintEndTick: TICKS,
      damageTaken: AMOUNT,
    },
    teams: { hasConceded: FLAG, lossCause: indexOf(LOSS_CAUSES) },
    nodes: { ...moving(either(MAX_JOINT_SPEED)), foundation: FLAG, load: AMOUNT },
    struts: {
      id: ID,
      fort: indexOf(ALL_FORTS),
      a: rowIn(nodes),
      b: rowIn(nodes),
      material: indexOf(rules.materials),
      replacing: [STRUT_ATTACKED, rules.materials.length],
      restLength: [1, MAX_STRUT_LENGTH],
      length: upTo(MAX_STRUT_LENGTH),
      builtX: either(MAX_STRUT_LENGTH),
      builtY: either(MAX_STRUT_LENGTH),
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
      wasMended: FLAG,
      disabledEndTick: TICKS,
      cutOffTicks: TICKS,
      windShare: upTo(rules.map.wind),
      elevation: either(HALF_TURN),
      power: upTo(ONE),
      keepsFiring: FLAG,
      reloadedTick: TICKS,
      roundCount: TICKS,
      roundsLeft: (row) => upTo(deviceAt(row).weapon?.rounds ?? 0),
      nextRoundTick: TICKS,
      isIntercepting: FLAG,
    },
    openings: {
      fort: indexOf(FORTS),
      strut: ID,
      device: ID,
      material: indexOf(rules.materials),
      hasServed: FLAG,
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
    ...fieldRangesOf(world, rules),
  };
}

function fieldRangesOf({ props, vehicles }: World, { field }: Rules): Pick<StateRanges, keyof FieldTables> {
  const placed = { id: ID, x: PLACE, y: PLACE };
  const sign = either(1);
  return {
    sappers: {
      ...placed,
      facing: sign,
      hp: upTo(field.sapper.hitPoints),
      returnTick: TICKS,
      heldDirection: sign,
      heldGallop: FLAG,
      isSent: FLAG,
      goalX: PLACE,
      stuckTicks: TICKS,
      quarry: AMOUNT,
      nextSwingTick: TICKS,
    },
    props: {
      ...placed,
      kind: indexOf(field.props),
      hitsLeft: (row) => [1, field.props[props.kind[row]].hits],
      isExplosive: FLAG,
    },
    outposts: { team: TEAM, claimTicks: either(field.captureTicks) },
    charges: { ...placed, player: PLAYER, joint: ID, blastTick: TICKS, defuseTicks: TICKS },
    vehicles: {
      ...placed,
      player: PLAYER,
      kind: indexOf(field.vehicles),
      facing: sign,
      speed: either(2 * METRE),
      turnTicks: TICKS,
      hp: (row) => [1, field.vehicles[vehicles.kind[row]].hitPoints],
      isRidden: FLAG,
      mooringX: PLACE,
      stamina: AMOUNT,
      hay: AMOUNT,
      nextSwellTick: TICKS,
    },
    hulls: { boat: ID, x: PLACE, y: PLACE, vx: either(MAX_JOINT_SPEED), vy: either(MAX_JOINT_SPEED) },
  };
}
