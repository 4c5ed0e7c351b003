// What each column may hold, for a state that came from a file or from another machine.
import { HALF_TURN, METRE, ONE } from '../../fixed';
import { MAX_COORDINATE, MAX_JOINT_SPEED, MAX_STRUT_LENGTH, WORLD_EDGE } from '../limits';
import {
  FORTS_WITH_NEUTRAL,
  DEVICE_FALLING,
  PLAYER_FORTS,
  LOSS_CAUSES,
  MATCH_OUTCOME,
  ALL_PLAYERS,
  UNFINISHED_STRUT_ATTACKED,
  TEAM_NAMES,
} from '../model';
import type { Rules, StateTables, World } from '../model';
import type { ColumnName } from './table';

type ValueBounds = readonly [low: number, high: number];

/** Bounds that depend on the row may read only the columns that come before theirs in the layout. */
export type StateColumnBounds = ValueBounds | ((row: number) => ValueBounds);

type StateRanges = {
  readonly [Name in keyof StateTables]: Readonly<Record<ColumnName<StateTables[Name]>, StateColumnBounds>>;
};

const upTo = (max: number): ValueBounds => [0, max];
const within = (limit: number): ValueBounds => [-limit, limit];
const indexOf = ({ length }: { length: number }): ValueBounds => [0, length - 1];
const rowIn = ({ count }: { count: number }): ValueBounds => [0, count - 1];

const ANY: ValueBounds = [-Infinity, Infinity];
const AMOUNT = upTo(Infinity);
const ID: ValueBounds = [1, Infinity];
const FLAG = upTo(1);
const TEAM = indexOf(TEAM_NAMES);
const PLAYER = indexOf(ALL_PLAYERS);
/** In a duel, each player has the fort of the same number, and each fort the team. */
const OWN_ROW: StateColumnBounds = (row) => [row, row];
const COORDINATE = within(MAX_COORDINATE);
/** The range of a tick count, with room to go on counting inside an int32. */
const TICKS = upTo(1 << 30);
/** The range of a serial number, with room to go on making ids. */
const SERIAL = upTo(1 << 25);

const FORT = indexOf(FORTS_WITH_NEUTRAL);
const SIGN = within(1);

const placed = { id: ID, x: COORDINATE, y: COORDINATE };
const moving = (speed: ValueBounds) => ({ ...placed, fort: FORT, vx: speed, vy: speed });

export function validStateRangesOf(world: World, rules: Rules): StateRanges {
  const { nodes, struts, devices, projectiles, props, vehicles } = world;
  const { field } = rules;
  const deviceAt = (row: number) => rules.devices[devices.kind[row]];
  return {
    match: {
      tick: TICKS,
      seed: ANY,
      truceEndTick: TICKS,
      timeLimitTick: TICKS,
      outcome: upTo(MATCH_OUTCOME.draw),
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
      paintX: COORDINATE,
      paintY: COORDINATE,
      paintEndTick: TICKS,
      damageTaken: AMOUNT,
    },
    teams: { hasConceded: FLAG, lossCause: indexOf(LOSS_CAUSES) },
    nodes: { ...moving(within(MAX_JOINT_SPEED)), foundation: FLAG, load: AMOUNT },
    struts: {
      id: ID,
      fort: FORT,
      a: rowIn(nodes),
      b: rowIn(nodes),
      material: indexOf(rules.materials),
      replacing: [UNFINISHED_STRUT_ATTACKED, rules.materials.length],
      restLength: [1, MAX_STRUT_LENGTH],
      length: upTo(MAX_STRUT_LENGTH),
      builtX: within(MAX_STRUT_LENGTH),
      builtY: within(MAX_STRUT_LENGTH),
      graceEndTick: TICKS,
      readyTick: TICKS,
      hp: (row) => [1, rules.materials[struts.material[row]].hitPoints],
      burnTicks: TICKS,
      repairTicks: TICKS,
      holeEndTick: TICKS,
    },
    devices: {
      ...moving(within(2 * METRE)),
      kind: indexOf(rules.devices),
      strut: [DEVICE_FALLING, struts.count - 1],
      standing: SIGN,
      readyTick: TICKS,
      hp: (row) => [1, deviceAt(row).hitPoints],
      repairTicks: TICKS,
      wasMended: FLAG,
      disabledEndTick: TICKS,
      cutOffTicks: TICKS,
      windShare: upTo(rules.map.wind),
      elevation: within(HALF_TURN),
      power: upTo(ONE),
      keepsFiring: FLAG,
      reloadedTick: TICKS,
      roundCount: TICKS,
      roundsLeft: (row) => upTo(deviceAt(row).weapon?.rounds ?? 0),
      nextRoundTick: TICKS,
      isIntercepting: FLAG,
    },
    openings: {
      fort: indexOf(PLAYER_FORTS),
      strut: ID,
      device: ID,
      material: indexOf(rules.materials),
      hasServed: FLAG,
    },
    projectiles: {
      ...moving(within(WORLD_EDGE)),
      kind: indexOf(rules.projectiles),
      gun: AMOUNT,
      ageTicks: (row) => upTo(rules.projectiles[projectiles.kind[row]].lifeTicks),
      hp: [1, Infinity],
      targetX: COORDINATE,
      targetY: COORDINATE,
    },
    sappers: {
      ...placed,
      facing: SIGN,
      hp: upTo(field.sapper.hitPoints),
      returnTick: TICKS,
      heldDirection: SIGN,
      heldGallop: FLAG,
      isSent: FLAG,
      goalX: COORDINATE,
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
    outposts: { team: TEAM, claimTicks: within(field.captureTicks) },
    charges: { ...placed, player: PLAYER, joint: ID, blastTick: TICKS, defuseTicks: TICKS },
    vehicles: {
      ...placed,
      player: PLAYER,
      kind: indexOf(field.vehicles),
      facing: SIGN,
      speed: within(2 * METRE),
      turnTicks: TICKS,
      hp: (row) => [1, field.vehicles[vehicles.kind[row]].hitPoints],
      isRidden: FLAG,
      mooringX: COORDINATE,
      stamina: AMOUNT,
      hay: AMOUNT,
      nextSwellTick: TICKS,
    },
    hulls: {
      boat: ID,
      x: COORDINATE,
      y: COORDINATE,
      vx: within(MAX_JOINT_SPEED),
      vy: within(MAX_JOINT_SPEED),
    },
  };
}
