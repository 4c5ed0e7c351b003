import type { Hash } from '../../src/fixed/hash';
import type { Clock } from '../clock';
import type { Game, Player } from '../game';
import { CommandQueue } from './command-queue';
import { Pacer } from './pacer';
import { soloStats, type ConfirmedHandler, type Session, type SessionStats } from './session';
import { Timeline } from './timeline';

export interface LocalOptions<Snapshot> {
  /** In its state of `tick`. */
  game: Game<Snapshot>;
  /** 0 by default. */
  tick?: number;
  /** Whose input `queueInput` takes unless told otherwise. Player 0 by default. */
  localPlayer?: Player;
  clock: Clock;
  onConfirmed?: ConfirmedHandler<Snapshot>;
}

/** Runs a game with both players on this machine, so that every tick is confirmed as it runs. */
export class LocalSession<Snapshot> implements Session {
  readonly state = 'running';
  readonly silenceMs = 0;
  private readonly localPlayer: Player;
  private readonly timeline: Timeline<Snapshot>;
  private readonly pacer: Pacer;
  private readonly commands = [new CommandQueue(), new CommandQueue()] as const;

  constructor({ game, tick = 0, localPlayer = 0, clock, onConfirmed }: LocalOptions<Snapshot>) {
    this.localPlayer = localPlayer;
    this.timeline = new Timeline(game, onConfirmed, { tick });
    this.pacer = new Pacer(clock);
  }

  get tick(): number {
    return this.timeline.tick;
  }

  get confirmedTick(): number {
    return this.timeline.confirmedTick;
  }

  get tickFraction(): number {
    return this.pacer.tickFraction;
  }

  get stats(): SessionStats {
    return soloStats(this.tick);
  }

  hashAt(tick: number): Hash | undefined {
    return this.timeline.hashAt(tick);
  }

  queueInput(command: Uint8Array, player = this.localPlayer): boolean {
    return this.commands[player].push(command);
  }

  update(): void {
    this.pacer.runDueTicks(() => {
      this.timeline.runFinal([this.commands[0].takeInput(), this.commands[1].takeInput()]);
    });
  }
}
