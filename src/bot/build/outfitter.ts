import { NO_HIT, TICKS_PER_SECOND, type SeededRandom } from '../../fixed';
import { groundPointAt, isWithin, materialOf, NO_ID, NO_ROW, sweepGround, type DeviceIndex } from '../../sim';
import { legsOf, solveAim } from '../fight/aim';
import type { FortLayout } from './fort';
import type { Room } from './grid';
import type { Lane } from './lanes';
import type { Mason, Move } from './mason';
import { berthOf, centreIn, chooseRoom, isIndoors, isSheltered } from './rooms';
import type { Setbacks } from '../setbacks';

const NO_PLACE_TICKS = 10 * TICKS_PER_SECOND;
const BAD_ROOM_TICKS = 30 * TICKS_PER_SECOND;
const NO_SHOT_TICKS = 300 * TICKS_PER_SECOND;

const roomName = (kind: DeviceIndex, { column, floor }: Room) => `${kind} in ${column},${floor}`;

/** Gets one device at a time a room, a platform and perhaps a door, and then mounts it. */
export class Outfitter {
  private project: { kind: DeviceIndex; room: Room } | undefined;

  constructor(
    private readonly setbacks: Setbacks,
    private readonly random: SeededRandom,
  ) {}

  /** The next move towards a device. Choosing a room is a turn's work, and ends in 'wait'. */
  install(mason: Mason, kind: DeviceIndex): Move {
    const { layout, lanes } = mason;
    if (this.setbacks.has(`no place for ${kind}`)) return undefined;
    if (layout.sight.rules.devices[kind].onOre) return this.dig(layout, kind);
    if (this.project?.kind !== kind) {
      this.project = this.begin(layout, lanes, kind);
      return 'wait';
    }
    const { room } = this.project;
    const move = this.advance(mason, kind, room);
    if (!move) this.setbacks.note(roomName(kind, room), BAD_ROOM_TICKS);
    if (!move || (move !== 'wait' && move.kind === 'mount')) this.project = undefined;
    return move ?? 'wait';
  }

  private begin(layout: FortLayout, lanes: readonly Lane[], kind: DeviceIndex) {
    const { rules, catalogue } = layout.sight;
    const berth = berthOf(rules.devices[kind], catalogue.roles[kind]);
    // Once one has been shot off a roof, the next goes out of the enemy's sight.
    const needsShelter = (berth === 'mast' || berth === 'pit') && this.setbacks.hasEver(`lost ${kind}`);
    const isRuledOut = (each: Room) =>
      this.setbacks.has(roomName(kind, each)) || (needsShelter && !isSheltered(layout, each));
    const room = chooseRoom(layout, lanes, kind, this.random, isRuledOut);
    if (!room) {
      this.setbacks.note(`no place for ${kind}`, NO_PLACE_TICKS);
    } else if (!reachesEnemy(layout, kind, room)) {
      this.setbacks.note(roomName(kind, room), NO_SHOT_TICKS);
    } else {
      layout.raise(room.column, room.floor + Number(isIndoors(berth)));
      return { kind, room };
    }
    return undefined;
  }

  private advance(mason: Mason, kind: DeviceIndex, room: Room): Move {
    const { layout } = mason;
    const { sight } = layout;
    const { world, rules, catalogue } = sight;
    const beam = layout.beam(room);
    const platform = layout.strutAt(beam);
    if (platform === NO_ROW || !materialOf(world, rules, platform).carriesDevices) {
      return room.floor > layout.grid.bottomOf(room.column) && platform === NO_ROW
        ? undefined
        : mason.make(beam, catalogue.timber);
    }
    // The door comes first, since an unfinished gun is easily picked off.
    const isCasemate = berthOf(rules.devices[kind], catalogue.roles[kind]) === 'casemate';
    const door = isCasemate ? mason.face(room, catalogue.door) : undefined;
    return door ?? mount(layout, kind, world.struts.id[platform]);
  }

  /** The deposit farthest from the enemy first. One in front of the fort gets a hut. */
  private dig(layout: FortLayout, kind: DeviceIndex): Move {
    const { rules, fort, facing } = layout.sight;
    const { ore, zones } = rules.map;
    const { radius } = rules.devices[kind];
    const sites = [...ore.keys()].filter((site) => isWithin(zones[fort], ore[site]));
    for (const site of sites.toSorted((a, b) => (ore[a] - ore[b]) * facing)) {
      const move = mount(layout, kind, site);
      if (!move) continue;
      const column = layout.grid.columnAt(ore[site] + facing * radius);
      const top = { x: ore[site], y: groundPointAt(rules.map, ore[site]).y + 2 * radius };
      if (column > 0)
        layout.raise(column, Math.max(layout.grid.roomAt(top).floor, layout.grid.bottomOf(column) + 1));
      return move;
    }
    this.setbacks.note(`no place for ${kind}`, NO_PLACE_TICKS);
    return undefined;
  }
}

function mount({ sight }: FortLayout, device: DeviceIndex, site: number): Move {
  const command = { kind: 'mount', device, site } as const;
  const { refusal } = sight.plan(command);
  if (refusal === 'no-metal' || refusal === 'no-energy') return 'wait';
  return refusal ? undefined : command;
}

/** Whether a gun in that room could reach the enemy's reactor, over whatever ground lies between. */
function reachesEnemy(layout: FortLayout, kind: DeviceIndex, room: Room): boolean {
  const { rules, fort, facing, catalogue } = layout.sight;
  const device = rules.devices[kind];
  const { weapon, radius } = device;
  if (!weapon || weapon.interceptRange > 0 || catalogue.roles[kind] === 'missiles') return true;
  const gun = {
    id: NO_ID,
    fort,
    facing: facing,
    weapon,
    radius,
    centre: centreIn(layout, room, device),
  };
  const heart = layout.sight.enemyHeart();
  const aim = solveAim(rules, gun, heart);
  if (!aim) return false;
  const legs = legsOf(rules, gun, aim, heart);
  // A curve's last leg runs on past the target.
  return legs.slice(0, Math.max(legs.length - 1, 1)).every((leg) => sweepGround(rules.map, leg) === NO_HIT);
}
