// What a sapper might be sent to do. Worth is in points of metal, like `worthOf`.
import { METRE, TICKS_PER_SECOND, type Distance, type Ticks } from '../../fixed';
import {
  plantedChargeOf,
  isAtOutpost,
  isSapperExposed,
  isInDugout,
  NO_ROW,
  propOf,
  rowWithId,
} from '../../sim';
import { rowsOf, rowsOwned, shortageOf, type Command, type Id } from '../../sim';
import { worthOf } from '../catalogue';
import { isRaided, isTruce } from './danger';
import type { Scout } from './scout';

/** How an errand stands now. */
export interface Task {
  readonly x: Distance;
  readonly worth: number;
  readonly workTicks: Ticks;
  /** Set if it is to be done whatever the danger. */
  readonly isDuty?: boolean;
  /** What to order, once the sapper is near enough to set about it. */
  readonly work?: Command[];
}

export interface Errand {
  readonly name: string;
  /** Undefined once it is done, or while there is no call for it. */
  look(scout: Scout): Task | undefined;
}

export const RAID = 'raid';

/** How long an outpost is expected to stay its own. */
const TENURE_TICKS: Ticks = 60 * TICKS_PER_SECOND;
/** Most charges are defused. */
const RAID_WORTH = 100;
const DEFENCE_WORTH = 10_000;
/** Less than an outpost at hand, which a wounded sapper takes before it goes home. */
const HEALING_WORTH = 250;
/** Next to nothing, so that any work comes first. */
const IDLING_WORTH = 1;
const HEAPS_WEIGHED = 4;
const ARRIVED: Distance = METRE;

export function listErrands(scout: Scout): Errand[] {
  const { world, rules } = scout;
  const { props } = world;
  const gap = (prop: number) => Math.abs(props.x[prop] - scout.x);
  const heaps = rowsOf(props)
    .filter((prop) => propOf(world, rules, prop).scrapPerHit > 0)
    .toSorted((a, b) => gap(a) - gap(b))
    .slice(0, HEAPS_WEIGHED);
  return [
    { name: 'home', look: goHome },
    { name: 'meet', look: meetRaider },
    { name: RAID, look: raid },
    ...rules.map.outposts.map((_, outpost) => holdOutpost(outpost)),
    ...heaps.map((prop) => salvage(props.id[prop])),
  ];
}

/** Once home, it stays until it is whole. */
function goHome(scout: Scout): Task {
  const { world, rules, player, fort, hp } = scout;
  const { hitPoints } = rules.field.sapper;
  const x = rules.map.spawns[fort];
  const isHome = isInDugout(world, rules, player);
  const needsHealing = isHome ? hp < hitPoints : 2 * hp <= hitPoints;
  const mustGetOff = scout.riding && scout.isNear(x, 2 * ARRIVED);
  return {
    x,
    worth: needsHealing ? HEALING_WORTH : IDLING_WORTH,
    workTicks: 0,
    isDuty: true,
    work: isHome ? scout.goTo(x) : mustGetOff ? scout.attempt('dismount') : undefined,
  };
}

function meetRaider({ sight, world, enemy }: Scout): Task | undefined {
  if (!isRaided(sight) || isTruce(sight)) return undefined;
  return { x: world.sappers.x[enemy.player], worth: DEFENCE_WORTH, workTicks: 0, isDuty: true };
}

/** The foundation that is most nearly under the enemy's reactor. */
function raid(scout: Scout): Task | undefined {
  const { sight, world, rules, player, fort, enemy } = scout;
  const { nodes } = world;
  const price = { metal: rules.field.chargeMetal, energy: rules.field.chargeEnergy };
  if (isTruce(sight) || plantedChargeOf(world, player) !== NO_ROW) return undefined;
  const heart = sight.enemyHeart();
  const x = rowsOwned(nodes, enemy.fort)
    .filter((node) => nodes.foundation[node] !== 0)
    .map((node) => nodes.x[node])
    .toSorted((a, b) => Math.abs(a - heart.x) - Math.abs(b - heart.x))
    .at(0);
  if (x === undefined) return undefined;
  const isThere = scout.isNear(x, ARRIVED) && scout.plan('plant').sapperAction;
  const mustGetOff = !isThere && scout.riding && scout.isNear(x, ARRIVED / 2);
  return {
    x,
    worth: shortageOf(world, fort, price) ? 0 : RAID_WORTH,
    workTicks: TICKS_PER_SECOND,
    work: isThere ? scout.attempt('plant') : mustGetOff ? scout.attempt('dismount') : undefined,
  };
}

/** Takes it, and then stands guard there while the enemy's sapper is about and there is nothing better to do. */
function holdOutpost(outpost: number): Errand {
  return {
    name: `outpost ${outpost}`,
    look(scout) {
      const { world, rules, player, team, enemy } = scout;
      const { outpostMetal, outpostEnergy, captureTicks } = rules.field;
      const x = rules.map.outposts[outpost];
      const holder = world.outposts.team[outpost];
      const isSafe = holder === team && !isAtOutpost(world, rules, enemy.player, outpost);
      if (isSafe && !isSapperExposed(world, rules, enemy.player)) return undefined;
      const stakes = holder === enemy.team ? 2 : 1;
      const income = worthOf({ metal: outpostMetal * TENURE_TICKS, energy: outpostEnergy * TENURE_TICKS });
      return {
        x,
        worth: isSafe ? 2 * IDLING_WORTH : stakes * income,
        workTicks: isSafe ? 0 : stakes * captureTicks,
        work: isAtOutpost(world, rules, player, outpost) && scout.isNear(x, ARRIVED) ? [] : undefined,
      };
    },
  };
}

function salvage(id: Id): Errand {
  return {
    name: `heap ${id}`,
    look(scout) {
      const { world, rules, player } = scout;
      const { props, sappers } = world;
      const prop = rowWithId(props, id);
      if (prop === NO_ROW) return undefined;
      const [x, hits] = [props.x[prop], props.hitsLeft[prop]];
      const worth = worthOf({ metal: hits * propOf(world, rules, prop).scrapPerHit, energy: 0 });
      const task = { x, worth, workTicks: hits * rules.field.sapper.swingTicks };
      if (sappers.quarry[player] === id) return { ...task, work: [] };
      const care = props.isExplosive[prop] === 0 ? undefined : standClear(scout, x);
      return { ...task, work: care ?? (scout.isNear(x, ARRIVED) ? [{ kind: 'send', x }] : undefined) };
    },
  };
}

/** A walker who is sent to a heap from beyond its reach stops at the end of that. A horse would carry it into the blast. */
function standClear(scout: Scout, x: Distance): Command[] | undefined {
  const { atlas, riding } = scout;
  const { pickReach } = scout.rules.field.sapper;
  const land = atlas.landAt(x);
  const offset = (Math.sign(scout.x - x) || 1) * (pickReach + ARRIVED);
  const spot = [x + offset, x - offset].find((each) => atlas.landAt(each) === land);
  if (spot === undefined || riding?.travels === 'water' || atlas.landAt(scout.x) !== land) return undefined;
  if (riding) return scout.isNear(spot, ARRIVED) ? scout.attempt('dismount') : scout.goTo(spot);
  return scout.isNear(x, pickReach - ARRIVED / 4) ? scout.goTo(spot) : undefined;
}
