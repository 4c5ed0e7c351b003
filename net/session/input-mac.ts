import type { Hash } from '../../src/fixed/hash';
import { ByteWriter } from '../bytes';
import type { PlayerIndex } from '../game';

/** Computes a message authentication code. Its key is unknown to the peer, and survives a reload. */
export type MacFunction = (bytes: Uint8Array) => Hash;

/** A peer's MAC over both players' inputs up to these ticks. */
export interface InputMacReceipt {
  readonly endTicks: readonly [number, number];
  readonly mac: Hash;
}

/**
 * A running MAC over all the inputs that a session has seen. Each packet carries it, so a session that loses inputs
 * in a crash can take them back from the peer, and verify that they are unchanged.
 */
export class InputMac {
  constructor(
    private readonly mac: MacFunction | undefined,
    /** A running digest of each player's inputs. The digests are never sent. */
    public digests: readonly [Hash, Hash],
  ) {}

  addInput(player: PlayerIndex, tick: number, input: Uint8Array): void {
    if (!this.mac || input.length === 0) return;
    const entry = new ByteWriter(9 + input.length).u8(player).u32(this.digests[player]).u32(tick);
    const digest = this.mac(entry.bytes(input).finish());
    this.digests = player === 0 ? [digest, this.digests[1]] : [this.digests[0], digest];
  }

  compute([endTick0, endTick1]: InputMacReceipt['endTicks']): Hash | undefined {
    const [digest0, digest1] = this.digests;
    const bytes = new ByteWriter(17).u8(2).u32(digest0).u32(digest1).u32(endTick0).u32(endTick1).finish();
    return this.mac?.(bytes);
  }

  clone(): InputMac {
    return new InputMac(this.mac, this.digests);
  }
}
