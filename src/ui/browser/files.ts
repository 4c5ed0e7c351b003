/** How long a download's URL stays valid. The browser reads it after the click, and a large file may take a while. */
const LINK_LIFE_MS = 60_000;

export function downloadFile(name: string, content: Blob | Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/** The local time, for a file's name: 2027-01-31-0905. */
export function fileNameTimestamp(timeMs: number) {
  const local = new Date(timeMs - new Date(timeMs).getTimezoneOffset() * 60_000);
  return (local.toJSON() ?? '').slice(0, 16).replace('T', '-').replace(':', '');
}

interface PickerOptions {
  /** Only a file type that every system knows: for an unknown type, an iPad greys out all files. */
  readonly accept?: '.zip';
  readonly multiple?: boolean;
  readonly webkitdirectory?: boolean;
}

/** Opens the browser's picker. Gives no files if the player cancels. */
export function pickFiles(options: PickerOptions = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true }, options);
  // Safari may collect an input that is not in the document while its picker is open.
  document.body.append(input);
  return new Promise<File[]>((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve([...input.files!]));
    input.click();
  }).finally(() => input.remove());
}
