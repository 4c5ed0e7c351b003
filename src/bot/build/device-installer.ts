import { NO_HIT, TICKS_PER_SECOND, type SeededRandom } from '../../fixed';
import { groundPointAt, isInXRange, NO_ID, NO_ROW, sweepGround, type DeviceKindIndex } from '../../sim';
import type { BotCooldowns } from '../cooldowns';
import { shotPathSegments, solveAim } from '../fight/aim';
import { chooseDeviceCell, deviceCentreInCell, isCellBehindTallerColumn, needsOpenSky } from './cell-choice';
import { needsRoof } from './cell-choice';
import type { BotFortGrid } from './fort-grid';
import type { BotGridCell } from './grid';
import { buildDecisionFor, type BuildDecision, type StructurePlanner } from './structure-planner';

const NO_PLACE_TICKS = 10 * TICKS_PER_SECOND;
const BAD_CELL_TICKS = 30 * TICKS_PER_SECOND;
const NO_SHOT_TICKS = 300 * TICKS_PER_SECOND;

const cellKey = (kind: DeviceKindIndex, { column, floor }: BotGridCell) => `${kind} in ${column},${floor}`;

/** Installs one device at a time: chooses its cell, builds its platform and any door, and then mounts it. */
export class BotDeviceInstaller {
  private project: { kind: DeviceKindIndex; cell: BotGridCell } | undefined;

  constructor(
    private readonly cooldowns: BotCooldowns,
    private readonly random: SeededRandom,
  ) {}

  /** The next step towards installing a device. Choosing its cell takes a whole turn, and returns 'wait'. */
  install(planner: StructurePlanner, kind: DeviceKindIndex): BuildDecision {
    const { layout } = planner;
    if (this.cooldowns.isActive(`no place for ${kind}`)) return undefined;
    if (layout.rules.devices[kind].onOre) return this.placeMine(layout, kind);
    if (this.project?.kind !== kind) {
      this.project = this.startProject(layout, kind);
      return 'wait';
    }
    const { cell } = this.project;
    const decision = this.advance(planner, kind, cell);
    if (!decision) this.cooldowns.start(cellKey(kind, cell), BAD_CELL_TICKS);
    if (!decision || (decision !== 'wait' && decision.kind === 'mount')) this.project = undefined;
    return decision ?? 'wait';
  }

  private startProject(layout: BotFortGrid, kind: DeviceKindIndex) {
    const placement = layout.catalogue.placements[kind];
    // Once a device of this kind has been shot off a roof, the next is placed out of the enemy's sight.
    const needsShelter = needsOpenSky(placement) && this.cooldowns.wasEverStarted(`lost ${kind}`);
    const isRuledOut = (each: BotGridCell) =>
      this.cooldowns.isActive(cellKey(kind, each)) ||
      (needsShelter && !isCellBehindTallerColumn(layout, each));
    const cell = chooseDeviceCell(layout, kind, this.random, isRuledOut);
    if (!cell) {
      this.cooldowns.start(`no place for ${kind}`, NO_PLACE_TICKS);
    } else if (!reachesEnemy(layout, kind, cell)) {
      this.cooldowns.start(cellKey(kind, cell), NO_SHOT_TICKS);
    } else {
      layout.raise(cell.column, cell.floor + Number(needsRoof(placement)));
      return { kind, cell };
    }
    return undefined;
  }

  private advance(planner: StructurePlanner, kind: DeviceKindIndex, cell: BotGridCell): BuildDecision {
    const { layout } = planner;
    const { world, catalogue } = layout;
    const beam = layout.beam(cell);
    const platform = layout.strutAt(beam);
    if (platform === NO_ROW || !layout.materialOf(platform).carriesDevices) {
      return cell.floor > layout.grid.bottomOf(cell.column) && platform === NO_ROW
        ? undefined
        : planner.planStrut(beam, catalogue.timber);
    }
    // The door is built before the gun, since an unfinished gun is easily destroyed.
    const needsDoor = catalogue.placements[kind] === 'indoor-gun';
    const door = needsDoor ? planner.upgradeFrontWall(cell, catalogue.door) : undefined;
    return door ?? buildDecisionFor(layout, { kind: 'mount', device: kind, site: world.struts.id[platform] });
  }

  /** Places a mine on the free ore farthest from the enemy. A mine in front of the fort gets cells built round it. */
  private placeMine(layout: BotFortGrid, kind: DeviceKindIndex): BuildDecision {
    const { rules, fort, facing, grid } = layout;
    const { ore, zones } = rules.map;
    const { radius } = rules.devices[kind];
    const sites = [...ore.keys()].filter((site) => isInXRange(zones[fort], ore[site]));
    for (const site of sites.toSorted((a, b) => (ore[a] - ore[b]) * facing)) {
      const decision = buildDecisionFor(layout, { kind: 'mount', device: kind, site });
      if (!decision) continue;
      const column = grid.columnAt(ore[site] + facing * radius);
      const top = { x: ore[site], y: groundPointAt(rules.map, ore[site]).y + 2 * radius };
      if (column > 0) layout.raise(column, Math.max(grid.cellAt(top).floor, grid.bottomOf(column) + 1));
      return decision;
    }
    this.cooldowns.start(`no place for ${kind}`, NO_PLACE_TICKS);
    return undefined;
  }
}

/** Whether a gun in the given cell could reach the enemy's reactor, over whatever ground lies between. */
function reachesEnemy(layout: BotFortGrid, kind: DeviceKindIndex, cell: BotGridCell) {
  const { rules, fort, facing, catalogue } = layout;
  const device = rules.devices[kind];
  const { weapon, radius } = device;
  if (!weapon || weapon.interceptRange > 0 || catalogue.roles[kind] === 'missiles') return true;
  const gun = { id: NO_ID, fort, facing, weapon, radius, centre: deviceCentreInCell(layout, cell, device) };
  const target = layout.enemyCentre();
  const aim = solveAim(rules, gun, target);
  if (!aim) return false;
  const legs = shotPathSegments(rules, gun, aim, target);
  // The last segment of an arc runs on past the target, so it is not checked.
  return legs.slice(0, Math.max(legs.length - 1, 1)).every((leg) => sweepGround(rules.map, leg) === NO_HIT);
}
