// A span is: first tick u32, end tick u32, count u32, and for each change its tick u32, length u8 and bytes.
import type { ByteReader, ByteWriter } from '../bytes';
import type { Change, InputSpan } from './input-log';
import { MAX_INPUT_BYTES } from './limits';

/** Player 0's, then player 1's. */
export type Spans = readonly [InputSpan, InputSpan];

const SPAN_HEADER_BYTES = 12;
const CHANGE_HEADER_BYTES = 5;

export function bytesOfSpans(spans: Spans): number {
  let total = 0;
  for (const { changes } of spans) {
    total += SPAN_HEADER_BYTES;
    for (const { input } of changes) total += CHANGE_HEADER_BYTES + input.length;
  }
  return total;
}

export function writeSpans(writer: ByteWriter, spans: Spans): ByteWriter {
  for (const { firstTick, endTick, changes } of spans) {
    writer.u32(firstTick).u32(endTick).u32(changes.length);
    for (const { tick, input } of changes) writer.u32(tick).u8(input.length).bytes(input);
  }
  return writer;
}

export function readSpans(reader: ByteReader): Spans | undefined {
  const left = readSpan(reader);
  const right = left && readSpan(reader);
  return left && right && [left, right];
}

function readSpan(reader: ByteReader): InputSpan | undefined {
  const [firstTick, endTick, count] = [reader.u32(), reader.u32(), reader.u32()];
  const changes: Change[] = [];
  for (let nextTick = firstTick; changes.length < count;) {
    const tick = reader.u32();
    const input = reader.copy(reader.u8());
    if (tick < nextTick || tick >= endTick) return undefined;
    if (input.length === 0 || input.length > MAX_INPUT_BYTES) return undefined;
    changes.push({ tick, input });
    nextTick = tick + 1;
  }
  return reader.overran || endTick < firstTick ? undefined : { firstTick, endTick, changes };
}
