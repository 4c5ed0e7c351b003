import { clamp, fractionOf, METRE, ONE, scale, TICKS_PER_SECOND } from '../../fixed';
import type { Amount, Distance, Fraction, Point } from '../../fixed';
import { floorUnder } from '../ground/queries';
import { PLAYER_FORTS, MAX_STOCK_OR_DAMAGE, positionOfRow, fortRows, rowsWhere } from '../model';
import type { Fort, Id, Price, Rules, World } from '../model';
import { strutsNearPath } from '../space/broad-phase';
import { raycast, strutStopsShots } from '../space/raycast';
import { markUnfinishedStrutsUsedAlong, materialOf, openDoorOrDropShield, topologyOf } from '../structure';
import { deviceKindOf, isDeviceWorking, switchOffDevice } from './devices';

export const ZERO_PRICE: Price = { metal: 0, energy: 0 };

export function addPrices(first: Price, second: Price): Price {
  return { metal: first.metal + second.metal, energy: first.energy + second.energy };
}

export function negatePrice({ metal, energy }: Price): Price {
  return { metal: -metal, energy: -energy };
}

/** What a fort lacks to pay a price, if anything. */
export function shortageOf({ forts }: World, fort: Fort, price: Price): 'no-metal' | 'no-energy' | undefined {
  if (forts.metal[fort] < price.metal) return 'no-metal';
  return forts.energy[fort] < price.energy ? 'no-energy' : undefined;
}

/** Which cap a price exceeds, if any. A refund may pass a cap until the tick ends, but must not pay such a price. */
export function stockCapExceededBy(world: World, rules: Rules, fort: Fort, { metal, energy }: Price) {
  if (metal <= rules.constants.metalCap && energy <= rules.constants.energyCap) return undefined;
  const { metalCap, energyCap } = fortBudgetOf(world, rules, fort);
  return metal > metalCap ? 'no-metal' : energy > energyCap ? 'no-energy' : undefined;
}

/** Takes a price that the fort can afford. A negative one is a refund, and `collectIncome` caps it. */
export function payPrice({ forts }: World, fort: Fort, { metal, energy }: Price): void {
  forts.metal[fort] = Math.min(forts.metal[fort] - metal, MAX_STOCK_OR_DAMAGE);
  forts.energy[fort] = Math.min(forts.energy[fort] - energy, MAX_STOCK_OR_DAMAGE);
}

export interface FortBudget {
  /** Incomes and upkeep are per tick, with everything running. */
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

export function fortBudgetOf(world: World, rules: Rules, fort: Fort): FortBudget {
  const { devices, struts, tick } = world;
  const { metalCap, energyCap } = rules.constants;
  const outposts =
    rowsWhere(world.outposts, world.outposts.team, world.teamOf(fort)).length * world.forts.incomeShare[fort];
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
    if (devices.fort[row] !== fort || tick < devices.readyTick[row]) continue;
    const device = deviceKindOf(world, rules, row);
    budget.metalCap = Math.min(budget.metalCap + device.metalCap, MAX_STOCK_OR_DAMAGE);
    budget.energyCap = Math.min(budget.energyCap + device.energyCap, MAX_STOCK_OR_DAMAGE);
    if (!isDeviceWorking(world, row)) continue;
    const output = scale(world.forts.incomeShare[fort], device.windPowered ? devices.windShare[row] : ONE);
    const metal = scale(device.metalIncome, output);
    const energy = scale(device.energyIncome, output);
    budget.metalIncome += metal;
    budget.energyIncome += energy;
    budget.deviceUpkeep += device.upkeep;
    if (device.upkeep === 0) continue;
    budget.poweredMetal += metal;
    budget.poweredEnergy += energy;
  }
  for (const row of topologyOf(world, rules).powered) {
    if (struts.fort[row] !== fort) continue;
    const { upkeep } = materialOf(world, rules, row);
    if (tick >= Math.max(struts.holeEndTick[row], struts.readyTick[row])) {
      budget.shieldUpkeep += Math.trunc((upkeep * struts.restLength[row]) / METRE);
    }
  }
  return budget;
}

export function collectIncome(world: World, rules: Rules): void {
  const { forts } = world;
  measureWind(world, rules);
  for (const fort of PLAYER_FORTS) {
    const budget = fortBudgetOf(world, rules, fort);
    let metal = forts.metal[fort] + budget.metalIncome;
    let energy = forts.energy[fort] + budget.energyIncome;
    if (energy >= budget.deviceUpkeep) energy -= budget.deviceUpkeep;
    else {
      metal -= budget.poweredMetal;
      energy -= budget.poweredEnergy;
      dropPoweredDevices(world, rules, fort);
    }
    if (energy >= budget.shieldUpkeep) energy -= budget.shieldUpkeep;
    else dropShields(world, rules, fort);
    forts.metal[fort] = Math.min(metal, budget.metalCap);
    forts.energy[fort] = Math.min(energy, budget.energyCap);
  }
}

function dropShields(world: World, rules: Rules, fort: Fort) {
  for (const row of topologyOf(world, rules).powered) {
    if (world.struts.fort[row] === fort) openDoorOrDropShield(world, row, rules.constants.shieldOffTicks);
  }
}

/** Switches off the guns and generators whose upkeep is unpaid, as shields are. A mine only misses this tick's metal. */
function dropPoweredDevices(world: World, rules: Rules, fort: Fort) {
  for (const row of fortRows(world.devices, fort)) {
    const { upkeep, weapon, energyIncome } = deviceKindOf(world, rules, row);
    if (upkeep > 0 && (weapon || energyIncome > 0) && isDeviceWorking(world, row))
      switchOffDevice(world, row, rules.constants.shieldOffTicks);
  }
}

/** Measures the wind at each turbine once a second, counted from when the turbine was finished. */
function measureWind(world: World, rules: Rules) {
  const { devices, tick } = world;
  for (let row = 0; row < devices.count; row++) {
    if (!deviceKindOf(world, rules, row).windPowered) continue;
    if ((tick - devices.readyTick[row]) % TICKS_PER_SECOND !== 0) continue;
    const at = positionOfRow(devices, row);
    devices.windShare[row] = turbineWindAt(world, rules, at, devices.id[row]);
    markStrutsInWind(world, rules, at);
  }
}

/** Marks as used each replaced wall that the wind now passes on its way to a turbine. */
function markStrutsInWind(world: World, rules: Rules, { x, y }: Point) {
  const { windShadowLength } = rules.constants;
  const path = { ax: x - windShadowLength, ay: y, bx: x + windShadowLength, by: y };
  const gaps = strutsNearPath(world, path, 0).filter((strut) => !strutStopsShots(world, rules, strut));
  markUnfinishedStrutsUsedAlong(world, rules, path, gaps);
}

/** The share of a turbine's full income at a spot: more when high, less for each side that is sheltered. */
export function turbineWindAt(world: World, rules: Rules, { x, y }: Point, turbine: Id): Fraction {
  const { fullWindHeight, groundWind, windShadowLength, windShadowLoss } = rules.constants;
  const height: Distance = y - floorUnder(rules.map, { x, y });
  let wind = groundWind + scale(ONE - groundWind, clamp(fractionOf(height, fullWindHeight), 0, ONE));
  for (const direction of [-1, 1]) {
    const path = { ax: x, ay: y, bx: x + direction * windShadowLength, by: y };
    if (raycast(world, rules, path, { gun: turbine, ignoresField: true }))
      wind -= scale(wind, windShadowLoss);
  }
  return scale(wind, rules.map.wind);
}
