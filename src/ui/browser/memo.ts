/** A small text that outlives a reload. Where the browser will not store it, it lasts for this visit. */
export class Memo {
  private unstored: string | undefined;

  constructor(
    private readonly key: string,
    private readonly place: 'localStorage' | 'sessionStorage' = 'localStorage',
  ) {}

  read(): string | undefined {
    try {
      return this.unstored ?? globalThis[this.place].getItem(this.key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  write(text: string): void {
    try {
      globalThis[this.place].setItem(this.key, text);
      this.unstored = undefined;
    } catch {
      this.unstored = text;
    }
  }
}
