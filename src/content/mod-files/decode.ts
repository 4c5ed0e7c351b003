import { PICTURE_PATH, type Layer } from '../layer';
import { toBase64 } from '../picture';
import { refuse, type Problem } from '../problems';

/** A mod that has been read, and not yet run. */
export interface ModFiles extends Layer {
  readonly warnings: readonly Problem[];
}

/** Drops a byte-order mark. */
export function decodeText(file: string, bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  // UTF-16 gives itself away by its zeros, and an older encoding by its first accent.
  const unreadable = text.search(/[\0\uFFFD]/);
  if (unreadable < 0) return text;
  const line = text.slice(0, unreadable).split('\n').length;
  return refuse(file, `line ${line}: it is not UTF-8 text; save it again with the encoding UTF-8`);
}

export function assembleMod(
  folder: string,
  files: readonly { path: string; bytes: Uint8Array }[],
  warnings: readonly Problem[],
): ModFiles {
  const decoded = files.map(({ path, bytes }) => [
    path,
    PICTURE_PATH.test(path) ? toBase64(bytes) : decodeText(`${folder}/${path}`, bytes),
  ]);
  return { folder, files: Object.fromEntries(decoded) as Layer['files'], warnings };
}
