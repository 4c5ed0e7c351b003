import { blake2s } from '@noble/hashes/blake2.js';
import type { Seal } from '../../../net';

/** Makes a journal's MAC function. The key is 16 to 32 random bytes, which are stored with the match and never sent. */
export function sealWith(key: Uint8Array): Seal {
  return (bytes) => new DataView(blake2s(bytes, { key, dkLen: 4 }).buffer).getUint32(0);
}
