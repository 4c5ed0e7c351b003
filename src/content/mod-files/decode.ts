// Decodes a mod's files, and recognises files of other kinds that are given by mistake.
import { isDofileScript, STANDARD_LUA_FILE_NAMES, PNG_PATH_REGEX, type ContentPack } from '../content-pack';
import { catchContentError, throwContentError, type ContentProblem } from '../problems';
import { MAX_SKIPPED_FILE_WARNINGS, warnOfUnusedFiles } from './choose';
import type { LoadableModFiles, ListedModFile } from './choose';

/** How many of a file's first bytes are needed to recognise its kind. */
export const FILE_SIGNATURE_BYTES = 64;

const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'];

/** The first bytes of files that are given by mistake in place of a mod or a map, and what to say of each kind. */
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

function startsWithAny(bytes: Uint8Array, signatures: readonly string[]) {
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

/** A mod that has been read, and not yet run. */
export interface ModFiles extends ContentPack {
  readonly warnings: readonly ContentProblem[];
}

/** Decodes a UTF-8 file, dropping any byte-order mark. Throws a ContentError for any other kind of file. */
export function decodeUtf8File(file: string, bytes: Uint8Array): string {
  rejectNonTextFile(file, bytes);
  const text = new TextDecoder().decode(bytes);
  // UTF-16 text has zero bytes, and an older encoding has an invalid byte at its first accented letter.
  const unreadable = text.search(/[\0\uFFFD]/);
  if (unreadable < 0) return text;
  const line = text.slice(0, unreadable).split('\n').length;
  return throwContentError(file, `line ${line}: it is not UTF-8 text; save it again with the encoding UTF-8`);
}

/** Decodes the chosen files into a mod. `contents` holds their bytes, in the same order. */
export function decodeModFiles(
  folder: string,
  chosen: LoadableModFiles<ListedModFile>,
  contents: readonly Uint8Array[],
): ModFiles {
  const files: Record<string, string> = {};
  const skipped = { ...chosen.skipped };
  chosen.files.forEach(({ path }, index) => {
    const text = PNG_PATH_REGEX.test(path)
      ? btoa(Array.from(contents[index], (byte) => String.fromCharCode(byte)).join(''))
      : catchContentError(() => decodeUtf8File(`${folder}/${path}`, contents[index]));
    if (typeof text === 'string') files[path] = text;
    else if (isDofileScript(path)) skipped[path] = text.problems[0].message;
    else throw text;
  });

  // `serve` hands a mod's files to any client, so scripts are included only if something can run them.
  const usesScripts = STANDARD_LUA_FILE_NAMES.some((name) => files[name]?.includes('dofile'));
  const unused = usesScripts ? [] : Object.keys({ ...files, ...skipped }).filter(isDofileScript);
  for (const path of unused) {
    delete files[path];
    delete skipped[path];
  }
  const warnings = [...warnOfUnusedFiles(folder, unused), ...chosen.warnings].slice(
    0,
    MAX_SKIPPED_FILE_WARNINGS,
  );
  return { folder, files, skipped, warnings };
}
