// One page's place in one lobby. What must be stored before a packet leaves goes to localStorage, which is
// synchronous; what is large goes to IndexedDB.
import { strFromU8, strToU8 } from 'fflate';
import { createStore, delMany, getMany, set } from 'idb-keyval';
import * as v from 'valibot';
import type { JournalStore } from '../../../net';
import { newSecretId } from '../../../net/online';
import {
  isGuestSeat,
  isSeatInMatch,
  SavedSeatSchema,
  type SavedLobby,
  type LobbyStore,
  type SavedSeat,
} from '../../match/lobby';
import type { Ending } from '../../match/match';
import type { Recorder } from '../../match/replay';
import { writeDurably } from '../browser/durable';
import { keepRecording, NOT_STORED, reopenRecording } from '../replays/store';
import { hasLeaseLapsed, isLeaseFree, Lease } from './lease';
import { entryKey, isPlayers, rankSeats, seatEntries, type SeatEntry } from './seat-index';

const KEPT_MS = 3 * 24 * 3600_000;

/** In sessionStorage, which a reload keeps and no other tab shares. */
const OWN_SEAT_KEY = 'strutfall.own-seat';

const shelf = createStore('strutfall-seats', 'seats');
const tailKey = (seatId: string) => `strutfall.tail.${seatId}`;
const shelfKeys = (seatId: string) => [`content ${seatId}`, `checkpoint ${seatId}`];

type SeatName = Pick<SeatEntry, 'seatId' | 'lobbyId' | 'hostToken'>;

/** The best of these seats that no other tab is in. */
export async function findFreeSeat(entries: readonly SeatEntry[]): Promise<SeatEntry | undefined> {
  if (entries.length === 0) return undefined;
  for (const { seatId } of rankSeats(entries, sessionStorage.getItem(OWN_SEAT_KEY))) {
    // oxlint-disable-next-line no-await-in-loop -- the first that is free will do
    if (await isLeaseFree(seatId)) return seatEntries().find((entry) => entry.seatId === seatId);
  }
  return undefined;
}

/** Whether this browser has a player's seat in the lobby that no tab is in. */
export function hasEmptyPlayerSeat(lobbyId: string): boolean {
  return seatEntries().some(
    (entry) => entry.lobbyId === lobbyId && isPlayers(entry) && hasLeaseLapsed(entry.seatId),
  );
}

export class SeatStore implements LobbyStore {
  private readonly name: SeatName;
  private readonly lease: Lease;
  private state: 'open' | 'troubled' | 'closed' = 'open';
  /** Another tab has taken the seat over, and with it the match's replay. */
  private isYielded = false;
  /** The match whose journal is worth writing. */
  private playedOffer: number | undefined;

  constructor(
    { seatId = newSecretId(), lobbyId, hostToken }: Partial<SeatName> & { lobbyId: string },
    private readonly onTrouble: (notice: string) => void,
  ) {
    this.name = { seatId, lobbyId, hostToken };
    this.lease = new Lease(seatId);
    this.write(() => {
      this.lease.renew();
      sessionStorage.setItem(OWN_SEAT_KEY, seatId);
      for (const old of seatEntries()) if (Date.now() - old.savedAtMs > KEPT_MS) forgetSeat(old.seatId);
    });
  }

  /** What an earlier page left. Whatever is missing, the lobby does without. */
  async load(saved: unknown): Promise<SavedLobby | undefined> {
    const { success, output: seat } = v.safeParse(SavedSeatSchema, saved);
    if (!success) return undefined;
    const { seatId } = this.name;
    const offer = seat.play?.ticket.terms.offer;
    const [[content, checkpoint], recorder] = await Promise.all([
      getMany(shelfKeys(seatId), shelf).catch(() => []),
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

  /** False once another tab has taken this seat over. */
  hold(): boolean {
    if (this.write(() => this.lease.renew()) === false) this.close('yield');
    return !this.isYielded;
  }

  saveSeat(seat: SavedSeat): void {
    // A message may wake a frozen page before its next update does.
    if (!this.hold()) return;
    this.playedOffer = seat.play?.ticket.terms.offer;
    const entry: SeatEntry = {
      format: 1,
      ...this.name,
      isInMatch: isSeatInMatch(seat),
      isGuest: isGuestSeat(seat),
      savedAtMs: Date.now(),
      seat,
    };
    this.write(() => writeDurably(entryKey(this.name.seatId), JSON.stringify(entry)));
  }

  saveContent(bytes: Uint8Array): void {
    this.write(() => set(shelfKeys(this.name.seatId)[0], bytes, shelf).catch(() => this.complain()));
  }

  async saveOutcome(offer: number, ending: Ending | undefined): Promise<void> {
    const id = this.recordingId(offer);
    const recorder = await reopenRecording(id);
    if (!recorder) return;
    recorder.setOutcome(ending);
    await keepRecording(id, recorder, () => this.complain());
  }

  keepMatch(offer: number, recorder: Recorder): JournalStore {
    const { seatId } = this.name;
    const isWanted = () => this.state !== 'closed' && offer === this.playedOffer;
    this.playedOffer = offer;
    keepRecording(this.recordingId(offer), recorder, () => this.complain());
    const { onChange: writeReplay } = recorder;
    recorder.onChange = () => this.hold() && writeReplay?.();
    return {
      writeTail: (bytes) => {
        if (isWanted())
          this.write(() => localStorage.setItem(tailKey(seatId), `${offer} ${strFromU8(bytes, true)}`));
      },
      writeCheckpoint: async (bytes) =>
        isWanted() ? set(shelfKeys(seatId)[1], { offer, bytes }, shelf) : undefined,
    };
  }

  /**
   * Nothing is written after this. A seat that is yielded is another tab's already. One that is vacated keeps its
   * entry, and loses its rules and journal.
   */
  close(seat: 'keep' | 'vacate' | 'forget' | 'yield'): void {
    this.write(() => {
      if (seat === 'keep') this.lease.release();
      if (seat === 'vacate') vacateSeat(this.name.seatId);
      if (seat === 'forget') forgetSeat(this.name.seatId);
    });
    this.state = 'closed';
    this.isYielded ||= seat === 'yield';
  }

  private recordingId(offer: number): string {
    return `${this.name.seatId}-${offer}`;
  }

  /** Storage that is full or blocked must not stop a match. */
  private write<Result>(action: () => Result): Result | undefined {
    try {
      return this.state === 'closed' ? undefined : action();
    } catch {
      this.complain();
      return undefined;
    }
  }

  private complain(): void {
    if (this.state !== 'open') return;
    this.state = 'troubled';
    this.onTrouble(NOT_STORED);
  }
}

function vacateSeat(seatId: string): void {
  localStorage.removeItem(tailKey(seatId));
  new Lease(seatId).release();
  delMany(shelfKeys(seatId), shelf).catch(() => {});
}

function forgetSeat(seatId: string): void {
  writeDurably(entryKey(seatId), undefined);
  vacateSeat(seatId);
}
