/** The browser reads the link after the click, and a large file may take it a while. */
const LINK_LIFE_MS = 60_000;

/** Hands the player a file. */
export function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
