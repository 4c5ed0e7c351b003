import * as v from 'valibot';
import { LEFT, RIGHT, type Side } from '../../sim';
import { TicketSchema, type Ticket } from './ticket';
import { noPauses, PausesSchema } from './pauses';

/** What a player must remember of a match, besides the session's journal, to come back to it. */
export const PlayNotesSchema = v.object({
  ticket: TicketSchema,
  side: v.picklist([LEFT, RIGHT]),
  pauses: v.tuple([PausesSchema, PausesSchema]),
  hasClaimed: v.boolean(),
  /** Never sent. */
  sealKey: v.string(),
  /** See `HoldUp`. */
  awaySinceMs: v.number(),
});
export type PlayNotes = v.InferOutput<typeof PlayNotesSchema>;

export function newPlayNotes(ticket: Ticket, side: Side, sealKey: string, nowMs: number): PlayNotes {
  return { ticket, side, pauses: [noPauses(), noPauses()], hasClaimed: false, sealKey, awaySinceMs: nowMs };
}
