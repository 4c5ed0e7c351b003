import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import * as v from 'valibot';
import { MAX_REASSEMBLED_MESSAGE_BYTES } from '../../../net';
import { compileRules, ContentError, type UncompiledRuleset } from '../../content';
import type { GameContent } from '../setup';
import { decodeJson, encodeJson } from '../json-message';
import { sanitizedTextSchema } from '../online/message-schemas';

/** Game content with the bytes in which it is sent and stored. Its id is their SHA-256. */
export interface ContentBundle extends GameContent {
  readonly id: string;
  readonly bytes: Uint8Array;
}

const BundleSchema = v.object({
  ruleset: v.unknown(),
  modNames: v.pipe(v.array(sanitizedTextSchema(100)), v.maxLength(100)),
});

const contentError = (message: string) => new ContentError([{ file: 'the rules', message }]);
const hashOf = (bytes: Uint8Array) => bytesToHex(sha256(bytes));

/** Throws a ContentError if the content is too large to send. */
export function packContent({ ruleset, rules, modNames }: GameContent): ContentBundle {
  const bytes = encodeJson({ ruleset, modNames });
  const tooLarge = `the map and mods come to more than the ${MAX_REASSEMBLED_MESSAGE_BYTES >> 20} MiB that can be sent`;
  if (bytes.length > MAX_REASSEMBLED_MESSAGE_BYTES) throw contentError(tooLarge);
  return { ruleset, rules, modNames, bytes, id: hashOf(bytes) };
}

/** Compiles the content with the same checks as the sender made. Throws a ContentError if it fails them. */
export function unpackContent(bytes: Uint8Array): ContentBundle {
  const sent = decodeJson(BundleSchema, bytes);
  if (!sent) throw contentError('they cannot be read');
  const rules = compileRules(sent.ruleset, () => 'the host');
  return {
    ruleset: sent.ruleset as UncompiledRuleset,
    rules,
    modNames: sent.modNames,
    bytes,
    id: hashOf(bytes),
  };
}
