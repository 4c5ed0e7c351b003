import type { Hash } from '../../src/fixed/hash';
import { ByteWriter } from '../bytes';
import type { Player } from '../game';

/** A hash under a key that the peer never learns, and that is the same after a restart. */
export type Seal = (bytes: Uint8Array) => Hash;

/** A side's sealed word that it held both players' inputs up to these ticks. */
export interface Receipt {
  readonly endTicks: readonly [number, number];
  readonly seal: Hash;
}

/**
 * Seals all the inputs that a side has seen. Each packet carries that seal, so a side that has lost its
 * last seconds can take them back from the peer, and know that they are the true ones.
 */
export class Notary {
  constructor(
    private readonly seal: Seal | undefined,
    /** Of each player's inputs so far. They never leave this machine. */
    public digests: readonly [Hash, Hash],
  ) {}

  note(player: Player, tick: number, input: Uint8Array): void {
    if (!this.seal || input.length === 0) return;
    const entry = new ByteWriter(9 + input.length).u8(player).u32(this.digests[player]).u32(tick);
    const digest = this.seal(entry.bytes(input).finish());
    this.digests = player === 0 ? [digest, this.digests[1]] : [this.digests[0], digest];
  }

  sealAt([leftEndTick, rightEndTick]: Receipt['endTicks']): Hash | undefined {
    const [left, right] = this.digests;
    return this.seal?.(
      new ByteWriter(17).u8(2).u32(left).u32(right).u32(leftEndTick).u32(rightEndTick).finish(),
    );
  }

  copy(): Notary {
    return new Notary(this.seal, this.digests);
  }
}
