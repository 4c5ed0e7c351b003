// The places that pages of this browser have in lobbies, as localStorage lists them.
import * as v from 'valibot';
import { readStorageByPrefix } from '../browser/storage';

const PREFIX = 'strutfall.seat.';

/** A match left for longer than this is not gone back to unasked. Its link still works. */
const UNASKED_RETURN_MS = 15 * 60_000;

const SeatEntrySchema = v.object({
  format: v.literal(1),
  seatId: v.string(),
  lobbyId: v.string(),
  /** The host alone has one. */
  hostToken: v.optional(v.string()),
  isInMatch: v.boolean(),
  /** For a visitor: whether they are the guest, or a spectator. */
  isGuest: v.optional(v.boolean()),
  savedAtMs: v.number(),
  seat: v.unknown(),
});
export type SeatEntry = v.InferOutput<typeof SeatEntrySchema>;

export const entryKey = (seatId: string): string => PREFIX + seatId;

/** The latest first. */
export function seatEntries(): SeatEntry[] {
  return readStorageByPrefix(PREFIX, SeatEntrySchema).toSorted((a, b) => b.savedAtMs - a.savedAtMs);
}

export const isPlayers = ({ hostToken, isGuest, isInMatch }: SeatEntry): boolean =>
  hostToken !== undefined || (isGuest ?? isInMatch);

/** The best first: a player's before a spectator's, then the one that this tab had, then the host's. */
export function rankSeats(entries: readonly SeatEntry[], ownSeatId: string | null): SeatEntry[] {
  const rankOf = (entry: SeatEntry) =>
    4 * Number(isPlayers(entry)) +
    2 * Number(entry.seatId === ownSeatId) +
    Number(entry.hostToken !== undefined);
  return entries.toSorted((first, second) => rankOf(second) - rankOf(first));
}

export function interruptedMatches(): SeatEntry[] {
  return seatEntries().filter(
    ({ isInMatch, savedAtMs }) => isInMatch && Date.now() - savedAtMs < UNASKED_RETURN_MS,
  );
}
