/** Reads little-endian values from untrusted bytes. Past the end it yields zeros and sets `overran`. */
export class ByteReader {
  overran = false;
  private offset = 0;

  constructor(private readonly source: Uint8Array) {}

  get remaining(): number {
    return this.source.length - this.offset;
  }

  u8(): number {
    if (this.remaining > 0) return this.source[this.offset++];
    this.overran = true;
    return 0;
  }

  u16(): number {
    return this.u8() | (this.u8() << 8);
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u32(): number {
    return (this.u16() | (this.u16() << 16)) >>> 0;
  }

  /** Returns a view of the source, not a copy. */
  bytes(count: number): Uint8Array {
    if (count > this.remaining) this.overran = true;
    const view = this.source.subarray(this.offset, this.offset + count);
    this.offset += view.length;
    return view;
  }

  copy(count: number): Uint8Array {
    if (count > this.remaining) this.overran = true;
    const copy = this.source.slice(this.offset, this.offset + count);
    this.offset += copy.length;
    return copy;
  }

  rest(): Uint8Array {
    return this.bytes(this.remaining);
  }
}

/** Up to this length, copying in a loop is faster than `set`. */
const SHORT_BYTES = 48;

/** Writes little-endian values into a buffer whose size is known beforehand. */
export class ByteWriter {
  private readonly target: Uint8Array;
  private offset = 0;

  constructor(byteCount: number) {
    this.target = new Uint8Array(byteCount);
  }

  u8(value: number): this {
    this.target[this.offset++] = value;
    return this;
  }

  /** Also writes signed values, in two's complement. */
  u16(value: number): this {
    return this.u8(value).u8(value >> 8);
  }

  u32(value: number): this {
    const { target, offset } = this;
    target[offset] = value;
    target[offset + 1] = value >> 8;
    target[offset + 2] = value >> 16;
    target[offset + 3] = value >> 24;
    this.offset += 4;
    return this;
  }

  bytes(bytes: Uint8Array): this {
    const { target, offset } = this;
    if (bytes.length > SHORT_BYTES) target.set(bytes, offset);
    else for (let index = 0; index < bytes.length; index++) target[offset + index] = bytes[index];
    this.offset += bytes.length;
    return this;
  }

  finish(): Uint8Array {
    if (this.offset !== this.target.length)
      throw new Error(`Wrote ${this.offset} of ${this.target.length} bytes.`);
    return this.target;
  }
}
