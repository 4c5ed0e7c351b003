/** A packet of this size fits one UDP datagram on any path, so IP never splits it. */
export const MAX_PACKET_BYTES = 1150;

/** The largest data channel message that all browsers exchange. */
export const MAX_FRAGMENT_BYTES = 16_000;

export interface TransportListener {
  onPacket(bytes: Uint8Array): void;
  onFragment(bytes: Uint8Array): void;
  /** The connection has closed. This call may come late or never. */
  onClose(): void;
}

/** An unreliable and a reliable stream to one peer. Neither end modifies bytes after passing them on. */
export interface Transport {
  /** Unreliable: a packet may be lost, duplicated or reordered. */
  sendPacket(bytes: Uint8Array): void;
  /** Reliable: each fragment of a message arrives once and in order. */
  sendFragment(bytes: Uint8Array): void;
  listen(listener: TransportListener): void;
  /** Fragments already sent are still delivered. */
  close(): void;
}
