// An encoded span is: first tick u32, end tick u32, count u32, and for each entry its tick u32, length u8, bytes.
import type { ByteReader, ByteWriter } from '../bytes';
import type { InputAtTick, InputSpan } from './input-log';
import { MAX_INPUT_BYTES } from './limits';

/** Player 0's span, then player 1's. */
export type InputSpanPair = readonly [InputSpan, InputSpan];

const SPAN_HEADER_BYTES = 12;
const ENTRY_HEADER_BYTES = 5;

export function inputSpansBytes(spans: InputSpanPair): number {
  let total = 0;
  for (const { entries } of spans) {
    total += SPAN_HEADER_BYTES;
    for (const { input } of entries) total += ENTRY_HEADER_BYTES + input.length;
  }
  return total;
}

export function writeInputSpans(writer: ByteWriter, spans: InputSpanPair): ByteWriter {
  for (const { firstTick, endTick, entries } of spans) {
    writer.u32(firstTick).u32(endTick).u32(entries.length);
    for (const { tick, input } of entries) writer.u32(tick).u8(input.length).bytes(input);
  }
  return writer;
}

export function readInputSpans(reader: ByteReader): InputSpanPair | undefined {
  const span0 = readSpan(reader);
  const span1 = span0 && readSpan(reader);
  return span0 && span1 && [span0, span1];
}

function readSpan(reader: ByteReader): InputSpan | undefined {
  const [firstTick, endTick, count] = [reader.u32(), reader.u32(), reader.u32()];
  const entries: InputAtTick[] = [];
  for (let nextTick = firstTick; entries.length < count;) {
    const tick = reader.u32();
    const input = reader.copy(reader.u8());
    if (tick < nextTick || tick >= endTick) return undefined;
    if (input.length === 0 || input.length > MAX_INPUT_BYTES) return undefined;
    entries.push({ tick, input });
    nextTick = tick + 1;
  }
  return reader.overran || endTick < firstTick ? undefined : { firstTick, endTick, entries };
}
