import { deviceOf, materialOf, NO_ROW } from '../../sim';
import type { Fort, Member } from './fort';
import type { Room } from './grid';
import type { Mason, Move } from './mason';
import { isInLane } from './masonry';
import { berthOf } from './rooms';

/** The walls to plate, in order: each is the front of a room, counted from the reactor's. */
const PLATES: readonly Room[] = [
  { column: 1, floor: 0 },
  { column: 2, floor: 0 },
  { column: 0, floor: 0 },
  { column: 1, floor: -1 },
];

/** Outermost first, since a beam stops at the first thing that it meets. */
const SHIELD_COLUMNS = [3, 2, 1];

/** A door for each gun that fires level, but for those that must see the sky. */
export function fitDoors(mason: Mason): Move {
  const { fort } = mason;
  const { sight } = fort;
  for (const { device, room } of fort.tenants) {
    if (berthOf(deviceOf(sight.world, sight.rules, device), sight.roleOf(device)) !== 'casemate') continue;
    const move = mason.face(room, sight.catalogue.door);
    if (move) return move;
  }
  return undefined;
}

function materialAt(fort: Fort, wall: Member) {
  const strut = fort.strutAt(wall);
  return strut === NO_ROW ? undefined : materialOf(fort.sight.world, fort.sight.rules, strut);
}

export function plateReactor(mason: Mason, count: number): Move {
  const { fort, lanes } = mason;
  const { armour, door } = fort.sight.catalogue;
  for (const { column, floor } of PLATES.slice(0, count)) {
    const room = { column, floor: fort.reactorFloor + floor };
    const wall = fort.frontPost(room);
    const present = materialAt(fort, wall);
    if (present?.door || present?.shield) continue;
    const move = mason.face(room, isInLane(fort, lanes, wall) ? door : armour);
    if (move) return move;
  }
  return undefined;
}

export function shieldReactor(mason: Mason): Move {
  const { fort, lanes } = mason;
  const room = SHIELD_COLUMNS.map((column) => ({ column, floor: fort.reactorFloor })).find(
    (each) => fort.skyline.has(each.column) && !isInLane(fort, lanes, fort.frontPost(each)),
  );
  return room && mason.face(room, fort.sight.catalogue.shield);
}
