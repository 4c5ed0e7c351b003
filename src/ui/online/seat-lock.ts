// A lock that keeps two tabs from taking the same seat: a time in localStorage, which its holder keeps renewing.
// Web Locks would do this, but plain http has none.
const RENEW_MS = 250;
/** A lock expires this long after its last renewal. Only a page that crashed leaves one to expire. */
const LIFE_MS = 4000;
const POLL_MS = 50;

const storageKey = (seatId: string) => `strutfall.lease.${seatId}`;
const readLock = (seatId: string) => localStorage.getItem(storageKey(seatId));

/** Whether no live tab holds the seat's lock. If it is held, this waits to see whether the holder renews it. */
export async function isSeatLockFree(seatId: string): Promise<boolean> {
  const seen = readLock(seatId);
  if (seen === null) return true;
  const endMs = Math.min(Number.parseInt(seen), Date.now()) + LIFE_MS;
  while (Date.now() < endMs && readLock(seatId) === seen)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return [seen, null].includes(readLock(seatId));
}

/** Whether nobody has renewed the seat's lock lately. */
export const isSeatLockExpired = (seatId: string) => Date.now() - Number(readLock(seatId)) > LIFE_MS;

export class SeatLock {
  private written: string | undefined;
  private renewedAtMs = -Infinity;

  constructor(private readonly seatId: string) {}

  /** Call often. Returns false once another page has taken the lock, as one may while this page is frozen. */
  renew(): boolean {
    const nowMs = Date.now();
    if (Math.abs(nowMs - this.renewedAtMs) < RENEW_MS) return true;
    // A missing lock was cleared with the site's data; or, if it had expired, another tab took and released it.
    const hasExpired = nowMs - this.renewedAtMs > LIFE_MS;
    const seen = readLock(this.seatId) ?? (hasExpired ? null : this.written);
    if (this.written !== undefined && seen !== this.written) return false;
    this.renewedAtMs = nowMs;
    localStorage.setItem(storageKey(this.seatId), String(nowMs));
    this.written = String(nowMs);
    return true;
  }

  release(): void {
    localStorage.removeItem(storageKey(this.seatId));
  }
}
