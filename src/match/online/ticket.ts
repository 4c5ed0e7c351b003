import * as v from 'valibot';
import { SetupSchema } from '../setup';
import { counter, digest, name, side } from './message-fields';

/** All that a player agrees to by being ready. */
export const TermsSchema = v.object({
  /** Counts up whenever the rest changes or a match starts, so it also numbers the matches. */
  offer: counter,
  setup: SetupSchema,
  /** Of the rules and the map; null while the host is loading others. */
  contentId: v.nullable(digest),
  hostSide: side,
  /** Who has the other seat. */
  guestId: v.nullable(counter),
});
export type Terms = v.InferOutput<typeof TermsSchema>;

/** All that it takes to start a match. */
export const TicketSchema = v.object({ terms: TermsSchema, seed: counter, names: v.tuple([name, name]) });
export type Ticket = v.InferOutput<typeof TicketSchema>;

export function areSameTerms(first: Terms | undefined, second: Terms | undefined): boolean {
  return first !== undefined && JSON.stringify(first) === JSON.stringify(second);
}
