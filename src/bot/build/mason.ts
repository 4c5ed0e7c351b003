import { TICKS_PER_SECOND } from '../../fixed';
import { hasUnlocked, NO_ROW, priceOfLength, shortageOf, type Command, type MaterialIndex } from '../../sim';
import { nameOf, type FortLayout, type Member } from './fort';
import type { Room } from './grid';
import type { Lane } from './lanes';
import { buildMember, gapsIn, isInLane, plannedRooms, refit } from './masonry';
import type { Setbacks } from '../setbacks';

/** A command to give, a wait for the money or the time to give one, or nothing that can be done. */
export type Move = Command | 'wait' | undefined;

const RETRY_TICKS = 5 * TICKS_PER_SECOND;

/** One turn of work on the frame of a fort. */
export class Mason {
  /** Whether it left a member untried. What it has tried is among the setbacks, so the next turn gets further. */
  isCutShort = false;

  constructor(
    readonly layout: FortLayout,
    readonly lanes: readonly Lane[],
    private readonly setbacks: Setbacks,
  ) {}

  /** Makes a member of the first of these materials that the rules allow there. */
  make(member: Member, ...materials: MaterialIndex[]): Move {
    const name = `${nameOf(member)} ${materials[0]}`;
    if (this.setbacks.has(name)) return undefined;
    if (this.layout.sight.isSpent) {
      this.isCutShort = true;
      return 'wait';
    }
    for (const material of materials) {
      const command = buildMember(this.layout, member, material);
      const { refusal } = this.layout.sight.plan(command);
      if (!refusal) return command;
      if (refusal === 'no-metal' || refusal === 'no-energy') return 'wait';
    }
    this.setbacks.note(name, RETRY_TICKS);
    return undefined;
  }

  /** Makes a room's front wall of a dearer material, once the room stands. */
  face(room: Room, material: MaterialIndex | undefined): Move {
    const { layout, setbacks } = this;
    const { world, rules, fort } = layout.sight;
    if (material === undefined || !hasUnlocked(world, fort, rules.materials[material].requires))
      return undefined;
    if (room.floor >= layout.roofOf(room.column))
      return layout.raise(room.column, room.floor + 1) ? 'wait' : undefined;
    const wall = layout.frontPost(room);
    const name = `faced ${nameOf(wall)}`;
    const strut = layout.strutAt(wall);
    if (strut === NO_ROW || world.struts.material[strut] === material) return undefined;
    if (setbacks.has(name) || gapsIn(layout, room).length > 0) return undefined;
    const move = this.make(wall, material);
    if (move && move !== 'wait') setbacks.noteAgain(name);
    return move;
  }

  /** The next strut that the skyline lacks. Nothing is built on a cell that cannot be finished. */
  fillGap(): Move {
    const { layout } = this;
    const { world, rules, fort, catalogue } = layout.sight;
    const unsound = new Set<number>();
    for (const room of plannedRooms(layout)) {
      const gaps = gapsIn(layout, room);
      if (gaps.length === 0) continue;
      const isNew = layout.jointAt(gaps[0][0].to) === NO_ROW;
      if (isNew && unsound.has(room.column)) continue;
      // A lone post stands only for its grace, so a cell is begun when all of it can be paid for.
      const price = priceOfLength(rules.materials[catalogue.timber], (gaps.length + 1) * layout.grid.cell);
      if (isNew && shortageOf(world, fort, price)) return 'wait';
      for (const member of gaps.flat()) {
        const isOpen = member.part === 'diagonal' || isInLane(layout, this.lanes, member);
        const move = this.make(member, ...(isOpen ? [] : [catalogue.timber]), catalogue.bracing);
        if (move) return move;
        if (layout.jointAt(member.to) === NO_ROW) break;
      }
      unsound.add(room.column);
    }
    return undefined;
  }

  /** Opens or closes one wall of a column. */
  refitColumn(column: number): Move {
    const { layout } = this;
    for (let floor = layout.grid.bottomOf(column); floor < layout.roofOf(column); floor++) {
      const room = { column, floor };
      for (const member of [
        layout.frontPost(room),
        layout.post(room),
        layout.beam({ column, floor: floor + 1 }),
      ]) {
        const material = refit(layout, this.lanes, member);
        const move = material === undefined ? undefined : this.make(member, material);
        if (move) return move;
      }
    }
    return undefined;
  }
}
