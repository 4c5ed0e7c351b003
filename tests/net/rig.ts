import { expect } from 'vitest';
import { Link, RollbackSession, SimulatedNetwork, type Desync, type Inputs, type Player } from '../../net';
import type { SavedJournal, Seal } from '../../net';
import { chainHash } from '../../src/fixed/hash';
import { Random } from '../../src/fixed/random';
import { straightRun, ToyGame } from './toy-game';

export const UPDATE_MS = 4;
export const LAN = { rttMs: 2, jitterMs: 0, lossPercent: 0 };
export const STEADY = { rttMs: 200, jitterMs: 0, lossPercent: 0 };
export const ROUGH = { rttMs: 250, jitterMs: 40, lossPercent: 10 };

/** One player's machine. */
export class Side {
  game!: ToyGame;
  session!: RollbackSession<Int32Array>;
  confirmed!: { tick: number; inputs: Inputs; hash: number }[];
  desyncs: Desync[] = [];
  /** A frozen side's timer does not fire. */
  frozen = false;
  clockRate = 1;
  /** Added to the clock, for work that takes time. */
  spentMs = 0;
  saved: SavedJournal = {};
  seal: Seal | undefined = (bytes) => bytes.reduce(chainHash, 77 + this.player);
  readonly store = {
    writeTail: (bytes: Uint8Array) => void (this.saved.tail = bytes),
    writeCheckpoint: async (bytes: Uint8Array) => void (this.saved.checkpoint = bytes),
  };

  constructor(
    readonly player: Player,
    public link: Link,
    private readonly clock: () => number,
  ) {
    this.startMatch(1);
  }

  startMatch(match: number, game = new ToyGame()) {
    this.confirmed = [];
    this.saved = {};
    this.start(match, game);
  }

  /** As a reloaded page, which has no link yet. */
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
      match,
      localPlayer: this.player,
      link: this.link,
      clock: () => this.clock() * this.clockRate + this.spentMs,
      journal: { store: this.store, saved: this.saved, seal: this.seal },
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
export function twoSides(conditions, seed = 1) {
  const network = new SimulatedNetwork({ seed, ...conditions });
  const random = new Random(~seed);
  const sides = network.transports.map(
    (transport, player) => new Side(player as Player, new Link(transport, network.clock), network.clock),
  );

  function run(durationMs: number, beforeUpdate?: (side: Side) => void) {
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += UPDATE_MS) {
      network.advance(UPDATE_MS);
      for (const side of sides) {
        beforeUpdate?.(side);
        side.update();
      }
    }
  }

  /** Runs with both players giving about five commands a second. */
  function play(durationMs: number) {
    run(durationMs, ({ session }) => {
      if (random.chance(2)) session.queueInput(randomBytes(random, random.between(1, 24)));
    });
  }

  /** The same, with a turn each second for checkpoints to be stored. */
  async function playLong(seconds: number) {
    for (let second = 0; second < seconds; second++) await play(1000);
  }

  function reconnect() {
    network.connect().forEach((transport, player) => {
      sides[player].link = new Link(transport, network.clock);
      sides[player].session.attach(sides[player].link);
    });
  }

  return { network, sides, left: sides[0], right: sides[1], run, play, playLong, reconnect };
}

export function expectOneHistory(sides: Side[]) {
  const longest = sides.map((side) => side.confirmed).toSorted((a, b) => b.length - a.length)[0];
  const truth = straightRun(longest.map(({ inputs }) => inputs));
  for (const { confirmed, session } of sides) {
    expect(confirmed.map(({ hash }) => hash)).toEqual(truth.slice(0, session.confirmedTick));
    expect(session.state).not.toBe('desynced');
    expect(session.stats.rejectedPackets).toBe(0);
  }
}

export function randomBytes(random: Random, count: number) {
  return Uint8Array.from({ length: count }, () => random.below(256));
}

export const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
