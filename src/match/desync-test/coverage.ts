import { COMMAND_KINDS, type CommandKind, type Rules, type SimEvent } from '../../sim';

/** Counts the commands, weapons and kinds of damage that a desync test exercised. */
export class DesyncTestCoverage {
  readonly commands = Object.fromEntries(
    COMMAND_KINDS.map((kind) => [kind, { carriedOut: 0, refused: 0 }]),
  ) as Record<CommandKind, { carriedOut: number; refused: number }>;
  /** Rounds fired, by SaveName. */
  readonly weapons: Record<string, number>;
  readonly damage = { ignitions: 0, strutsLost: 0, devicesLost: 0, shotsDowned: 0 };

  constructor(private readonly rules: Rules) {
    const guns = rules.devices.filter(({ weapon }) => weapon);
    this.weapons = Object.fromEntries(guns.map(({ saveName }) => [saveName, 0]));
  }

  count(event: SimEvent): void {
    if (event.kind === 'carried-out') this.commands[event.command.kind].carriedOut++;
    else if (event.kind === 'refused') this.commands[event.command.kind].refused++;
    else if (event.kind === 'fired') this.weapons[this.rules.devices[event.device].saveName]++;
    else if (event.kind === 'ignited') this.damage.ignitions++;
    else if (event.kind === 'shot-down') this.damage.shotsDowned++;
    else if (event.kind === 'strut-lost' && event.cause !== 'recycled') this.damage.strutsLost++;
    else if (event.kind === 'device-lost' && event.cause !== 'recycled') this.damage.devicesLost++;
  }

  get unexercised(): string[] {
    return [
      ...COMMAND_KINDS.filter((kind) => this.commands[kind].carriedOut === 0),
      ...COMMAND_KINDS.filter((kind) => this.commands[kind].refused === 0).map((kind) => `a refused ${kind}`),
      ...Object.keys(this.weapons).filter((name) => this.weapons[name] === 0),
    ];
  }
}
