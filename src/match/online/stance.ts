// What a player says about a match besides their commands. It is sent whole, so repeating it is harmless.
import * as v from 'valibot';
import { opponentOf } from '../../sim';
import { decodeJson, encodeJson } from '../json-message';
import { counter } from './message-fields';
import { beginPause, pauseCount } from './pauses';
import type { PlayNotes } from './play-notes';

const Stance = v.object({
  offer: counter,
  pausesTaken: pauseCount,
  isPausing: v.boolean(),
  hasClaimed: v.boolean(),
});

export function encodeStance({ ticket, side, pauses, hasClaimed }: PlayNotes, nowMs: number): Uint8Array {
  const { taken, endMs } = pauses[side];
  return encodeJson({ offer: ticket.terms.offer, pausesTaken: taken, isPausing: endMs > nowMs, hasClaimed });
}

/** Takes the opponent's pauses into the notes, and returns whether they claim the win. */
export function noteStance({ ticket, side, pauses }: PlayNotes, bytes: Uint8Array, nowMs: number): boolean {
  const stance = decodeJson(Stance, bytes);
  if (stance?.offer !== ticket.terms.offer) return false;
  const theirs = pauses[opponentOf(side)];
  beginPause(theirs, stance.pausesTaken, nowMs);
  if (!stance.isPausing) theirs.endMs = 0;
  return stance.hasClaimed;
}
