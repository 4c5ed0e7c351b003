import { zlibSync } from 'fflate';

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

const int32 = (value) => Buffer.from([value >> 24, value >> 16, value >> 8, value]);

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([int32(data.length), body, int32(crc32(body))]);
}

/** A PNG of one colour. `pixels` replaces its compressed data, to make a file in which only the header is valid. */
export function makePng(width, height, [red, green, blue] = [255, 0, 255], pixels = undefined) {
  const row = [0, ...Array.from({ length: pixels ? 0 : width }, () => [red, green, blue]).flat()];
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([int32(width), int32(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', pixels ?? zlibSync(Buffer.from(Array.from({ length: height }, () => row).flat()))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
