// The tasks that the bot's sapper can be given. Their worth is in points of metal, like `priceInMetalPoints`.
import { METRE, TICKS_PER_SECOND, type Distance, type Ticks } from '../../fixed';
import {
  isAtOutpost,
  isInDugout,
  isSapperExposed,
  NO_ROW,
  plantedChargeOf,
  propKindOf,
  rowsOf,
} from '../../sim';
import { fortRows, rowWithId, shortageOf, type Command, type Id } from '../../sim';
import { priceInMetalPoints } from '../catalogue';
import { isBotFortRaided } from './danger';
import type { BotSapperView } from './sapper-view';

/** Where a task is done, what it is worth and how long it takes, as of now. */
interface SapperTaskState {
  readonly x: Distance;
  readonly worth: number;
  readonly workTicks: Ticks;
  /** Set if the task must be done whatever the danger. */
  readonly isRequired?: boolean;
  /** The commands that do the work. Undefined until the sapper is near enough. */
  readonly work?: Command[];
}

export interface BotSapperTask {
  readonly name: string;
  /** Returns undefined once the task is done, or while it is not needed. */
  evaluate(view: BotSapperView): SapperTaskState | undefined;
}

/** The name of the sapper's task of planting a charge on the enemy's fort. */
export const RAID_TASK_NAME = 'raid';

/** How long the bot expects to hold an outpost that it takes. */
const OUTPOST_HOLD_TICKS = 60 * TICKS_PER_SECOND;
/** A raid is worth little, since most charges are defused. */
const RAID_WORTH = 100;
const DEFENCE_WORTH = 10_000;
/** Healing is worth less than a nearby outpost, so a wounded sapper takes the outpost first. */
const HEALING_WORTH = 250;
/** Idling is worth almost nothing, so that any work comes first. */
const IDLING_WORTH = 1;
const MAX_HEAPS = 4;
const NEARBY: Distance = METRE;

export function listBotSapperTasks(view: BotSapperView): BotSapperTask[] {
  const { world, rules } = view;
  const { props } = world;
  const gap = (prop: number) => Math.abs(props.x[prop] - view.x);
  const heaps = rowsOf(props)
    .filter((prop) => propKindOf(world, rules, prop).scrapPerHit > 0)
    .toSorted((a, b) => gap(a) - gap(b))
    .slice(0, MAX_HEAPS);
  const taskAt = (name: string, evaluate: typeof holdOutpost, place: number): BotSapperTask => ({
    name: `${name} ${place}`,
    evaluate: (later) => evaluate(later, place),
  });
  return [
    { name: 'home', evaluate: goHome },
    { name: 'meet', evaluate: meetRaider },
    { name: RAID_TASK_NAME, evaluate: raid },
    ...rules.map.outposts.map((_, outpost) => taskAt('outpost', holdOutpost, outpost)),
    ...heaps.map((prop) => taskAt('heap', breakHeap, props.id[prop])),
  ];
}

/** The task of going to the dugout. Once there, the sapper stays until it is fully healed. */
function goHome(view: BotSapperView): SapperTaskState {
  const { world, rules, player, fort, hp } = view;
  const { hitPoints } = rules.field.sapper;
  const x = rules.map.spawns[fort];
  const isHome = isInDugout(world, rules, player);
  const needsHealing = isHome ? hp < hitPoints : 2 * hp <= hitPoints;
  const mustGetOff = view.riding && view.isNear(x, 2 * NEARBY);
  return {
    x,
    worth: needsHealing ? HEALING_WORTH : IDLING_WORTH,
    workTicks: 0,
    isRequired: true,
    work: isHome ? view.goTo(x) : mustGetOff ? view.attempt('dismount') : undefined,
  };
}

function meetRaider(view: BotSapperView): SapperTaskState | undefined {
  if (!isBotFortRaided(view) || view.world.isTruce) return undefined;
  return { x: view.world.sappers.x[view.enemy.player], worth: DEFENCE_WORTH, workTicks: 0, isRequired: true };
}

/** The task of planting a charge at the foundation that is most nearly under the enemy's reactor. */
function raid(view: BotSapperView): SapperTaskState | undefined {
  const { world, rules, player, fort, enemy } = view;
  const { nodes } = world;
  const price = { metal: rules.field.chargeMetal, energy: rules.field.chargeEnergy };
  if (view.world.isTruce || plantedChargeOf(world, player) !== NO_ROW) return undefined;
  const target = view.enemyCentre();
  const x = fortRows(nodes, enemy.fort)
    .filter((node) => nodes.foundation[node] !== 0)
    .map((node) => nodes.x[node])
    .toSorted((a, b) => Math.abs(a - target.x) - Math.abs(b - target.x))
    .at(0);
  if (x === undefined) return undefined;
  const isThere = view.isNear(x, NEARBY) && view.preview('plant');
  const mustGetOff = !isThere && view.riding && view.isNear(x, NEARBY / 2);
  return {
    x,
    worth: shortageOf(world, fort, price) ? 0 : RAID_WORTH,
    workTicks: TICKS_PER_SECOND,
    work: isThere ? view.attempt('plant') : mustGetOff ? view.attempt('dismount') : undefined,
  };
}

/** The task of taking an outpost, and then of guarding it while the enemy's sapper is out and nothing is worth more. */
function holdOutpost(view: BotSapperView, outpost: number): SapperTaskState | undefined {
  const { world, rules, player, team, enemy } = view;
  const { outpostMetal, outpostEnergy, captureTicks } = rules.field;
  const x = rules.map.outposts[outpost];
  const holder = world.outposts.team[outpost];
  const isSafe = holder === team && !isAtOutpost(world, rules, enemy.player, outpost);
  if (isSafe && !isSapperExposed(world, rules, enemy.player)) return undefined;
  const stakes = holder === enemy.team ? 2 : 1;
  const [metal, energy] = [outpostMetal * OUTPOST_HOLD_TICKS, outpostEnergy * OUTPOST_HOLD_TICKS];
  return {
    x,
    worth: isSafe ? 2 * IDLING_WORTH : stakes * priceInMetalPoints({ metal, energy }),
    workTicks: isSafe ? 0 : stakes * captureTicks,
    work: isAtOutpost(world, rules, player, outpost) && view.isNear(x, NEARBY) ? [] : undefined,
  };
}

function breakHeap(view: BotSapperView, id: Id): SapperTaskState | undefined {
  const { world, rules, player } = view;
  const { props, sappers } = world;
  const prop = rowWithId(props, id);
  if (prop === NO_ROW) return undefined;
  const [x, hits] = [props.x[prop], props.hitsLeft[prop]];
  const worth = priceInMetalPoints({ metal: hits * propKindOf(world, rules, prop).scrapPerHit, energy: 0 });
  const state = { x, worth, workTicks: hits * rules.field.sapper.swingTicks };
  if (sappers.quarry[player] === id) return { ...state, work: [] };
  const retreat = props.isExplosive[prop] === 0 ? undefined : standClear(view, x);
  return { ...state, work: retreat ?? (view.isNear(x, NEARBY) ? [{ kind: 'send', x }] : undefined) };
}

/**
 * Commands that put the sapper on foot and a pick's reach away from an explosive heap at x. A walker sent to a heap
 * from further off stops at that distance, but a horse would carry its rider into the blast.
 */
function standClear(view: BotSapperView, x: Distance): Command[] | undefined {
  const { terrain, riding } = view;
  const { pickReach } = view.rules.field.sapper;
  const land = terrain.landAt(x);
  const offset = (Math.sign(view.x - x) || 1) * (pickReach + NEARBY);
  const spot = [x + offset, x - offset].find((each) => terrain.landAt(each) === land);
  if (spot === undefined || riding?.travels === 'water' || terrain.landAt(view.x) !== land) return undefined;
  if (riding) return view.isNear(spot, NEARBY) ? view.attempt('dismount') : view.goTo(spot);
  return view.isNear(x, pickReach - NEARBY / 4) ? view.goTo(spot) : undefined;
}
