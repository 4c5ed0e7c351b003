import { expect } from 'vitest';
import {
  PeerLink,
  RollbackSession,
  SimulatedNetwork,
  type Desync,
  type TickInputs,
  type PlayerIndex,
} from '../../net';
import type { SavedJournal, MacFunction } from '../../net';
import { chainHash } from '../../src/fixed/hash';
import { SeededRandom } from '../../src/fixed/random';
import { hashesWithoutRollback, ToyGame } from './toy-game';

export const UPDATE_INTERVAL_MS = 4;
export const LAN_NETWORK = { rttMs: 2, jitterMs: 0, lossPercent: 0 };
export const STEADY_NETWORK = { rttMs: 200, jitterMs: 0, lossPercent: 0 };
export const LOSSY_NETWORK = { rttMs: 250, jitterMs: 40, lossPercent: 10 };

/** One player's page: a toy game, its session and link, and a journal in memory. */
export class TestPeer {
  game!: ToyGame;
  session!: RollbackSession<Int32Array>;
  confirmed!: { tick: number; inputs: TickInputs; hash: number }[];
  desyncs: Desync[] = [];
  /** While frozen, `update` does nothing. */
  frozen = false;
  clockRate = 1;
  /** Time added to the clock, to simulate slow work. */
  spentMs = 0;
  saved: SavedJournal = {};
  mac: MacFunction | undefined = (bytes) => bytes.reduce(chainHash, 77 + this.player);
  readonly store = {
    writeTail: (bytes: Uint8Array) => void (this.saved.tail = bytes),
    writeCheckpoint: async (bytes: Uint8Array) => void (this.saved.checkpoint = bytes),
  };

  constructor(
    readonly player: PlayerIndex,
    public link: PeerLink,
    private readonly clock: () => number,
  ) {
    this.startMatch(1);
  }

  startMatch(match: number, game = new ToyGame()) {
    this.confirmed = [];
    this.saved = {};
    this.start(match, game);
  }

  /** Simulates a reload: resumes from the journal, with no link yet. */
  restart(saved = this.saved, prepare = (_game: ToyGame): unknown => undefined) {
    const game = new ToyGame();
    prepare(game);
    this.saved = { ...saved };
    this.start(1, game);
    this.session.attach(undefined);
  }

  private start(match: number, game: ToyGame) {
    this.game = game;
    this.session = new RollbackSession({
      game,
      matchNumber: match,
      localPlayer: this.player,
      link: this.link,
      clock: () => this.clock() * this.clockRate + this.spentMs,
      journal: { store: this.store, saved: this.saved, mac: this.mac },
      onConfirmed: (tick, _, inputs, hash) =>
        this.confirmed.splice(tick - 1, Infinity, { tick, inputs, hash }),
      onDesync: (desync) => this.desyncs.push(desync),
    });
  }

  update() {
    if (this.frozen) return;
    this.link.update();
    this.session.update();
  }
}

/** Two real sessions over a simulated network. */
export function twoSessions(conditions, seed = 1) {
  const network = new SimulatedNetwork({ seed, ...conditions });
  const random = new SeededRandom(~seed);
  const peers = network.transports.map(
    (transport, player) =>
      new TestPeer(player as PlayerIndex, new PeerLink(transport, network.clock), network.clock),
  );

  function run(durationMs: number, beforeUpdate?: (peer: TestPeer) => void) {
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += UPDATE_INTERVAL_MS) {
      network.advance(UPDATE_INTERVAL_MS);
      for (const peer of peers) {
        beforeUpdate?.(peer);
        peer.update();
      }
    }
  }

  /** Runs with both players giving about five commands a second. */
  function play(durationMs: number) {
    run(durationMs, ({ session }) => {
      if (random.chance(2)) session.queueInput(randomBytes(random, random.between(1, 24)));
    });
  }

  /** Like `play`, but yields each second so that checkpoint writes can settle. */
  async function playSeconds(seconds: number) {
    for (let second = 0; second < seconds; second++) await play(1000);
  }

  function reconnect() {
    network.connect().forEach((transport, player) => {
      peers[player].link = new PeerLink(transport, network.clock);
      peers[player].session.attach(peers[player].link);
    });
  }

  return { network, peers, peer0: peers[0], peer1: peers[1], run, play, playSeconds, reconnect };
}

export function expectSameHistory(peers: TestPeer[]) {
  const longest = peers.map((peer) => peer.confirmed).toSorted((a, b) => b.length - a.length)[0];
  const expected = hashesWithoutRollback(longest.map(({ inputs }) => inputs));
  for (const { confirmed, session } of peers) {
    expect(confirmed.map(({ hash }) => hash)).toEqual(expected.slice(0, session.confirmedTick));
    expect(session.state).not.toBe('desynced');
    expect(session.stats.rejectedPackets).toBe(0);
  }
}

export function randomBytes(random: SeededRandom, count: number) {
  return Uint8Array.from({ length: count }, () => random.below(256));
}

export const seedsUpTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
