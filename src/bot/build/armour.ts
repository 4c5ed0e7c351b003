import { deviceOf, materialOf, NO_ROW } from '../../sim';
import type { FortLayout, Member } from './fort';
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
  const { layout } = mason;
  const { sight } = layout;
  for (const { device, room } of layout.tenants) {
    if (berthOf(deviceOf(sight.world, sight.rules, device), sight.roleOf(device)) !== 'casemate') continue;
    const move = mason.face(room, sight.catalogue.door);
    if (move) return move;
  }
  return undefined;
}

function materialAt(layout: FortLayout, wall: Member) {
  const strut = layout.strutAt(wall);
  return strut === NO_ROW ? undefined : materialOf(layout.sight.world, layout.sight.rules, strut);
}

export function plateReactor(mason: Mason, count: number): Move {
  const { layout, lanes } = mason;
  const { armour, door } = layout.sight.catalogue;
  for (const { column, floor } of PLATES.slice(0, count)) {
    const room = { column, floor: layout.reactorFloor + floor };
    const wall = layout.frontPost(room);
    const present = materialAt(layout, wall);
    if (present?.door || present?.shield) continue;
    const move = mason.face(room, isInLane(layout, lanes, wall) ? door : armour);
    if (move) return move;
  }
  return undefined;
}

export function shieldReactor(mason: Mason): Move {
  const { layout, lanes } = mason;
  const room = SHIELD_COLUMNS.map((column) => ({ column, floor: layout.reactorFloor })).find(
    (each) => layout.skyline.has(each.column) && !isInLane(layout, lanes, layout.frontPost(each)),
  );
  return room && mason.face(room, layout.sight.catalogue.shield);
}
