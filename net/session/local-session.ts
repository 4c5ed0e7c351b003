import type { PlayerIndex } from '../game';
import { CommandQueue } from './command-queue';
import { sessionStatsWithoutPeer, ReadOnlySessionBase } from './session';
import type { GameSession, PeerlessSessionOptions, SessionStats } from './session';
import { RollbackTimeline } from './timeline';

interface LocalSessionOptions<Snapshot> extends PeerlessSessionOptions<Snapshot> {
  /** Whose input `queueInput` takes unless told otherwise. Player 0 by default. */
  localPlayer?: PlayerIndex;
}

/** Runs a game with both players on this page, so that every tick is confirmed as it runs. */
export class LocalSession<Snapshot> extends ReadOnlySessionBase<Snapshot> implements GameSession {
  readonly state = 'running';
  readonly silenceMs = 0;
  private readonly localPlayer: PlayerIndex;
  private readonly commands = [new CommandQueue(), new CommandQueue()] as const;

  constructor({ game, tick = 0, localPlayer = 0, clock, onConfirmed }: LocalSessionOptions<Snapshot>) {
    super(new RollbackTimeline(game, onConfirmed, { tick }), clock);
    this.localPlayer = localPlayer;
  }

  get stats(): SessionStats {
    return sessionStatsWithoutPeer(this.tick);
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
