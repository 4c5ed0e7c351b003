// The unit of all that is stored: a description in JSON and a run of 32-bit words, deflated together.
//   u32 bytes of JSON · u32 words · zlib stream
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import * as v from 'valibot';
import { ByteReader, ByteWriter } from '../../../net/bytes';
import { MEGABYTE } from './limits';
import { ReplayError } from './replay-error';

const WORD_BYTES = 4;
const SIZES_BYTES = 8;
/** Input is inflated this much at a time. Deflate expands at most 1000-fold, so a false size is caught within 8 MB. */
const SLICE_BYTES = 8192;

export function packReplayBlock(description: unknown, words: Int32Array = new Int32Array(0)): Uint8Array {
  const text = strToU8(JSON.stringify(description));
  const plain = new Uint8Array(text.length + words.length * WORD_BYTES);
  plain.set(text);
  spreadWords(words, plain.subarray(text.length));
  const packed = zlibSync(plain, { level: 3 });
  return new ByteWriter(SIZES_BYTES + packed.length)
    .u32(text.length)
    .u32(words.length)
    .bytes(packed)
    .finish();
}

/** Unpacks and validates a block, or throws a ReplayError. A stated size over `maxBytes` is refused before allocating. */
export function unpackReplayBlock<Schema extends v.GenericSchema>(
  block: Uint8Array,
  schema: Schema,
  maxBytes: number,
) {
  const reader = new ByteReader(block);
  const [textBytes, wordCount] = [reader.u32(), reader.u32()];
  const byteCount = textBytes + wordCount * WORD_BYTES;
  if (byteCount > maxBytes) throw new ReplayError(`it unpacks to more than ${maxBytes / MEGABYTE} MB`);
  const plain = inflateExactly(reader.rest(), byteCount);
  const json = v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema);
  const parsed = v.safeParse(json, strFromU8(plain.subarray(0, textBytes)), { abortEarly: true });
  if (!parsed.success) {
    throw new ReplayError(`${v.getDotPath(parsed.issues[0])?.slice(0, 80) ?? 'its text'} is not valid`);
  }
  return {
    description: parsed.output as v.InferOutput<Schema>,
    words: gatherWords(plain.subarray(textBytes)),
  };
}

function inflateExactly(packed: Uint8Array, byteCount: number) {
  const plain = new Uint8Array(byteCount);
  let filled = 0;
  // Writing past the end throws, as does fflate on a broken stream.
  const stream = new Unzlib((piece) => {
    plain.set(piece, filled);
    filled += piece.length;
  });
  try {
    // Packing never grows data by more than this. The check stops a long stream that yields no output.
    if (packed.length > 2 * byteCount + SLICE_BYTES) throw new RangeError();
    for (let at = 0; at < packed.length; at += SLICE_BYTES)
      stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  } catch {
    filled = -1;
  }
  if (filled !== byteCount) throw new ReplayError('it does not unpack to the size that it states');
  return plain;
}

/** Prepares words for deflate. Neighbours are alike, so each is stored as a zigzag delta, with all low bytes first. */
function spreadWords(words: Int32Array, into: Uint8Array) {
  const count = words.length;
  for (let at = 0, last = 0; at < count; last = words[at++]) {
    const step = (words[at] - last) | 0;
    const folded = (step << 1) ^ (step >> 31);
    for (let byte = 0; byte < WORD_BYTES; byte++) into[byte * count + at] = folded >>> (8 * byte);
  }
}

function gatherWords(bytes: Uint8Array): Int32Array {
  const count = bytes.length / WORD_BYTES;
  const words = new Int32Array(count);
  for (let at = 0, last = 0; at < count; last = words[at++]) {
    let folded = 0;
    for (let byte = 0; byte < WORD_BYTES; byte++) folded |= bytes[byte * count + at] << (8 * byte);
    words[at] = last + ((folded >>> 1) ^ -(folded & 1));
  }
  return words;
}
