import { METRE, Random } from '../fixed';
import { centreOf, deviceOf, planCommand, type Command, type Rules, type Side, type World } from '../sim';
import { solveAim } from './aim';
import { LEVELS, type Level } from './levels';

/** The computer player. Call `think` once a tick. */
export class Bot {
  private readonly random: Random;

  constructor(
    private readonly rules: Rules,
    private readonly side: Side,
    private readonly level: Level,
    seed: number,
  ) {
    this.random = new Random(seed * 2 + side);
  }

  think(world: World): Command[] {
    const { rules, side, random } = this;
    const { devices, struts } = world;
    if (world.tick % (30 - 10 * LEVELS.indexOf(this.level)) !== 0) return [];
    const own = (table: typeof devices | typeof struts) =>
      [...Array(table.count).keys()].filter((row) => table.team[row] === side);
    const target = [...Array(devices.count).keys()].find(
      (row) => devices.team[row] !== side && deviceOf(world, rules, row).reactor,
    );
    const commands: Command[] = [];
    if (target !== undefined && own(devices).length > 0) {
      const row = random.pick(own(devices));
      const aim = solveAim(world, rules, row, centreOf(world, target));
      if (aim)
        commands.push({ kind: 'aim', gun: devices.id[row], ...aim }, { kind: 'fire', gun: devices.id[row] });
    }
    if (own(struts).length > 0) {
      const strut = struts.id[random.pick(own(struts))];
      const device = random.below(rules.devices.length);
      const site = rules.devices[device].onOre ? random.below(rules.map.ore.length + 1) : strut;
      commands.push({ kind: 'repair', piece: strut }, { kind: 'mount', device, site });
      if (random.chance(10))
        commands.push({ kind: 'extrude', material: 0, strut, dx: 0, dy: (METRE * 7) >> 3 });
    }
    return commands.filter((command) => !planCommand(world, rules, side, command).refusal);
  }
}
