import type { Clock } from '../clock';
import type { Game, PlayerIndex } from '../game';
import { CommandQueue } from './command-queue';
import { soloStats, type ConfirmedHandler, type Session, type SessionStats } from './session';
import { Timeline } from './timeline';
import { TimelineSession } from './timeline-session';

interface LocalSessionOptions<Snapshot> {
  /** The game, in its state at `tick`, which is 0 by default. */
  game: Game<Snapshot>;
  tick?: number;
  /** Whose input `queueInput` takes unless told otherwise. Player 0 by default. */
  localPlayer?: PlayerIndex;
  clock: Clock;
  onConfirmed?: ConfirmedHandler<Snapshot>;
}

/** Runs a game with both players on this page, so that every tick is confirmed as it runs. */
export class LocalSession<Snapshot> extends TimelineSession<Snapshot> implements Session {
  readonly state = 'running';
  readonly silenceMs = 0;
  private readonly localPlayer: PlayerIndex;
  private readonly commands = [new CommandQueue(), new CommandQueue()] as const;

  constructor({ game, tick = 0, localPlayer = 0, clock, onConfirmed }: LocalSessionOptions<Snapshot>) {
    super(new Timeline(game, onConfirmed, { tick }), clock);
    this.localPlayer = localPlayer;
  }

  get stats(): SessionStats {
    return soloStats(this.tick);
  }

  queueInput(command: Uint8Array, player = this.localPlayer): boolean {
    return this.commands[player].push(command);
  }

  update(): void {
    this.pacer.runDueTicks(() => {
      this.timeline.advanceConfirmed([this.commands[0].takeInput(), this.commands[1].takeInput()]);
    });
  }
}
