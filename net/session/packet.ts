// The packet that each side sends once a tick. docs/netcode.md has its layout as a table.
import type { Hash } from '../../src/fixed/hash';
import { ByteReader, ByteWriter } from '../bytes';
import { NO_INPUT } from '../game';
import { MAX_PACKET_BYTES } from '../link/transport';
import { INPUT_DELAY_TICKS, MAX_INPUT_BYTES, WINDOW_TICKS } from './limits';

export interface Packet {
  /** The low 16 bits of the match's number. */
  match: number;
  /** How many desyncs the sender knows of, below 64. */
  round: number;
  /** The sender is recovering, or has stopped for good. The packet then only shows that it is there. */
  isHalted: boolean;
  /** It leaves out older inputs that have been sent many times, though not acknowledged. */
  isAbridged: boolean;
  /** The sender has all our inputs before this tick. */
  ackTick: number;
  /** The sender's chained hash at `confirmedTickOf(packet)`. */
  chainedHash: Hash;
  /** The sender's seal on all the inputs that it holds. Only the sender can check it. */
  seal: Hash;
  advantageTicks: number;
  firstTick: number;
  /** The sender's inputs from `firstTick` up to its newest. */
  inputs: readonly Uint8Array[];
}

const TOPIC_BYTES = 1;
const HEADER_BYTES = 22;
const HALTED_BIT = 0x80;
const ABRIDGED_BIT = 0x40;
const CHANGE_HEADER_BYTES = 2;
const ADVANTAGE_UNITS_PER_TICK = 64;

/** The tick that the sender's game was at. */
export function tickOf(packet: Packet): number {
  return packet.firstTick + packet.inputs.length - INPUT_DELAY_TICKS;
}

/** Implied and not sent, so that a peer cannot move the match on while holding back its hashes. */
export function confirmedTickOf(packet: Packet): number {
  return Math.min(tickOf(packet), packet.ackTick);
}

/** How big one more input can be, if it is to fit one packet along with these. */
export function roomAfter(inputs: readonly Uint8Array[]): number {
  return MAX_PACKET_BYTES - TOPIC_BYTES - encodedBytes(inputs) - CHANGE_HEADER_BYTES;
}

function encodedBytes(inputs: readonly Uint8Array[]): number {
  let total = HEADER_BYTES;
  for (const input of inputs) if (input.length > 0) total += CHANGE_HEADER_BYTES + input.length;
  return total;
}

export function encodePacket(packet: Packet): Uint8Array {
  const writer = new ByteWriter(encodedBytes(packet.inputs))
    .u16(packet.match)
    .u8(packet.round | (packet.isHalted ? HALTED_BIT : 0) | (packet.isAbridged ? ABRIDGED_BIT : 0))
    .u32(packet.ackTick)
    .u32(packet.chainedHash)
    .u32(packet.seal)
    .u16(Math.round(packet.advantageTicks * ADVANTAGE_UNITS_PER_TICK))
    .u32(packet.firstTick)
    .u8(packet.inputs.length);
  packet.inputs.forEach((input, offset) => {
    if (input.length > 0) writer.u8(offset).u8(input.length).bytes(input);
  });
  return writer.finish();
}

/** Undefined for anything that a session which keeps to the rules could not have sent. */
export function decodePacket(bytes: Uint8Array): Packet | undefined {
  const reader = new ByteReader(bytes);
  const match = reader.u16();
  const status = reader.u8();
  const round = status & ~(HALTED_BIT | ABRIDGED_BIT);
  const [isHalted, isAbridged] = [(status & HALTED_BIT) > 0, (status & ABRIDGED_BIT) > 0];
  const ackTick = reader.u32();
  const chainedHash = reader.u32();
  const seal = reader.u32();
  const advantageTicks = reader.i16() / ADVANTAGE_UNITS_PER_TICK;
  const firstTick = reader.u32();
  const inputs = readInputs(reader);
  if (!inputs || reader.overran) return undefined;
  const packet = {
    match,
    round,
    isHalted,
    isAbridged,
    ackTick,
    chainedHash,
    seal,
    advantageTicks,
    firstTick,
    inputs,
  };
  return tickOf(packet) >= 0 && tickOf(packet) <= ackTick + WINDOW_TICKS ? packet : undefined;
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
    // A copy, so that a game may take the input's buffer to hold the input alone.
    inputs.push(reader.copy(byteCount));
  }
  while (inputs.length < tickCount) inputs.push(NO_INPUT);
  return inputs;
}
