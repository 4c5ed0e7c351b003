type Options = Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>;

/** Opens the browser's picker. Gives no files if the player cancels. */
export function pickFiles(options: Options): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...input.files!]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}
