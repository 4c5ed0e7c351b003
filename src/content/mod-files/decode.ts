import { isScript, LUA_FILES, PICTURE_PATH, type Layer } from '../layer';
import { bytesToBase64 } from '../picture';
import { catchContentError, throwContentError, type ContentProblem } from '../problems';
import type { ChosenModFiles, ListedModFile } from './choose';
import { rejectNonTextFile } from './file-kinds';
import { describeUnusedFile, MAX_FILE_WARNINGS } from './unused-files';

/** A mod that has been read, and not yet run. */
export interface ModFiles extends Layer {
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
  chosen: ChosenModFiles<ListedModFile>,
  contents: readonly Uint8Array[],
): ModFiles {
  const files: Record<string, string> = {};
  const skipped = { ...chosen.skipped };
  chosen.files.forEach(({ path }, index) => {
    const text = PICTURE_PATH.test(path)
      ? bytesToBase64(contents[index])
      : catchContentError(() => decodeUtf8File(`${folder}/${path}`, contents[index]));
    if (typeof text === 'string') files[path] = text;
    else if (isScript(path)) skipped[path] = text.problems[0].message;
    else throw text;
  });

  // `serve` hands a mod's files to any client, so scripts are included only if something can run them.
  const usesScripts = LUA_FILES.some((name) => files[name]?.includes('dofile'));
  const unused = usesScripts ? [] : Object.keys({ ...files, ...skipped }).filter(isScript);
  for (const path of unused) {
    delete files[path];
    delete skipped[path];
  }
  const neverRun = unused.map((path) => ({ file: `${folder}/${path}`, message: describeUnusedFile(path)! }));
  return { folder, files, skipped, warnings: [...neverRun, ...chosen.warnings].slice(0, MAX_FILE_WARNINGS) };
}
