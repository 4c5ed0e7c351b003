// The browser's several ways to give a page a folder or a zip, each turned into a PickedModFolderOrZip.
import {
  checkModFileCount,
  checkZipSize,
  filterLoadableModFiles,
  decodeModFiles,
} from '../../content/mod-files';
import { FILE_SIGNATURE_BYTES, readModZip, requireZip, shouldListModPath } from '../../content/mod-files';
import type { ModFiles } from '../../content/mod-files';
import { ContentError, throwContentError } from '../../content/problems';
import { pickFiles } from '../browser/files';
import type { StoredMod } from './stored-mods';

/** A folder or a zip that the player has picked or dropped. */
export interface PickedModFolderOrZip extends Pick<StoredMod, 'folder' | 'kind' | 'handle'> {
  /** Rejects with a ContentError. */
  read(): Promise<ModFiles>;
}

/** A file or a folder, whichever interface it came through. */
type Item = { readonly name: string } & (
  { readonly open: () => Promise<File> } | { readonly list: () => AsyncIterable<Item> }
);

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

function sourceOf(
  folder: string,
  kind: PickedModFolderOrZip['kind'],
  read: PickedModFolderOrZip['read'],
): PickedModFolderOrZip {
  const explain = (error: unknown) => {
    if (error instanceof ContentError) throw error;
    const isGone = error instanceof DOMException && error.name === 'NotFoundError';
    const cause = isGone ? 'has been moved or deleted; add it again' : `cannot be read (${String(error)})`;
    return throwContentError(folder, `it ${cause}`);
  };
  return { folder, kind, read: () => read().catch(explain) };
}

async function readFiles(folder: string, found: readonly { path: string; file: File }[]) {
  const listing = found.map((each) => ({ ...each, byteCount: each.file.size }));
  const chosen = filterLoadableModFiles(folder, listing);
  return decodeModFiles(folder, chosen, await Promise.all(chosen.files.map(({ file }) => bytesOf(file))));
}

async function readItem(top: Item) {
  if ('open' in top) {
    const zip = await top.open();
    requireZip(top.name, await bytesOf(zip.slice(0, FILE_SIGNATURE_BYTES)));
    checkZipSize(top.name, zip.size);
    return readModZip(top.name, await bytesOf(zip));
  }
  const found: { path: string; file: File }[] = [];
  const folders = [{ within: '', list: top.list }];
  for (const { within, list } of folders) {
    for await (const item of list()) {
      const path = within + item.name;
      if (!shouldListModPath(path)) continue;
      if ('open' in item) found.push({ path, file: await item.open() });
      else folders.push({ within: `${path}/`, list: item.list });
      checkModFileCount(top.name, found.length + folders.length);
    }
  }
  return readFiles(top.name, found);
}

const fromItem = (item: Item) => sourceOf(item.name, 'open' in item ? 'zip' : 'folder', () => readItem(item));

function itemOfHandle(handle: FileSystemHandle): Item {
  const { name } = handle;
  if (handle.kind === 'file') return { name, open: () => (handle as FileSystemFileHandle).getFile() };
  async function* list() {
    for await (const child of (handle as FileSystemDirectoryHandle).values()) yield itemOfHandle(child);
  }
  return { name, list };
}

function itemOfEntry(entry: FileSystemEntry): Item {
  const { name } = entry;
  if (entry.isFile)
    return { name, open: () => new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)) };
  async function* list() {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    for (let some = await readSome(); some.length > 0; some = await readSome()) yield* some.map(itemOfEntry);
  }
  return { name, list };
}

const fromHandle = (handle: FileSystemHandle) => ({ ...fromItem(itemOfHandle(handle)), handle });
const fromZip = (zip: File) => fromItem({ name: zip.name, open: async () => zip });

/** `files` come from an input with `webkitdirectory`, which gives every file of one folder. */
function fromFolderInput(files: readonly File[]): PickedModFolderOrZip {
  const [folder] = files[0].webkitRelativePath.split('/');
  const found = files.map((file) => ({ path: file.webkitRelativePath.slice(folder.length + 1), file }));
  return sourceOf(folder, 'folder', () => readFiles(folder, found));
}

/** A drop's items last only as long as its event, so everything is requested before the first `await`. */
export function droppedModSources({ items }: DataTransfer): Promise<PickedModFolderOrZip[]> {
  const files = [...items].filter(({ kind }) => kind === 'file');
  return Promise.all(
    files.map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()!];
      const handle = isSecureContext ? await item.getAsFileSystemHandle?.().catch(() => null) : null;
      const dropped = entry?.isDirectory ? fromItem(itemOfEntry(entry)) : fromZip(file);
      return { ...dropped, handle: handle ?? undefined };
    }),
  );
}

/** Opens the browser's picker. Returns no sources if the player cancels. */
export async function openModFilePicker(
  kind: PickedModFolderOrZip['kind'],
  multiple = true,
): Promise<PickedModFolderOrZip[]> {
  if (kind === 'zip') return (await pickFiles({ accept: '.zip', multiple })).map(fromZip);
  if (window.showDirectoryPicker) {
    return window.showDirectoryPicker().then(
      (handle) => [fromHandle(handle)],
      (error: Error) => (error.name === 'AbortError' ? [] : Promise.reject(error)),
    );
  }
  const files = await pickFiles({ webkitdirectory: true });
  return files.length > 0 ? [fromFolderInput(files)] : [];
}

/** Finds a stored mod's files again: through its handle if that is still allowed, or else with the picker. */
export async function reopenModSource({
  handle,
  kind,
}: StoredMod): Promise<PickedModFolderOrZip | undefined> {
  if (handle && (await handle.requestPermission?.()) === 'granted') return fromHandle(handle);
  return (await openModFilePicker(kind, false)).at(0);
}
