import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import * as v from 'valibot';
import { MAX_MESSAGE_BYTES } from '../../../net';
import { compileRules, ContentError, type Ruleset } from '../../content';
import type { GameContent } from '../game-content';
import { decodeJson, encodeJson } from '../json-message';
import { typedText } from '../online/message-fields';

/** Content as it is sent and kept, named by its hash. */
export interface Parcel extends GameContent {
  readonly id: string;
  readonly bytes: Uint8Array;
}

const ParcelSchema = v.object({
  ruleset: v.unknown(),
  modNames: v.pipe(v.array(typedText(100)), v.maxLength(100)),
});

const refusal = (message: string) => new ContentError([{ file: 'the rules', message }]);
const idOf = (bytes: Uint8Array) => bytesToHex(sha256(bytes));

/** Throws a ContentError if it is too large to send. */
export function packContent({ ruleset, rules, modNames }: GameContent): Parcel {
  const bytes = encodeJson({ ruleset, modNames });
  if (bytes.length > MAX_MESSAGE_BYTES)
    throw refusal(`the map and mods come to more than the ${MAX_MESSAGE_BYTES >> 20} MiB that can be sent`);
  return { ruleset, rules, modNames, bytes, id: idOf(bytes) };
}

/** Checks it exactly as the sender's own was checked, or throws a ContentError. */
export function unpackContent(bytes: Uint8Array): Parcel {
  const sent = decodeJson(ParcelSchema, bytes);
  if (!sent) throw refusal('they cannot be read');
  const rules = compileRules(sent.ruleset, () => 'the host');
  return { ruleset: sent.ruleset as Ruleset, rules, modNames: sent.modNames, bytes, id: idOf(bytes) };
}
