import { fractionOf, hypot, METRE, pointAlong, TICKS_PER_SECOND } from '../../fixed';
import type { Distance, Point, Segment } from '../../fixed';
import {
  deviceOnStrut,
  hasUnlocked,
  ID_ROLE_OFFSETS,
  packEntityId,
  NO_ID,
  NO_ROW,
  fortRowWithId,
} from '../../sim';
import { priceOfLength, SCENARIO_ID_ISSUER, shortageOf } from '../../sim';
import type { Command, Id, MaterialKindIndex } from '../../sim';
import type { BotCooldowns } from '../cooldowns';
import { botStrutSlotKey, type BotFortGrid, type BotStrutSlot } from './fort-grid';
import type { BotGridCell } from './grid';

const RETRY_TICKS = 5 * TICKS_PER_SECOND;
/** How far a joint may sway between a command being given and being carried out. */
const SWAY_MARGIN: Distance = METRE / 64;

/** The cells whose front walls get armour, in order. Columns and floors count from the reactor's cell. */
const ARMOURED_CELLS: readonly BotGridCell[] = [
  { column: 1, floor: 0 },
  { column: 2, floor: 0 },
  { column: 0, floor: 0 },
  { column: 1, floor: -1 },
];

/** The columns that may hold the shield. The outermost is first, since a beam stops at the first thing that it meets. */
const SHIELD_COLUMNS = [3, 2, 1];

/** A command to give; 'wait', to hold on for resources or for the next turn; or undefined if nothing can be done. */
export type BuildDecision = Command | 'wait' | undefined;

/** The command if it is allowed, 'wait' if it only lacks resources, and otherwise undefined. */
export function buildDecisionFor(layout: BotFortGrid, command: Command): BuildDecision {
  const { refusal } = layout.plan(command);
  if (refusal === 'no-metal' || refusal === 'no-energy') return 'wait';
  return refusal ? undefined : command;
}

/** Plans one turn's work on the fort's struts. Each cell gets two posts, a beam and a diagonal, from the ground up. */
export class StructurePlanner {
  /** Whether the work budget ran out. Slots that were refused are on cooldown, so the next turn gets further. */
  isCutShort = false;

  constructor(
    readonly layout: BotFortGrid,
    private readonly cooldowns: BotCooldowns,
  ) {}

  /** Fills a slot with the first of these materials that the rules allow there. */
  planStrut(slot: BotStrutSlot, ...materials: MaterialKindIndex[]): BuildDecision {
    const name = `${botStrutSlotKey(slot)} ${materials[0]}`;
    if (this.cooldowns.isActive(name)) return undefined;
    if (this.layout.isOverBudget) {
      this.isCutShort = true;
      return 'wait';
    }
    for (const material of materials) {
      const decision = buildDecisionFor(this.layout, commandForSlot(this.layout, slot, material));
      if (decision) return decision;
    }
    this.cooldowns.start(name, RETRY_TICKS);
    return undefined;
  }

  /** Changes a cell's front wall to a better material, once the cell is complete. */
  upgradeFrontWall(cell: BotGridCell, material: MaterialKindIndex | undefined): BuildDecision {
    const { layout, cooldowns } = this;
    const { world, rules, fort } = layout;
    if (material === undefined || !hasUnlocked(world, fort, rules.materials[material].requires))
      return undefined;
    if (cell.floor >= layout.roofOf(cell.column))
      return layout.raise(cell.column, cell.floor + 1) ? 'wait' : undefined;
    const wall = layout.frontPost(cell);
    const name = `upgraded ${botStrutSlotKey(wall)}`;
    const strut = layout.strutAt(wall);
    if (strut === NO_ROW || world.struts.material[strut] === material) return undefined;
    if (cooldowns.isActive(name) || missingStrutsIn(layout, cell).length > 0) return undefined;
    const decision = this.planStrut(wall, material);
    if (decision && decision !== 'wait') cooldowns.backOff(name);
    return decision;
  }

  /** Plans the next strut that the planned cells lack. Nothing is built on top of a cell that cannot be finished. */
  planMissingStrut(): BuildDecision {
    const { layout } = this;
    const { world, rules, fort, catalogue, grid } = layout;
    const blockedColumns = new Set<number>();
    for (const cell of plannedCells(layout)) {
      const gaps = missingStrutsIn(layout, cell);
      if (gaps.length === 0) continue;
      const isNew = layout.jointAt(gaps[0][0].to) === NO_ROW;
      if (isNew && blockedColumns.has(cell.column)) continue;
      // An unbraced post stands only for the build grace, so a cell is begun only when all of it can be paid for.
      const price = priceOfLength(rules.materials[catalogue.timber], (gaps.length + 1) * grid.cellSize);
      if (isNew && shortageOf(world, fort, price)) return 'wait';
      for (const slot of gaps.flat()) {
        const isOpen = slot.part === 'diagonal' || layout.isInLane(slot);
        const decision = this.planStrut(slot, ...(isOpen ? [] : [catalogue.timber]), catalogue.bracing);
        if (decision) return decision;
        if (layout.jointAt(slot.to) === NO_ROW) break;
      }
      blockedColumns.add(cell.column);
    }
    return undefined;
  }

  /** Opens or closes one wall of a column. */
  planWallChange(column: number): BuildDecision {
    const { layout } = this;
    for (let floor = layout.grid.bottomOf(column); floor < layout.roofOf(column); floor++) {
      const cell = { column, floor };
      const ceiling = layout.beam({ column, floor: floor + 1 });
      for (const slot of [layout.frontPost(cell), layout.post(cell), ceiling]) {
        const material = wallMaterialFor(layout, slot);
        const decision = material === undefined ? undefined : this.planStrut(slot, material);
        if (decision) return decision;
      }
    }
    return undefined;
  }

  /** Plans a door in front of the next indoor gun that lacks one. */
  planGunDoor(): BuildDecision {
    const { layout } = this;
    for (const { cell, placement } of layout.mounted) {
      if (placement !== 'indoor-gun') continue;
      const decision = this.upgradeFrontWall(cell, layout.catalogue.door);
      if (decision) return decision;
    }
    return undefined;
  }

  planReactorArmour(count: number): BuildDecision {
    const { layout } = this;
    const { armour, door } = layout.catalogue;
    for (const { column, floor } of ARMOURED_CELLS.slice(0, count)) {
      const cell = { column, floor: layout.reactorFloor + floor };
      const wall = layout.frontPost(cell);
      const strut = layout.strutAt(wall);
      const present = strut === NO_ROW ? undefined : layout.materialOf(strut);
      if (present?.door || present?.shield) continue;
      const decision = this.upgradeFrontWall(cell, layout.isInLane(wall) ? door : armour);
      if (decision) return decision;
    }
    return undefined;
  }

  planReactorShield(): BuildDecision {
    const { layout } = this;
    const cell = SHIELD_COLUMNS.map((column) => ({ column, floor: layout.reactorFloor })).find(
      (each) => layout.roofs.has(each.column) && !layout.isInLane(layout.frontPost(each)),
    );
    return cell && this.upgradeFrontWall(cell, layout.catalogue.shield);
  }
}

const lengthOf = ({ ax, ay, bx, by }: Segment) => hypot(bx - ax, by - ay);

const ORIGIN = { x: 0, y: 0 };

function buildCommand(
  material: MaterialKindIndex,
  fromJoint: Id,
  toJoint: Id,
  from: Point,
  to: Point,
): Command {
  return { kind: 'build', material, fromJoint, fromX: from.x, fromY: from.y, toJoint, toX: to.x, toY: to.y };
}

/** The command that fills a slot or changes its material. A post that cannot reach its grid point is built shorter. */
function commandForSlot(layout: BotFortGrid, slot: BotStrutSlot, material: MaterialKindIndex): Command {
  const { world, rules } = layout;
  const [from, to] = [slot.from, slot.to].map((end) => world.nodes.id[layout.jointAt(end)] ?? NO_ID);
  const line = layout.lineOf(slot);
  const reach = rules.materials[material].maxLength - SWAY_MARGIN;
  const isTooLong = to === NO_ID && slot.part === 'post' && lengthOf(line) > reach;
  const end = isTooLong ? pointAlong(line, fractionOf(reach, lengthOf(line))) : layout.pointOf(slot.to);
  return buildCommand(material, from, to, layout.pointOf(slot.from), end);
}

/** The struts that a cell lacks, in building order. Each entry lists the alternative slots, best first. */
function missingStrutsIn(layout: BotFortGrid, cell: BotGridCell): BotStrutSlot[][] {
  const [back, front] = [layout.post(cell), layout.frontPost(cell)];
  const above = { ...cell, floor: cell.floor + 1 };
  const posts = [back, front].filter(({ from, to }) => from.floor !== to.floor);
  const gaps = [...posts, layout.beam(above)]
    .filter((slot) => layout.strutAt(slot) === NO_ROW)
    .map((slot) => [slot]);
  if (posts.length < 2) {
    // A triangular cell's beam may be too long to create a foundation, so the post above that foundation goes first.
    const unfounded = [layout.post(above), layout.frontPost(above)].filter(
      ({ from }) => from.floor === layout.grid.groundFloor(from.line) && layout.jointAt(from) === NO_ROW,
    );
    return [...unfounded.map((slot) => [slot]), ...gaps];
  }

  const diagonals: BotStrutSlot[] = [
    { part: 'diagonal', from: back.from, to: front.to },
    { part: 'diagonal', from: front.from, to: back.to },
  ];
  if (diagonals.some((slot) => layout.strutAt(slot) !== NO_ROW)) return gaps;
  // Neighbouring diagonals lean opposite ways, unless sag or slope has made one clearly the shorter.
  if ((cell.column + cell.floor) & 1) diagonals.reverse();
  if (lengthOf(layout.lineOf(diagonals[0])) > lengthOf(layout.lineOf(diagonals[1])) + 4 * SWAY_MARGIN)
    diagonals.reverse();
  return [...gaps, diagonals];
}

/** Every planned cell, lowest first and then nearest the front of the reactor. */
function plannedCells(layout: BotFortGrid): BotGridCell[] {
  const cells: BotGridCell[] = [];
  for (const [column, roof] of layout.roofs) {
    for (let floor = layout.grid.bottomOf(column); floor < roof; floor++) cells.push({ column, floor });
  }
  return cells.toSorted((a, b) => a.floor - b.floor || Math.abs(a.column - 1) - Math.abs(b.column - 1));
}

/** The material to change a wall to, if any: an open one if it blocks a gun, or a solid one if no gun needs it open. */
function wallMaterialFor(layout: BotFortGrid, slot: BotStrutSlot) {
  const { world, catalogue } = layout;
  const strut = layout.strutAt(slot);
  if (strut === NO_ROW || deviceOnStrut(world, strut) !== NO_ROW) return undefined;
  const { foreground, door, opensTo } = layout.materialOf(strut);
  const isWall = slot.part === 'beam' || slot.from.line > 0;
  if (door || (!foreground && !isWall)) return undefined;
  if (layout.isInLane(slot)) return foreground ? (opensTo ?? catalogue.bracing) : undefined;
  return foreground ? undefined : catalogue.timber;
}

/** Rebuilds the starting fort's nth strut, which may be off the grid, if it is gone and both its joints stand. */
export function rebuildStartingStrut(layout: BotFortGrid, nth: number): Command | undefined {
  const { struts } = layout.rules.scenario;
  if (struts.length === 0) return undefined;
  const { a, b, material } = struts[nth % struts.length];
  const [from, to] = [a, b].map((node) => packEntityId(SCENARIO_ID_ISSUER, node, ID_ROLE_OFFSETS.joint));
  const [fromRow, toRow] = [from, to].map((id) => fortRowWithId(layout.world.nodes, layout.fort, id));
  if (fromRow === NO_ROW || toRow === NO_ROW) return undefined;
  if (layout.strutJoining(fromRow, toRow) !== NO_ROW) return undefined;
  const command = buildCommand(material, from, to, ORIGIN, ORIGIN);
  return layout.allows(command) ? command : undefined;
}
