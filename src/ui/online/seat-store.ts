// Stores one page's seat in one lobby. What must be stored before a packet leaves goes to localStorage, which is
// synchronous; what is large goes to IndexedDB.
import { strFromU8, strToU8 } from 'fflate';
import { createStore, delMany, getMany, set } from 'idb-keyval';
import * as v from 'valibot';
import type { JournalStore } from '../../../net';
import { newSecretId } from '../../../net/online';
import { isGuestSeat, isSeatInMatch, SavedSeatSchema } from '../../match/lobby';
import type { LobbySeatStorage, SavedLobby, SavedSeat } from '../../match/lobby';
import type { DeclaredEnding } from '../../match/match';
import type { ReplayRecorder } from '../../match/replay';
import { writeStorageCrashSafe } from '../browser/crash-safe-storage';
import { autosaveRecording, MATCH_NOT_STORED_TEXT, reopenRecording } from '../replays/store';
import { isSeatLockExpired, isSeatLockFree, SeatLock } from './seat-lock';
import { seatStorageKey, isPlayerSeat, sortSeatsForRejoin, storedSeats } from './seat-index';
import type { StoredSeatEntry } from './seat-index';

const MAX_SEAT_AGE_MS = 3 * 24 * 3600_000;
/** The key of this tab's seat id. It is in sessionStorage, which outlasts a reload and no other tab shares. */
const OWN_SEAT_KEY = 'strutfall.own-seat';

const database = createStore('strutfall-seats', 'seats');
const tailKey = (seatId: string) => `strutfall.tail.${seatId}`;
const databaseKeys = (seatId: string) => [`content ${seatId}`, `checkpoint ${seatId}`];

type SeatName = Pick<StoredSeatEntry, 'seatId' | 'lobbyId' | 'hostToken'>;

/** The best of these seats that no other tab is in. */
export async function findSeatNotOpenInOtherTab(
  entries: readonly StoredSeatEntry[],
): Promise<StoredSeatEntry | undefined> {
  // With no seats, sessionStorage is left alone, as reading it throws where storage is blocked.
  if (entries.length === 0) return undefined;
  for (const { seatId } of sortSeatsForRejoin(entries, sessionStorage.getItem(OWN_SEAT_KEY))) {
    if (await isSeatLockFree(seatId)) return storedSeats().find((entry) => entry.seatId === seatId);
  }
  return undefined;
}

/** Whether this browser has a player's seat in the lobby that no tab is in. */
export const hasSeatToResume = (lobbyId: string) =>
  storedSeats().some(
    (seat) => seat.lobbyId === lobbyId && isPlayerSeat(seat) && isSeatLockExpired(seat.seatId),
  );

export class SeatStore implements LobbySeatStorage {
  private readonly name: SeatName;
  private readonly lock: SeatLock;
  private state: 'open' | 'failed' | 'closed' = 'open';
  /** Whether another tab has taken the seat over, and with it the match's replay. */
  private isYielded = false;
  /** The offer number of the match whose journal is worth writing. */
  private playedOffer: number | undefined;

  constructor(
    { seatId = newSecretId(), lobbyId, hostToken }: Partial<SeatName> & { lobbyId: string },
    private readonly onFailure: (notice: string) => void,
  ) {
    this.name = { seatId, lobbyId, hostToken };
    this.lock = new SeatLock(seatId);
    this.write(() => {
      this.lock.renew();
      sessionStorage.setItem(OWN_SEAT_KEY, seatId);
      for (const old of storedSeats())
        if (Date.now() - old.savedAtMs > MAX_SEAT_AGE_MS) forgetSeat(old.seatId);
    });
  }

  /** Reads what an earlier page stored for this seat. The lobby does without whatever is missing. */
  async load(saved: unknown): Promise<SavedLobby | undefined> {
    const { success, output: seat } = v.safeParse(SavedSeatSchema, saved);
    if (!success) return undefined;
    const { seatId } = this.name;
    const offer = seat.play?.ticket.terms.offer;
    const [[content, checkpoint], recorder] = await Promise.all([
      getMany(databaseKeys(seatId), database).catch(() => []),
      offer === undefined ? undefined : reopenRecording(this.recordingId(offer)),
    ]);
    const tail = localStorage.getItem(tailKey(seatId));
    return {
      seat,
      content,
      recorder,
      checkpoint: offer !== undefined && checkpoint?.offer === offer ? checkpoint.bytes : undefined,
      tail: tail?.startsWith(`${offer} `) ? strToU8(tail.slice(`${offer} `.length), true) : undefined,
    };
  }

  /** Renews this tab's lock on the seat. Returns false once another tab has taken the seat over. */
  renewLock(): boolean {
    if (this.write(() => this.lock.renew()) === false) this.close('yield');
    return !this.isYielded;
  }

  saveSeat(seat: SavedSeat): void {
    // The lock is checked here too, as a message may wake a frozen page before its next update does.
    if (!this.renewLock()) return;
    this.playedOffer = seat.play?.ticket.terms.offer;
    const entry: StoredSeatEntry = {
      format: 1,
      ...this.name,
      isInMatch: isSeatInMatch(seat),
      isGuest: isGuestSeat(seat),
      savedAtMs: Date.now(),
      seat,
    };
    this.write(() => writeStorageCrashSafe(seatStorageKey(this.name.seatId), JSON.stringify(entry)));
  }

  saveContent(bytes: Uint8Array): void {
    this.write(() =>
      set(databaseKeys(this.name.seatId)[0], bytes, database).catch(() => this.reportFailure()),
    );
  }

  async saveOutcome(offer: number, ending: DeclaredEnding | undefined) {
    const id = this.recordingId(offer);
    const recorder = await reopenRecording(id);
    if (!recorder) return;
    recorder.setOutcome(ending);
    await autosaveRecording(id, recorder, () => this.reportFailure());
  }

  keepMatch(offer: number, recorder: ReplayRecorder): JournalStore {
    const { seatId } = this.name;
    const isWanted = () => this.state !== 'closed' && offer === this.playedOffer;
    this.playedOffer = offer;
    autosaveRecording(this.recordingId(offer), recorder, () => this.reportFailure());
    const { onChange: writeReplay } = recorder;
    recorder.onChange = () => this.renewLock() && writeReplay?.();
    return {
      writeTail: (bytes) => {
        if (isWanted())
          this.write(() => localStorage.setItem(tailKey(seatId), `${offer} ${strFromU8(bytes, true)}`));
      },
      writeCheckpoint: async (bytes) =>
        isWanted() ? set(databaseKeys(seatId)[1], { offer, bytes }, database) : undefined,
    };
  }

  /**
   * Stops all writing. `keep` only releases the lock. `vacate` also deletes the content and the journal, and
   * `forget` the seat's entry too. `yield` touches nothing, as the seat is another tab's already.
   */
  close(seat: 'keep' | 'vacate' | 'forget' | 'yield'): void {
    this.write(() => {
      if (seat === 'keep') this.lock.release();
      if (seat === 'vacate') vacateSeat(this.name.seatId);
      if (seat === 'forget') forgetSeat(this.name.seatId);
    });
    this.state = 'closed';
    this.isYielded ||= seat === 'yield';
  }

  private recordingId(offer: number) {
    return `${this.name.seatId}-${offer}`;
  }

  /** Runs a write, and catches its failure: storage that is full or blocked must not stop a match. */
  private write<Result>(action: () => Result): Result | undefined {
    try {
      return this.state === 'closed' ? undefined : action();
    } catch {
      this.reportFailure();
      return undefined;
    }
  }

  private reportFailure() {
    if (this.state !== 'open') return;
    this.state = 'failed';
    this.onFailure(MATCH_NOT_STORED_TEXT);
  }
}

function vacateSeat(seatId: string) {
  localStorage.removeItem(tailKey(seatId));
  new SeatLock(seatId).release();
  delMany(databaseKeys(seatId), database).catch(() => {});
}

function forgetSeat(seatId: string) {
  writeStorageCrashSafe(seatStorageKey(seatId), undefined);
  vacateSeat(seatId);
}
