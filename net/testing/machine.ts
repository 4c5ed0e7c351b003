import { chainHash } from '../../src/fixed/hash';
import type { Random } from '../../src/fixed/random';
import type { Game, Player } from '../game';
import { Link, type Transport } from '../link';
import type { Desync } from '../session/inquest';
import { RollbackSession } from '../session/rollback-session';
import type { Judge } from './judge';
import { SimulatedDisk } from './simulated-disk';
import type { SimulatedNetwork } from './simulated-network';

/** All that a simulated match needs to know of its game. */
export interface Cast<Snapshot, G extends Game<Snapshot>> {
  /** At tick 0. Called again for each restart. */
  createGame(player: Player): G;
  /** Called once a tick, with what a person would see: that side's predicted game. */
  think(player: Player, game: G): readonly Uint8Array[];
  /** Spoils the live state, as a flipped bit would. Differently for each player, or the two could agree on it. */
  glitch(player: Player, game: G): void;
}

/** One player's end of a simulated match. */
export class Machine<Snapshot, G extends Game<Snapshot>> {
  readonly disk: SimulatedDisk;
  readonly desyncs: Desync[] = [];
  /** Those before the last are of pages since closed. */
  readonly sessions: RollbackSession<Snapshot>[] = [];
  game!: G;
  link: Link | undefined;
  clockRate = 1;
  frozenUntilMs = 0;
  pausedUntilMs = 0;
  private thoughtTick = -1;

  constructor(
    readonly player: Player,
    private readonly cast: Cast<Snapshot, G>,
    private readonly network: SimulatedNetwork,
    private readonly judge: Judge<Snapshot>,
    random: Random,
    private readonly isJournalled: boolean,
  ) {
    this.disk = new SimulatedDisk(network, random);
    this.start();
  }

  get session(): RollbackSession<Snapshot> {
    return this.sessions[this.sessions.length - 1];
  }

  get isFrozen(): boolean {
    return this.network.clock() < this.frozenUntilMs;
  }

  /** As in the page, the session gets the link some time after that opens. */
  plugIn(transport: Transport, delayMs: number): void {
    const link = (this.link = new Link(transport, this.network.clock));
    this.network.after(delayMs, () => this.link === link && this.session.attach(link));
  }

  /** The peer is not told. */
  restart(isCrash: boolean): void {
    const { tick } = this.session;
    this.session.attach(undefined);
    this.link = undefined;
    this.disk.close(isCrash);
    this.judge.forget(this.player);
    this.start();
    if (!isCrash && this.session.tick !== tick) this.judge.convict('lost-ticks', this.player, tick);
  }

  update(lastTick: number): void {
    if (this.isFrozen) return;
    const { session } = this;
    this.link?.update();
    session.setPaused(this.network.clock() < this.pausedUntilMs);
    session.update();
    if (session.tick === this.thoughtTick || session.tick >= lastTick) return;
    this.thoughtTick = session.tick;
    for (const command of this.cast.think(this.player, this.game)) session.queueInput(command);
  }

  private start(): void {
    const { player, disk } = this;
    // Nobody forges here, so a seal need only differ from the peer's.
    const seal = (bytes: Uint8Array) => bytes.reduce(chainHash, player);
    this.game = this.cast.createGame(player);
    this.sessions.push(
      new RollbackSession({
        game: this.game,
        localPlayer: player,
        clock: () => this.network.clock() * this.clockRate,
        match: 1,
        journal: this.isJournalled ? { store: disk, saved: disk.saved, seal } : undefined,
        onConfirmed: (tick, snapshot, inputs) => this.judge.confirm(player, tick, snapshot, inputs),
        onDesync: (desync) => this.desyncs.push(desync),
      }),
    );
  }
}
