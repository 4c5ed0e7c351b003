// What everyone in a lobby knows. The host alone changes it, and sends it whole.
import * as v from 'valibot';
import { duelTeamOf, LEFT_TEAM, otherPlayer, RIGHT_TEAM, TEAMS, type Player } from '../../sim';
import { ENDING_REASONS, UNCONFIRMED_MATCH_ENDING } from '../match';
import { recordedEnding, type OnlineMatchRecord } from '../online/match-record';
import { NonNegativeInt32Schema, MatchSettingsSchema, MatchStartInfoSchema } from '../online/message-schemas';
import { PlayerNameSchema, PlayerIndexSchema, type MatchSettings } from '../online/message-schemas';
import { STANDARD_SETUP } from '../setup';

export const HOST_MEMBER_ID = 0;
export const MAX_SPECTATORS = 16;
const MAX_MEMBERS = MAX_SPECTATORS + 2;

const EndingSchema = v.object({ winner: v.nullable(v.picklist(TEAMS)), reason: v.picklist(ENDING_REASONS) });

export const LobbyStateSchema = v.object({
  members: v.pipe(
    v.array(v.object({ id: NonNegativeInt32Schema, name: PlayerNameSchema, isHere: v.boolean() })),
    v.maxLength(MAX_MEMBERS),
  ),
  terms: MatchSettingsSchema,
  isHostReady: v.boolean(),
  isGuestReady: v.boolean(),
  /** 0 unless both players are ready. */
  countdownSeconds: NonNegativeInt32Schema,
  hostWins: NonNegativeInt32Schema,
  guestWins: NonNegativeInt32Schema,
  /** The latest match, with its status for spectators. */
  match: v.nullable(
    v.object({
      ticket: MatchStartInfoSchema,
      isLive: v.boolean(),
      pausedBy: v.nullable(PlayerIndexSchema),
      ending: v.nullable(EndingSchema),
    }),
  ),
});
export type LobbyState = v.InferOutput<typeof LobbyStateSchema>;
export type LobbyMatchStatus = NonNullable<LobbyState['match']>;
export type LobbyMember = LobbyState['members'][number];

const NOBODY_READY = { isHostReady: false, isGuestReady: false, countdownSeconds: 0 };

export function emptyLobbyState(): LobbyState {
  const terms = { offer: 0, setup: STANDARD_SETUP, contentId: null, hostSide: 0, guestId: null } as const;
  return { members: [], terms, ...NOBODY_READY, hostWins: 0, guestWins: 0, match: null };
}

/** What is still known to visitor `id` once the host is out of reach. */
export function withHostAway(state: LobbyState, id: number | undefined): LobbyState {
  const { members, terms, match } = state;
  return {
    ...state,
    members: members
      .filter((member) => member.id === id || playerOfMember(terms, member.id) !== undefined)
      .map((member) => (member.id === HOST_MEMBER_ID ? { ...member, isHere: false } : member)),
    ...NOBODY_READY,
    match: match && { ...match, pausedBy: null },
  };
}

/** Undefined for a spectator. */
export function playerOfMember(terms: MatchSettings, id: number | undefined): Player | undefined {
  if (id === HOST_MEMBER_ID) return terms.hostSide;
  return id === terms.guestId ? otherPlayer(terms.hostSide) : undefined;
}

export function lobbyMemberOfPlayer({ members, terms }: LobbyState, player: Player): LobbyMember | undefined {
  return members.find(({ id }) => playerOfMember(terms, id) === player);
}

export function spectatorsIn({ members, terms }: LobbyState): LobbyMember[] {
  return members.filter(({ id }) => playerOfMember(terms, id) === undefined);
}

export function memberName(member: Pick<LobbyMember, 'id' | 'name'>): string {
  return member.name || `Player ${member.id + 1}`;
}

export function isLobbyFull({ members }: LobbyState): boolean {
  return members.length >= MAX_MEMBERS;
}

/**
 * Updates the score, and what spectators cannot tell from the ticks: who has paused the latest match, and how it
 * ended. Returns the same object if nothing has changed.
 */
export function withLobbyScoreAndMatchStatus<
  State extends Pick<LobbyState, 'match' | 'hostWins' | 'guestWins'>,
>(
  state: State,
  seatedGuestId: number | null,
  record: OnlineMatchRecord | undefined,
  pausedBy: Player | null,
): State {
  const { match } = state;
  if (!match || (!match.isLive && match.ending?.reason !== 'unconfirmed')) return state;
  const ending = record ? recordedEnding(record) : UNCONFIRMED_MATCH_ENDING;
  if (ending === undefined || (ending === UNCONFIRMED_MATCH_ENDING && !match.isLive))
    return pausedBy === match.pausedBy ? state : { ...state, match: { ...match, pausedBy } };

  const ended = { ...state, match: { ...match, pausedBy, ending, isLive: false } };
  const { hostSide, guestId } = match.ticket.terms;
  const winner = ending ? ending.winner : record?.ourReport?.result;
  // By the time that an ending is confirmed, the score may be another guest's.
  const isSameGuest = (seatedGuestId ?? guestId) === guestId;
  if (isSameGuest && (winner === LEFT_TEAM || winner === RIGHT_TEAM))
    ended[winner === duelTeamOf(hostSide) ? 'hostWins' : 'guestWins']++;
  return ended;
}
