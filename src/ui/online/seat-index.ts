// The list, in localStorage, of the seats that this browser's pages have in lobbies.
import * as v from 'valibot';
import { readStorageByPrefix } from '../browser/storage';

const PREFIX = 'strutfall.seat.';

/** A match left for longer than this is not rejoined automatically. Its link still works. */
const AUTO_REJOIN_MS = 15 * 60_000;

const SeatEntrySchema = v.object({
  format: v.literal(1),
  seatId: v.string(),
  lobbyId: v.string(),
  /** Only the host's seat has a token. */
  hostToken: v.optional(v.string()),
  isInMatch: v.boolean(),
  /** For a visitor: whether they are the guest, or a spectator. */
  isGuest: v.optional(v.boolean()),
  savedAtMs: v.number(),
  seat: v.unknown(),
});
export type StoredSeatEntry = v.InferOutput<typeof SeatEntrySchema>;

export const seatStorageKey = (seatId: string) => PREFIX + seatId;

/** Every stored seat, the latest first. */
export function storedSeats(): StoredSeatEntry[] {
  return readStorageByPrefix(PREFIX, SeatEntrySchema).toSorted((a, b) => b.savedAtMs - a.savedAtMs);
}

export const isPlayerSeat = ({ hostToken, isGuest, isInMatch }: StoredSeatEntry) =>
  hostToken !== undefined || (isGuest ?? isInMatch);

/** Sorts seats, best first: a player's before a spectator's, then the one that this tab had, then the host's. */
export function sortSeatsForRejoin(
  entries: readonly StoredSeatEntry[],
  ownSeatId: string | null,
): StoredSeatEntry[] {
  const rankOf = (seat: StoredSeatEntry) =>
    4 * Number(isPlayerSeat(seat)) +
    2 * Number(seat.seatId === ownSeatId) +
    Number(seat.hostToken !== undefined);
  return entries.toSorted((a, b) => rankOf(b) - rankOf(a));
}

/** The stored seats whose match is unfinished, and recent enough to rejoin automatically. */
export const interruptedMatches = () =>
  storedSeats().filter(({ isInMatch, savedAtMs }) => isInMatch && Date.now() - savedAtMs < AUTO_REJOIN_MS);
