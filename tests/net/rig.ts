import { Link, RollbackSession, SimulatedNetwork, type Desync, type Inputs, type Player } from '../../net';
import { Random } from '../../src/fixed/random';
import { ToyGame } from './toy-game';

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

  constructor(
    readonly player: Player,
    readonly link: Link,
    private readonly clock: () => number,
  ) {
    this.startMatch(1);
  }

  startMatch(match: number, game = new ToyGame()) {
    this.game = game;
    this.confirmed = [];
    this.session = new RollbackSession({
      game,
      match,
      localPlayer: this.player,
      link: this.link,
      clock: () => this.clock() * this.clockRate,
      onConfirmed: (tick, _, inputs, hash) => this.confirmed.push({ tick, inputs, hash }),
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

  return { network, sides, left: sides[0], right: sides[1], run, play };
}

export function randomBytes(random: Random, count: number) {
  return Uint8Array.from({ length: count }, () => random.below(256));
}

export const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
