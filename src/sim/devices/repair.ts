import { fractionOf, ONE, scale, type Amount, type Fraction } from '../../fixed';
import type { Price, Rules, World } from '../model';
import { formerMaterialOf, keepStrutOpenOnUndo, materialOf, priceOfLength } from '../structure';
import { deviceKindOf } from './devices';
import { payPrice, shortageOf } from './economy';

/** A strut or a device, with its hit points and price when undamaged. */
export interface FortPiece {
  readonly table: World['struts' | 'devices'];
  readonly row: number;
  readonly hitPoints: Amount;
  readonly price: Price;
}

export function strutPiece(world: World, rules: Rules, row: number): FortPiece {
  const material = materialOf(world, rules, row);
  const price = priceOfLength(material, world.struts.restLength[row]);
  return { table: world.struts, row, hitPoints: material.hitPoints, price };
}

export function devicePiece(world: World, rules: Rules, row: number): FortPiece {
  const device = deviceKindOf(world, rules, row);
  return { table: world.devices, row, hitPoints: device.hitPoints, price: device };
}

export function isPieceBurning(world: World, { table, row }: FortPiece): boolean {
  return table === world.struts && world.struts.burnTicks[row] > 0;
}

/** A negative price: that share of what the piece cost, less its damage. */
export function refundFor({ table, row, hitPoints, price }: FortPiece, part: Fraction): Price {
  const worth = scale(part, fractionOf(table.hp[row], hitPoints));
  return { metal: -scale(price.metal, worth), energy: -scale(price.energy, worth) };
}

/** The price of restoring `healed` hit points. Rounded up, so that repairing a little at a time is never free. */
export function priceOfRepair(rules: Rules, { hitPoints, price }: FortPiece, healed: Amount): Price {
  const part = fractionOf(healed, hitPoints) + Math.sign(healed);
  const cost = (whole: Amount) => Math.ceil((scale(whole, rules.constants.repairCost) * part) / ONE);
  return { metal: cost(price.metal), energy: cost(price.energy) };
}

/** Repairs go on until the piece is whole, and wait while they cannot be paid for. */
export function repairPieces(world: World, rules: Rules): void {
  const { struts, devices } = world;
  const { repairTicks, count } = struts;
  for (let row = 0; row < count; row++) {
    if (repairTicks[row] === 0) continue;
    if (repairTicks[row] % rules.constants.extinguishTicks === 0) struts.burnTicks[row] = 0;
    repairPiece(world, rules, strutPiece(world, rules, row));
  }
  for (let row = 0; row < devices.count; row++) {
    if (devices.repairTicks[row] > 0) repairPiece(world, rules, devicePiece(world, rules, row));
  }
}

function repairPiece(world: World, rules: Rules, piece: FortPiece) {
  const { table, row, hitPoints } = piece;
  if (table.hp[row] <= 0) return;
  const healed = Math.min(rules.constants.repairRate, hitPoints - table.hp[row]);
  const price = priceOfRepair(rules, piece, healed);
  // A replacement is not repaired, or armour could be swapped for wood, repaired at wood's price, and swapped back.
  const isBeingReplaced = table === world.struts && formerMaterialOf(world, row) !== undefined;
  if (!isBeingReplaced && !shortageOf(world, table.fort[row], price)) {
    payPrice(world, table.fort[row], price);
    table.hp[row] += healed;
    if (table === world.devices) world.devices.wasMended[row] = 1;
    else keepStrutOpenOnUndo(world, row);
  }
  const isDone = table.hp[row] === hitPoints && !isPieceBurning(world, piece);
  table.repairTicks[row] = isDone ? 0 : table.repairTicks[row] + 1;
}
