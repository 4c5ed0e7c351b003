// The packet that each peer sends once a tick. docs/netcode.md has its layout as a table.
import type { Hash } from '../../src/fixed/hash';
import { ByteReader, ByteWriter } from '../bytes';
import { NO_INPUT } from '../game';
import { MAX_PACKET_BYTES } from '../link/transport';
import { INPUT_DELAY_TICKS, MAX_INPUT_BYTES, MAX_PREDICTION_TICKS } from './limits';

export interface InputPacket {
  /** The low 16 bits of the match's number. */
  matchNumber: number;
  /** How many desyncs the sender knows of; below 64. */
  epoch: number;
  /** The sender is recovering or has failed. The packet is then only a keep-alive. */
  isHalted: boolean;
  /** The packet leaves out unacknowledged inputs that have already been sent many times. */
  omitsOldInputs: boolean;
  /** The sender has all our inputs before this tick. */
  ackTick: number;
  /** The sender's chained hash at `senderConfirmedTick(packet)`. */
  chainedHash: Hash;
  /** The sender's MAC over all the inputs that it holds. Only the sender can verify it. */
  mac: Hash;
  /** How far ahead of us the sender sees itself; see `TimeSync`. */
  advantageTicks: number;
  firstTick: number;
  /** The sender's inputs from `firstTick` up to its newest. */
  inputs: readonly Uint8Array[];
}

const CHANNEL_BYTES = 1;
const HEADER_BYTES = 22;
const HALTED_BIT = 0x80;
const OMISSION_BIT = 0x40;
const ENTRY_HEADER_BYTES = 2;
const ADVANTAGE_UNITS_PER_TICK = 64;

/** The tick that the sender's game was at. */
export function senderTick(packet: InputPacket): number {
  return packet.firstTick + packet.inputs.length - INPUT_DELAY_TICKS;
}

/** The sender's confirmed tick is derived, not sent, so a peer cannot advance while withholding hashes. */
export function senderConfirmedTick(packet: InputPacket): number {
  return Math.min(senderTick(packet), packet.ackTick);
}

/** The size limit of one more input, if it is to fit in one packet with `inputs`. */
export function freePacketBytes(inputs: readonly Uint8Array[]): number {
  return MAX_PACKET_BYTES - CHANNEL_BYTES - encodedBytes(inputs) - ENTRY_HEADER_BYTES;
}

function encodedBytes(inputs: readonly Uint8Array[]): number {
  let total = HEADER_BYTES;
  for (const input of inputs) if (input.length > 0) total += ENTRY_HEADER_BYTES + input.length;
  return total;
}

export function encodeInputPacket(packet: InputPacket): Uint8Array {
  const writer = new ByteWriter(encodedBytes(packet.inputs))
    .u16(packet.matchNumber)
    .u8(packet.epoch | (packet.isHalted ? HALTED_BIT : 0) | (packet.omitsOldInputs ? OMISSION_BIT : 0))
    .u32(packet.ackTick)
    .u32(packet.chainedHash)
    .u32(packet.mac)
    .u16(Math.round(packet.advantageTicks * ADVANTAGE_UNITS_PER_TICK))
    .u32(packet.firstTick)
    .u8(packet.inputs.length);
  packet.inputs.forEach((input, offset) => {
    if (input.length > 0) writer.u8(offset).u8(input.length).bytes(input);
  });
  return writer.finish();
}

/** Returns undefined for any bytes that an honest session could not have sent. */
export function decodeInputPacket(bytes: Uint8Array): InputPacket | undefined {
  const reader = new ByteReader(bytes);
  const matchNumber = reader.u16();
  const status = reader.u8();
  const header = {
    matchNumber,
    epoch: status & ~(HALTED_BIT | OMISSION_BIT),
    isHalted: (status & HALTED_BIT) > 0,
    omitsOldInputs: (status & OMISSION_BIT) > 0,
    ackTick: reader.u32(),
    chainedHash: reader.u32(),
    mac: reader.u32(),
    advantageTicks: reader.i16() / ADVANTAGE_UNITS_PER_TICK,
    firstTick: reader.u32(),
  };
  const inputs = readInputs(reader);
  if (!inputs || reader.overran) return undefined;
  const packet = { ...header, inputs };
  const tick = senderTick(packet);
  return tick >= 0 && tick <= packet.ackTick + MAX_PREDICTION_TICKS ? packet : undefined;
}

function readInputs(reader: ByteReader): Uint8Array[] | undefined {
  const inputs: Uint8Array[] = [];
  const tickCount = reader.u8();
  while (reader.remaining > 0) {
    const offset = reader.u8();
    const byteCount = reader.u8();
    if (offset < inputs.length || offset >= tickCount) return undefined;
    if (byteCount === 0 || byteCount > MAX_INPUT_BYTES) return undefined;
    while (inputs.length < offset) inputs.push(NO_INPUT);
    // Copied, so that a game may assume that an input's buffer holds nothing else.
    inputs.push(reader.copy(byteCount));
  }
  while (inputs.length < tickCount) inputs.push(NO_INPUT);
  return inputs;
}
