/** Fits one UDP datagram on any path, so that a packet is never fragmented. */
export const MAX_PACKET_BYTES = 1150;

/** The largest data channel message that all browsers exchange. */
export const MAX_PIECE_BYTES = 16_000;

export interface TransportListener {
  packet(bytes: Uint8Array): void;
  piece(bytes: Uint8Array): void;
  /** The connection is gone. This may come late or never. */
  closed(): void;
}

/** Two channels to one peer. Neither end changes bytes once it has handed them over. */
export interface Transport {
  /** May be lost, repeated or overtaken. */
  sendPacket(bytes: Uint8Array): void;
  /** Arrives once and in order. */
  sendPiece(bytes: Uint8Array): void;
  listen(listener: TransportListener): void;
  /** Pieces already sent still go out. */
  close(): void;
}
