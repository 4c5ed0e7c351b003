import { ONE } from '../../fixed';
import { loseDevice, loseStrut } from '../damage';
import { deviceKindOf, strutHasNoDevice } from '../devices/devices';
import { addPrices, ZERO_PRICE } from '../devices/economy';
import { devicePiece, isPieceBurning, refundFor, strutPiece, type FortPiece } from '../devices/repair';
import { chargeDefusedByRepairing } from '../field/charges';
import { DEVICE_FALLING, areIdsFromSameCommand, NO_ROW, fortRowWithId, rowsOf, fortRows } from '../model';
import type {
  CommandPlan,
  CommandPlanner,
  Device,
  EventSink,
  Fort,
  Id,
  Material,
  RefusalReason,
  Rules,
  World,
} from '../model';
import { formerMaterialOf, materialOf } from '../structure';
import { removeDestroyedPieces } from '../wreckage';
import { planMaterialChange } from './change-material';
import { planUndoOfLaneOpenings } from './firing-lane';

export function findFortPieceById(world: World, rules: Rules, fort: Fort, id: Id): FortPiece | undefined {
  const strut = fortRowWithId(world.struts, fort, id);
  if (strut !== NO_ROW) return strutPiece(world, rules, strut);
  const device = fortRowWithId(world.devices, fort, id);
  return device === NO_ROW ? undefined : devicePiece(world, rules, device);
}

function isReactor(world: World, rules: Rules, { table, row }: FortPiece) {
  return table === world.devices && deviceKindOf(world, rules, row).reactor;
}

/** Plans a repair, or the defusing of a charge. A repair is paid for as it goes, so the command itself is free. */
export const planRepair: CommandPlanner<'repair'> = (world, rules, fort, command) => {
  const { defuseTicks } = world.charges;
  const repair = planPieceRepair(world, rules, fort, command.piece);
  const charge = chargeDefusedByRepairing(world, fort, command.piece);
  if (charge === NO_ROW) return repair;
  if (defuseTicks[charge] > 0) return repair.refusal ? { refusal: 'under-repair' } : repair;
  return {
    carryOut(id, events) {
      defuseTicks[charge] = 1;
      repair.carryOut?.(id, events);
    },
  };
};

function planPieceRepair(world: World, rules: Rules, fort: Fort, id: Id): CommandPlan {
  const piece = findFortPieceById(world, rules, fort, id);
  if (!piece) return { refusal: 'gone' };
  const { table, row } = piece;
  if (isReactor(world, rules, piece)) return { refusal: 'reactor' };
  if (table.repairTicks[row] > 0) return { refusal: 'under-repair' };
  if (table.hp[row] === piece.hitPoints && !isPieceBurning(world, piece)) return { refusal: 'undamaged' };
  return { carryOut: () => void (table.repairTicks[row] = 1) };
}

export const planRecycle: CommandPlanner<'recycle'> = (world, rules, fort, command) => {
  const piece = findFortPieceById(world, rules, fort, command.piece);
  if (!piece) return { refusal: 'gone' };
  return {
    refusal: whyNotRemoved(world, rules, piece),
    price: { metal: refundFor(piece, rules.constants.recycleShare).metal, energy: 0 },
    carryOut: (_, events) => removePieces(world, rules, [piece], events),
  };
};

export const planUndo: CommandPlanner<'undo'> = (world, rules, fort, command) => {
  const { struts, tick } = world;
  const piece = findFortPieceById(world, rules, fort, command.piece);
  if (!piece) return { refusal: 'gone' };
  const { table, row } = piece;
  if (tick >= table.readyTick[row]) return { refusal: 'finished' };

  if (table !== struts) return planDeviceUndo(world, rules, piece);
  const former = formerMaterialOf(world, row);
  if (former !== undefined) return planMaterialChange(world, rules, fort, row, former);

  const isFresh = (strut: number) => tick < struts.readyTick[strut] && struts.replacing[strut] === 0;
  const pieces = rowsOf(struts)
    .filter((strut) => isFresh(strut) && areIdsFromSameCommand(struts.id[strut], command.piece))
    .map((strut) => strutPiece(world, rules, strut));
  if (pieces.length === 0) return { refusal: 'in-use' };
  return {
    refusal: pieces.map((each) => whyNotRemoved(world, rules, each)).find(Boolean),
    price: pieces.map((each) => refundFor(each, ONE)).reduce(addPrices, ZERO_PRICE),
    carryOut: (_, events) => removePieces(world, rules, pieces, events),
  };
};

/** A device's damage comes off its refund. Undo is refused where it would avoid any other kind of loss. */
function planDeviceUndo(world: World, rules: Rules, piece: FortPiece): CommandPlan {
  const { strut, disabledEndTick, wasMended } = world.devices;
  const { row } = piece;
  if (strut[row] === DEVICE_FALLING) return { refusal: 'falling' };
  if (world.tick < disabledEndTick[row]) return { refusal: 'disabled' };
  if (wasMended[row] !== 0) return { refusal: 'in-use' };
  const closing = planUndoOfLaneOpenings(world, rules, row);
  return {
    refusal: whyNotRemoved(world, rules, piece),
    price: addPrices(refundFor(piece, ONE), closing.price),
    carryOut(_, events) {
      closing.carryOut();
      removePieces(world, rules, [piece], events);
    },
  };
}

/** The piece that a fort placed last, of those that are still unfinished. */
export function latestUnfinishedPiece(world: World, rules: Rules, fort: Fort): Id | undefined {
  const { struts, devices, tick } = world;
  let latest: { id: Id; placedTick: number } | undefined;
  const consider = (table: FortPiece['table'], row: number, { buildTicks }: Material | Device) => {
    if (tick >= table.readyTick[row]) return;
    const placedTick = table.readyTick[row] - buildTicks;
    if (!latest || placedTick >= latest.placedTick) latest = { id: table.id[row], placedTick };
  };
  for (const row of fortRows(struts, fort)) consider(struts, row, materialOf(world, rules, row));
  for (const row of fortRows(devices, fort)) consider(devices, row, deviceKindOf(world, rules, row));
  return latest?.id;
}

function whyNotRemoved(world: World, rules: Rules, piece: FortPiece): RefusalReason | undefined {
  if (isReactor(world, rules, piece)) return 'reactor';
  if (isPieceBurning(world, piece)) return 'on-fire';
  return piece.table === world.struts && !strutHasNoDevice(world, piece.row) ? 'carries-device' : undefined;
}

function removePieces(world: World, rules: Rules, pieces: readonly FortPiece[], events: EventSink) {
  for (const { table, row } of pieces) {
    if (table === world.struts) loseStrut(world, row, 'recycled', events);
    else loseDevice(world, rules, row, 'recycled', events);
  }
  removeDestroyedPieces(world, rules);
}
