import { chainHash } from '../../src/fixed/hash';
import type { SeededRandom } from '../../src/fixed/random';
import type { RollbackGame, PlayerIndex } from '../game';
import { PeerLink } from '../link/link';
import type { Transport } from '../link/transport';
import type { Desync } from '../session/desync-resolver';
import { RollbackSession } from '../session/rollback-session';
import type { ReferenceGameChecker } from './reference-game-checker';
import { FakeJournalStore } from './fake-journal-store';
import type { SimulatedNetwork } from './simulated-network';

/** The game-specific callbacks that a simulated match needs. */
export interface SimulatedGameHooks<Snapshot, G extends RollbackGame<Snapshot>> {
  /** Returns a game at tick 0. Called again for each restart. */
  createGame(player: PlayerIndex): G;
  /** Returns a player's commands. Called once a tick with what a person would see: the predicted game. */
  chooseCommands(player: PlayerIndex, game: G): readonly Uint8Array[];
  /** Corrupts the live state as a flipped bit would: differently for each player, or the two could agree. */
  corruptState(player: PlayerIndex, game: G): void;
}

/** One player's page in a simulated match: its game, session, link and storage. */
export class SimulatedPeer<Snapshot, G extends RollbackGame<Snapshot>> {
  readonly disk: FakeJournalStore;
  readonly desyncs: Desync[] = [];
  /** The current session is the last. Each earlier one ended in a restart. */
  readonly sessions: RollbackSession<Snapshot>[] = [];
  game!: G;
  link: PeerLink | undefined;
  clockRate = 1;
  frozenUntilMs = 0;
  pausedUntilMs = 0;
  private lastCommandTick = -1;

  constructor(
    readonly player: PlayerIndex,
    private readonly hooks: SimulatedGameHooks<Snapshot, G>,
    private readonly network: SimulatedNetwork,
    private readonly checker: ReferenceGameChecker<Snapshot>,
    random: SeededRandom,
    private readonly hasJournal: boolean,
  ) {
    this.disk = new FakeJournalStore(network, random);
    this.start();
  }

  get session(): RollbackSession<Snapshot> {
    return this.sessions[this.sessions.length - 1];
  }

  get isFrozen(): boolean {
    return this.network.clock() < this.frozenUntilMs;
  }

  /** Opens a link. As in the real page, the session gets it only after a delay. */
  connect(transport: Transport, delayMs: number): void {
    const link = (this.link = new PeerLink(transport, this.network.clock));
    this.network.after(delayMs, () => this.link === link && this.session.attach(link));
  }

  /** Simulates a reload or a crash, without telling the peer. */
  restart(isCrash: boolean): void {
    const { tick } = this.session;
    this.session.attach(undefined);
    this.link = undefined;
    this.disk.close(isCrash);
    this.checker.resetPlayer(this.player);
    this.start();
    if (!isCrash && this.session.tick !== tick) this.checker.recordViolation('lost-ticks', this.player, tick);
  }

  update(lastTick: number): void {
    if (this.isFrozen) return;
    const { session } = this;
    this.link?.update();
    session.setPaused(this.network.clock() < this.pausedUntilMs);
    session.update();
    if (session.tick === this.lastCommandTick || session.tick >= lastTick) return;
    this.lastCommandTick = session.tick;
    for (const command of this.hooks.chooseCommands(this.player, this.game)) session.queueInput(command);
  }

  private start(): void {
    const { player, disk } = this;
    // Nothing is forged here, so the MAC need only differ from the peer's.
    const mac = (bytes: Uint8Array) => bytes.reduce(chainHash, player);
    this.game = this.hooks.createGame(player);
    this.sessions.push(
      new RollbackSession({
        game: this.game,
        localPlayer: player,
        clock: () => this.network.clock() * this.clockRate,
        matchNumber: 1,
        journal: this.hasJournal ? { store: disk, saved: disk.saved, mac } : undefined,
        onConfirmed: (tick, snapshot, inputs) => this.checker.confirm(player, tick, snapshot, inputs),
        onDesync: (desync) => this.desyncs.push(desync),
      }),
    );
  }
}
