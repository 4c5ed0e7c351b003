import { ONE } from '../../fixed';
import { loseDevice, loseStrut } from '../damage';
import { deviceOf, hasNoDevice } from '../devices/devices';
import { addPrices, ZERO_PRICE } from '../devices/economy';
import { devicePiece, isBurning, refundFor, strutPiece, type Piece } from '../devices/repair';
import type { EventSink } from '../events';
import { chargeDefusedBy } from '../field/charges';
import type { Fort } from '../owners';
import type { Rules } from '../rules';
import { isFromSameCommand, type Id } from '../state/ids';
import { FALLING } from '../state/layout';
import { NO_ROW, ownedRowWithId } from '../state/rows';
import type { World } from '../state/world';
import { formerMaterial } from '../structure/unfinished';
import { removeLostPieces } from '../wreckage';
import type { CommandOf } from './command';
import { planRestoringOpenedStruts } from './firing-lane';
import type { CommandPlan, RefusalReason } from './plan';
import { planMaterialChange } from './change-material';

export function findPiece(world: World, rules: Rules, fort: Fort, id: Id): Piece | undefined {
  const strut = ownedRowWithId(world.struts, fort, id);
  if (strut !== NO_ROW) return strutPiece(world, rules, strut);
  const device = ownedRowWithId(world.devices, fort, id);
  return device === NO_ROW ? undefined : devicePiece(world, rules, device);
}

function isReactor(world: World, rules: Rules, { table, row }: Piece): boolean {
  return table === world.devices && deviceOf(world, rules, row).reactor;
}

/** It is paid for as it goes, so ordering it costs nothing. */
export function planRepair(
  world: World,
  rules: Rules,
  fort: Fort,
  command: CommandOf<'repair'>,
): CommandPlan {
  const { defuseTicks } = world.charges;
  const mending = planMending(world, rules, fort, command.piece);
  const charge = chargeDefusedBy(world, fort, command.piece);
  if (charge === NO_ROW) return mending;
  if (defuseTicks[charge] > 0) return mending.refusal ? { refusal: 'under-repair' } : mending;
  return {
    carryOut(id, events) {
      defuseTicks[charge] = 1;
      mending.carryOut?.(id, events);
    },
  };
}

function planMending(world: World, rules: Rules, fort: Fort, id: Id): CommandPlan {
  const piece = findPiece(world, rules, fort, id);
  if (!piece) return { refusal: 'gone' };
  const { table, row } = piece;
  if (isReactor(world, rules, piece)) return { refusal: 'reactor' };
  if (table.repairTicks[row] > 0) return { refusal: 'under-repair' };
  if (table.hp[row] === piece.hitPoints && !isBurning(world, piece)) return { refusal: 'undamaged' };
  return { carryOut: () => void (table.repairTicks[row] = 1) };
}

export function planRecycle(
  world: World,
  rules: Rules,
  fort: Fort,
  command: CommandOf<'recycle'>,
): CommandPlan {
  const piece = findPiece(world, rules, fort, command.piece);
  if (!piece) return { refusal: 'gone' };
  return {
    refusal: whyNotRemoved(world, rules, piece),
    price: { metal: refundFor(piece, rules.constants.recycleShare).metal, energy: 0 },
    carryOut: (_, events) => remove(world, rules, [piece], events),
  };
}

export function planUndo(world: World, rules: Rules, fort: Fort, command: CommandOf<'undo'>): CommandPlan {
  const { struts, tick } = world;
  const piece = findPiece(world, rules, fort, command.piece);
  if (!piece) return { refusal: 'gone' };
  const { table, row } = piece;
  if (tick >= table.readyTick[row]) return { refusal: 'finished' };

  if (table !== struts) return planDismantling(world, rules, piece);
  const former = formerMaterial(world, row);
  if (former !== undefined) return planMaterialChange(world, rules, fort, row, former);

  const pieces: Piece[] = [];
  for (let strut = 0; strut < struts.count; strut++) {
    const isFresh = tick < struts.readyTick[strut] && struts.replacing[strut] === 0;
    if (isFresh && isFromSameCommand(struts.id[strut], command.piece))
      pieces.push(strutPiece(world, rules, strut));
  }
  if (pieces.length === 0) return { refusal: 'in-use' };
  return {
    refusal: pieces.map((each) => whyNotRemoved(world, rules, each)).find(Boolean),
    price: pieces.map((each) => refundFor(each, ONE)).reduce(addPrices, ZERO_PRICE),
    carryOut: (_, events) => remove(world, rules, pieces, events),
  };
}

/** A device pays for its damage out of its refund, so undo is refused where it would be a way round a loss. */
function planDismantling(world: World, rules: Rules, piece: Piece): CommandPlan {
  const { strut, disabledEndTick, wasMended } = world.devices;
  const { row } = piece;
  if (strut[row] === FALLING) return { refusal: 'falling' };
  if (world.tick < disabledEndTick[row]) return { refusal: 'disabled' };
  if (wasMended[row] !== 0) return { refusal: 'in-use' };
  const closing = planRestoringOpenedStruts(world, rules, row);
  return {
    refusal: whyNotRemoved(world, rules, piece),
    price: addPrices(refundFor(piece, ONE), closing.price),
    carryOut(_, events) {
      closing.carryOut();
      remove(world, rules, [piece], events);
    },
  };
}

/** The piece that a side placed last, of those that are still unfinished. */
export function latestUnfinishedPiece(world: World, rules: Rules, fort: Fort): Id | undefined {
  const { struts, devices, tick } = world;
  let latest: { id: Id; placedTick: number } | undefined;
  const consider = (table: Piece['table'], row: number, buildTicks: number) => {
    if (table.fort[row] !== fort || tick >= table.readyTick[row]) return;
    const placedTick = table.readyTick[row] - buildTicks;
    if (!latest || placedTick >= latest.placedTick) latest = { id: table.id[row], placedTick };
  };
  for (let row = 0; row < struts.count; row++)
    consider(struts, row, rules.materials[struts.material[row]].buildTicks);
  for (let row = 0; row < devices.count; row++)
    consider(devices, row, deviceOf(world, rules, row).buildTicks);
  return latest?.id;
}

function whyNotRemoved(world: World, rules: Rules, piece: Piece): RefusalReason | undefined {
  if (isReactor(world, rules, piece)) return 'reactor';
  if (isBurning(world, piece)) return 'on-fire';
  return piece.table === world.struts && !hasNoDevice(world, piece.row) ? 'carries-device' : undefined;
}

function remove(world: World, rules: Rules, pieces: readonly Piece[], events: EventSink): void {
  for (const { table, row } of pieces) {
    if (table === world.struts) loseStrut(world, row, 'recycled', events);
    else loseDevice(world, rules, row, 'recycled', events);
  }
  removeLostPieces(world, rules);
}
