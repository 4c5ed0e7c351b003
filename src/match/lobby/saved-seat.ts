import * as v from 'valibot';
import { OnlineMatchRecordSchema } from '../online/match-record';
import { NonNegativeInt32Schema, MatchSettingsSchema } from '../online/message-schemas';
import { ChatLineSchema, MemberCredentialSchema } from './messages';
import { LobbyStateSchema } from './state';

/** All that a page needs to return to its seat in a lobby, besides the content and the session's journal. */
export const SavedSeatSchema = v.object({
  version: v.string(),
  state: LobbyStateSchema,
  chat: v.array(ChatLineSchema),
  chatCount: NonNegativeInt32Schema,
  /** A visitor's own credential, or all those that the host has issued. */
  passes: v.array(MemberCredentialSchema),
  /** A visitor's secret key, until a credential has arrived. */
  newcomerKey: v.optional(v.string()),
  /** The settings that the guest was last ready for. */
  agreedTerms: v.optional(MatchSettingsSchema),
  /** The record of a match that still lacks an end report, and so is to be resumed. */
  play: v.optional(OnlineMatchRecordSchema),
  /** The record of the latest match against each other opponent. */
  ended: v.optional(v.array(OnlineMatchRecordSchema), []),
});
export type SavedSeat = v.InferOutput<typeof SavedSeatSchema>;

/** Whether the seat's match is in progress. `play` can also hold a finished one that awaits the opponent's report. */
export function isSeatInMatch({ play, state }: SavedSeat): boolean {
  return play !== undefined && !play.ourReport && state.match?.isLive === true;
}

/** Whether a visitor is the guest, and not a spectator. */
export function isGuestSeat({ state, passes }: SavedSeat): boolean {
  return passes[0]?.id === state.terms.guestId;
}
