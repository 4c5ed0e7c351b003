/** Little-endian reading of untrusted bytes. Past the end it yields zeros and sets `overran`. */
export class ByteReader {
  overran = false;
  private at = 0;

  constructor(private readonly source: Uint8Array) {}

  get remaining(): number {
    return this.source.length - this.at;
  }

  u8(): number {
    if (this.remaining > 0) return this.source[this.at++];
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

  /** A view, not a copy. */
  bytes(count: number): Uint8Array {
    if (count > this.remaining) this.overran = true;
    const view = this.source.subarray(this.at, this.at + count);
    this.at += view.length;
    return view;
  }

  copy(count: number): Uint8Array {
    if (count > this.remaining) this.overran = true;
    const copy = this.source.slice(this.at, this.at + count);
    this.at += copy.length;
    return copy;
  }

  rest(): Uint8Array {
    return this.bytes(this.remaining);
  }
}

/** Up to this length a loop beats a block copy. */
const SHORT_BYTES = 48;

/** Little-endian writing into a buffer whose size is known beforehand. */
export class ByteWriter {
  private readonly target: Uint8Array;
  private at = 0;

  constructor(byteCount: number) {
    this.target = new Uint8Array(byteCount);
  }

  u8(value: number): this {
    this.target[this.at++] = value;
    return this;
  }

  /** Signed values too, in two's complement. */
  u16(value: number): this {
    return this.u8(value).u8(value >> 8);
  }

  u32(value: number): this {
    const { target, at } = this;
    target[at] = value;
    target[at + 1] = value >> 8;
    target[at + 2] = value >> 16;
    target[at + 3] = value >> 24;
    this.at += 4;
    return this;
  }

  bytes(bytes: Uint8Array): this {
    const { target, at } = this;
    if (bytes.length > SHORT_BYTES) target.set(bytes, at);
    else for (let index = 0; index < bytes.length; index++) target[at + index] = bytes[index];
    this.at += bytes.length;
    return this;
  }

  finish(): Uint8Array {
    if (this.at !== this.target.length) throw new Error(`Wrote ${this.at} of ${this.target.length} bytes.`);
    return this.target;
  }
}
