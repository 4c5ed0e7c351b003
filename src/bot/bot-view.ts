import type { Point } from '../fixed';
import { deviceCentre, deviceKindOf, materialOf, placedGunOf, planCommand, Viewpoint } from '../sim';
import type { Command, Device, Material, PlacedGun, Player, Rules, World } from '../sim';
import type { BotPieceCatalogue, BotDeviceRole } from './catalogue';

/** The work budget of one call of `think`, in struts examined. Planning a command examines every strut. */
const MAX_STRUTS_PLANNED = 8000;

/** The world as the bot sees it during one call of `think`. Its row numbers are not valid in the next call. */
export class BotView extends Viewpoint {
  /** The rows of `world.devices` that the bot's fort owns. */
  readonly ownDevices: number[] = [];
  readonly enemyDevices: number[] = [];
  private strutsPlanned = 0;

  constructor(
    world: World,
    rules: Rules,
    player: Player,
    readonly catalogue: BotPieceCatalogue,
  ) {
    super(world, rules, player);
    const { count, fort } = world.devices;
    for (let row = 0; row < count; row++) {
      if (fort[row] === this.fort) this.ownDevices.push(row);
      else if (world.areHostile(fort[row], this.fort)) this.enemyDevices.push(row);
    }
  }

  deviceOf(device: number): Device {
    return deviceKindOf(this.world, this.rules, device);
  }

  materialOf(strut: number): Material {
    return materialOf(this.world, this.rules, strut);
  }

  /** The gun in a row of `world.devices`, which must hold one. */
  gunAt(device: number): PlacedGun {
    return placedGunOf(this.world, this.rules, device, this.deviceOf(device).weapon!);
  }

  roleOf(device: number): BotDeviceRole {
    return this.catalogue.roles[this.world.devices.kind[device]];
  }

  ownWith(role: BotDeviceRole): number[] {
    return this.ownDevices.filter((device) => this.roleOf(device) === role);
  }

  enemyWith(role: BotDeviceRole): number[] {
    return this.enemyDevices.filter((device) => this.roleOf(device) === role);
  }

  /** The point that guns are placed to face: the enemy's reactor, or else the middle of the enemy's zone. */
  enemyCentre(): Point {
    const [reactor] = this.enemyWith('reactor');
    if (reactor !== undefined) return deviceCentre(this.world, reactor);
    const { from, to } = this.rules.map.zones[this.enemy.fort];
    return { x: Math.trunc((from + to) / 2), y: 0 };
  }

  /** Whether the work budget is used up, so that further planning must wait for another tick. */
  get isOverBudget(): boolean {
    return this.strutsPlanned > MAX_STRUTS_PLANNED;
  }

  allows(command: Command): boolean {
    return !this.plan(command).refusal;
  }

  plan(command: Command) {
    this.strutsPlanned += this.world.struts.count;
    return planCommand(this.world, this.rules, this.player, command);
  }
}
