// What the host sends a spectator: kind u8 and the match's number u32, then a keyframe or a run of ticks.
import { ByteReader, ByteWriter } from '../../../net/bytes';
import type { TickInputs } from '../../../net';
import type { Hash } from '../../fixed';

export const MAX_TICKS_PER_SPECTATOR_MESSAGE = 1200;

const KEYFRAME = 0;
const TICKS = 1;
const HEADER_BYTES = 5;

type SpectatorMessage = { readonly offer: number } & (
  | { readonly keyframe: Uint8Array }
  /** The hash is that of the state after the last tick, if the host still had it. */
  | { readonly ticks: readonly TickInputs[]; readonly hash: Hash | undefined }
);

export function encodeSpectatorMessage(message: SpectatorMessage): Uint8Array {
  const header = (kind: number, bodyBytes: number) =>
    new ByteWriter(HEADER_BYTES + bodyBytes).u8(kind).u32(message.offer);
  if ('keyframe' in message)
    return header(KEYFRAME, message.keyframe.length).bytes(message.keyframe).finish();
  const inputs = message.ticks.flat();
  const bodyBytes = inputs.reduce((total, input) => total + 1 + input.length, 5);
  const writer = header(TICKS, bodyBytes);
  writer.u8(Number(message.hash !== undefined)).u32(message.hash ?? 0);
  for (const input of inputs) writer.u8(input.length).bytes(input);
  return writer.finish();
}

export function decodeSpectatorMessage(bytes: Uint8Array): SpectatorMessage | undefined {
  const reader = new ByteReader(bytes);
  const [kind, offer] = [reader.u8(), reader.u32()];
  if (kind === KEYFRAME && !reader.overran) return { offer, keyframe: reader.rest() };
  const [hasHash, hash] = [reader.u8(), reader.u32()];
  const ticks: TickInputs[] = [];
  const readInput = () => reader.copy(reader.u8());
  while (reader.remaining > 0 && ticks.length < MAX_TICKS_PER_SPECTATOR_MESSAGE)
    ticks.push([readInput(), readInput()]);
  if (kind !== TICKS || reader.overran || reader.remaining > 0) return undefined;
  return { offer, ticks, hash: hasHash ? hash : undefined };
}
