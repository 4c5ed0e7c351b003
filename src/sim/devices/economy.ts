import { clamp, METRE, ONE, scale, share, TICKS_PER_SECOND } from '../../fixed';
import type { Amount, Distance, Fraction, Point } from '../../fixed';
import { floorUnder } from '../ground/queries';
import type { Price, Rules } from '../rules';
import { strutsNearPath } from '../space/nearby';
import { isSolid, trace } from '../space/trace';
import type { Id } from '../state/ids';
import { countOwned, rowsOwned } from '../state/rows';
import type { World } from '../state/world';
import { frameOf } from '../structure/frame';
import { materialOf, switchOffStrut } from '../structure/struts';
import { notePassage } from '../structure/unfinished';
import { SIDES } from '../teams';
import { deviceOf, isWorking, switchOffDevice } from './devices';

export const FREE: Price = { metal: 0, energy: 0 };

/** Stores add to the caps; this keeps any number of them inside an int32. */
const HIGHEST_CAP: Amount = 2_000_000_000;

export function addPrices(first: Price, second: Price): Price {
  return { metal: first.metal + second.metal, energy: first.energy + second.energy };
}

/** What a team lacks to pay a price, if anything. */
export function shortageOf(
  { teams }: World,
  team: number,
  price: Price,
): 'no-metal' | 'no-energy' | undefined {
  if (teams.metal[team] < price.metal) return 'no-metal';
  return teams.energy[team] < price.energy ? 'no-energy' : undefined;
}

/** A refund may pass a cap until the tick ends, but buys nothing that the side has no room to save up for. */
export function shortageOfStorage(world: World, rules: Rules, team: number, { metal, energy }: Price) {
  if (metal <= rules.constants.metalCap && energy <= rules.constants.energyCap) return undefined;
  const { metalCap, energyCap } = budgetOf(world, rules, team);
  return metal > metalCap ? 'no-metal' : energy > energyCap ? 'no-energy' : undefined;
}

/** Takes a price that the team can afford. A negative one is a refund, and `collectIncome` caps it. */
export function pay({ teams }: World, team: number, { metal, energy }: Price): void {
  teams.metal[team] = Math.min(teams.metal[team] - metal, HIGHEST_CAP);
  teams.energy[team] = Math.min(teams.energy[team] - energy, HIGHEST_CAP);
}

export interface Budget {
  /** Per tick, with everything running. */
  metalIncome: Amount;
  energyIncome: Amount;
  deviceUpkeep: Amount;
  /** The parts of the incomes that stop when the devices' upkeep cannot be paid. */
  poweredMetal: Amount;
  poweredEnergy: Amount;
  shieldUpkeep: Amount;
  metalCap: Amount;
  energyCap: Amount;
}

export function budgetOf(world: World, rules: Rules, team: number): Budget {
  const { devices, struts, tick } = world;
  const { metalCap, energyCap } = rules.constants;
  const outposts = countOwned(world.outposts, team) * world.teams.incomeShare[team];
  const budget = {
    metalIncome: scale(rules.field.outpostMetal, outposts),
    energyIncome: scale(rules.field.outpostEnergy, outposts),
    deviceUpkeep: 0,
    poweredMetal: 0,
    poweredEnergy: 0,
    shieldUpkeep: 0,
    metalCap,
    energyCap,
  };
  for (let row = 0; row < devices.count; row++) {
    if (devices.team[row] !== team || tick < devices.readyTick[row]) continue;
    const device = deviceOf(world, rules, row);
    budget.metalCap = Math.min(budget.metalCap + device.metalCap, HIGHEST_CAP);
    budget.energyCap = Math.min(budget.energyCap + device.energyCap, HIGHEST_CAP);
    if (!isWorking(world, row)) continue;
    const output = scale(world.teams.incomeShare[team], device.windPowered ? devices.windShare[row] : ONE);
    const metal = scale(device.metalIncome, output);
    const energy = scale(device.energyIncome, output);
    budget.metalIncome += metal;
    budget.energyIncome += energy;
    budget.deviceUpkeep += device.upkeep;
    if (device.upkeep === 0) continue;
    budget.poweredMetal += metal;
    budget.poweredEnergy += energy;
  }
  for (const row of frameOf(world, rules).powered) {
    if (struts.team[row] !== team) continue;
    const { upkeep } = materialOf(world, rules, row);
    if (tick >= Math.max(struts.holeEndTick[row], struts.readyTick[row])) {
      budget.shieldUpkeep += Math.trunc((upkeep * struts.restLength[row]) / METRE);
    }
  }
  return budget;
}

export function collectIncome(world: World, rules: Rules): void {
  const { teams } = world;
  measureWind(world, rules);
  for (const team of SIDES) {
    const budget = budgetOf(world, rules, team);
    let metal = teams.metal[team] + budget.metalIncome;
    let energy = teams.energy[team] + budget.energyIncome;
    if (energy >= budget.deviceUpkeep) energy -= budget.deviceUpkeep;
    else {
      metal -= budget.poweredMetal;
      energy -= budget.poweredEnergy;
      dropPoweredDevices(world, rules, team);
    }
    if (energy >= budget.shieldUpkeep) energy -= budget.shieldUpkeep;
    else dropShields(world, rules, team);
    teams.metal[team] = Math.min(metal, budget.metalCap);
    teams.energy[team] = Math.min(energy, budget.energyCap);
  }
}

function dropShields(world: World, rules: Rules, team: number): void {
  for (const row of frameOf(world, rules).powered) {
    if (world.struts.team[row] === team) switchOffStrut(world, row, rules.constants.shieldOffTicks);
  }
}

/** A mine only misses this tick's metal. A gun or a generator would not feel that, so it goes off as a shield does. */
function dropPoweredDevices(world: World, rules: Rules, team: number): void {
  for (const row of rowsOwned(world.devices, team)) {
    const { upkeep, weapon, energyIncome } = deviceOf(world, rules, row);
    if (upkeep > 0 && (weapon || energyIncome > 0) && isWorking(world, row))
      switchOffDevice(world, row, rules.constants.shieldOffTicks);
  }
}

/** Each turbine looks about once a second, counted from when it was finished. */
function measureWind(world: World, rules: Rules): void {
  const { devices, tick } = world;
  for (let row = 0; row < devices.count; row++) {
    if (!deviceOf(world, rules, row).windPowered) continue;
    if ((tick - devices.readyTick[row]) % TICKS_PER_SECOND !== 0) continue;
    const at = { x: devices.x[row], y: devices.y[row] };
    devices.windShare[row] = windAt(world, rules, at, devices.id[row]);
    noteWind(world, rules, at);
  }
}

/** The wind may have come through a gap where a replaced wall stood. */
function noteWind(world: World, rules: Rules, { x, y }: Point): void {
  const { windShadowLength } = rules.constants;
  const path = { ax: x - windShadowLength, ay: y, bx: x + windShadowLength, by: y };
  const gaps = strutsNearPath(world, path, 0).filter((strut) => !isSolid(world, rules, strut));
  notePassage(world, rules, path, gaps);
}

/** The share of a turbine's full income at a spot: more when high, less for each side that is sheltered. */
export function windAt(world: World, rules: Rules, { x, y }: Point, turbine: Id): Fraction {
  const { fullWindHeight, groundWind, windShadowLength, windShadowLoss } = rules.constants;
  const height: Distance = y - floorUnder(rules.map, { x, y });
  let wind = groundWind + scale(ONE - groundWind, clamp(share(height, fullWindHeight), 0, ONE));
  for (const direction of [-1, 1]) {
    const path = { ax: x, ay: y, bx: x + direction * windShadowLength, by: y };
    if (trace(world, rules, path, { gun: turbine, ignoresField: true })) wind -= scale(wind, windShadowLoss);
  }
  return scale(wind, rules.map.wind);
}
