const KEY = 'strutfall.name';

// A browser that blocks storage throws, and then the name lasts for this lobby only.
export function savedName(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function saveName(name: string): void {
  try {
    localStorage.setItem(KEY, name);
  } catch {}
}
