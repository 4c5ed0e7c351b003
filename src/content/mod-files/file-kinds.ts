// Recognises, by their first bytes, files that are given by mistake in place of a mod or a map.
import { throwContentError } from '../problems';

/** How many of a file's first bytes are needed to recognise its kind. */
export const FILE_SIGNATURE_BYTES = 64;

const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'];

const KNOWN_KINDS: readonly (readonly [readonly string[], string])[] = [
  [
    ['Strutfall replay'],
    'a replay or a saved game; open it under Replays and saves, or with `strutfall replay`',
  ],
  [['{"format":"strutfall-backup"'], 'a backup; open it with Import everything, in Settings'],
  [ZIP_SIGNATURES, 'a zip; a mod is added under Mods, or named with --mod'],
  [['Rar!\x1a', '7z\xbc\xaf', '\x1f\x8b'], 'an archive that is not a zip; unpack it, and give its folder'],
  [['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a'], 'a picture'],
  [['\x1bLua'], 'compiled Lua; a mod needs the source text'],
  [['{\\rtf'], 'rich text; save it again as plain text'],
];

function startsWithAny(bytes: Uint8Array, signatures: readonly string[]): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, FILE_SIGNATURE_BYTES));
  return signatures.some((signature) => start.startsWith(signature));
}

export const isZip = (start: Uint8Array) => startsWithAny(start, ZIP_SIGNATURES);

/** Throws a ContentError that names the file's kind, if it is recognised as something other than source text. */
export function rejectNonTextFile(file: string, start: Uint8Array): void {
  const kind = KNOWN_KINDS.find(([signatures]) => startsWithAny(start, signatures))?.[1];
  if (kind) throwContentError(file, `it is ${kind}`);
}

/** Throws a ContentError unless the file, which was given as a mod, is a zip. The error says what the file is. */
export function requireZip(file: string, start: Uint8Array): void {
  if (isZip(start)) return;
  rejectNonTextFile(file, start);
  if (/\.lua$/i.test(file)) throwContentError(file, "it is one file of a mod; give the mod's folder");
  if (/\.json$/i.test(file))
    throwContentError(file, 'it is not a mod; a map is added with Import, in the map editor');
  throwContentError(file, 'it is not a zip; a mod is a folder, or a zip of one');
}
