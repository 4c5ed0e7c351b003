// The host's state machine: who sits where, the match settings, and when a match starts.
// The LobbyState that visitors are sent is derived from it. LobbyHostRole carries out the effects.
import type { Player } from '../../sim';
import type { OnlineMatchRecord } from '../online/match-record';
import type { MatchSettings, MatchStartInfo } from '../online/message-schemas';
import type { MemberCredential } from './messages';
import type { LobbyNotice } from './options';
import { HOST_MEMBER_ID, memberName, lobbyMemberOfPlayer, withLobbyScoreAndMatchStatus } from './state';
import type { LobbyState } from './state';
import { stateMachine, makeStateTransition as to } from './state-machine';
import type { StateAndEffects, TaggedUnion } from './state-machine';

const COUNTDOWN_MS = 3000;

/** How long an absent guest who has not played here holds the seat against a waiting spectator. */
export const ABSENT_GUEST_GRACE_MS = 20_000;

type FreeSeat = { readonly kind: 'free' };
type AwaySeat = { readonly kind: 'away'; readonly id: number; readonly sinceMs: number };
type PresentSeat = { readonly kind: 'present'; readonly id: number; readonly isReady: boolean };
type ReadySeat = PresentSeat & { readonly isReady: true };

/** What the host knows in every phase. */
interface Common extends Readonly<Pick<LobbyState, 'match' | 'hostWins' | 'guestWins'>> {
  /** The host, every connected visitor, and a guest who is away. */
  readonly members: readonly { readonly id: number; readonly name: string }[];
  readonly settings: Omit<MatchSettings, 'guestId'>;
}

export type HostState = TaggedUnion<{
  gathering: { common: Common; seat: FreeSeat | AwaySeat | PresentSeat; isHostReady: boolean };
  countingDown: { common: Common; seat: ReadySeat; startAtMs: number; secondsLeft: number };
  /** The guest may be ready for the next match already, as this one can end on their page first. */
  playing: { common: Common; seat: AwaySeat | PresentSeat };
}>;
type Gathering = Extract<HostState, { kind: 'gathering' }>;
type CountingDown = Extract<HostState, { kind: 'countingDown' }>;

/** `nextInLine` is the spectator who would get the seat, if there is one. */
export type HostEvent = TaggedUnion<{
  timePassed: { nowMs: number; nextInLine: number | null };
  hostReadySet: { isReady: boolean };
  visitorReadySet: { id: number; offer: number; isReady: boolean };
  settingsChanged: { change: Partial<Common['settings']> };
  renamed: { id: number; name: string };
  visitorArrived: { id: number; name: string; isReturning: boolean; exit: MemberCredential['exit'] };
  visitorLost: { id: number; lastSeenAtMs: number };
  /** Follows `visitorLost`, if the visitor has left for good. */
  visitorLeft: { id: number; nextInLine: number | null };
  seatGiven: { id: number | null };
  seedDrawn: { seed: number };
  matchProgressed: { record: OnlineMatchRecord | undefined; pausedBy: Player | null };
}>;

export type HostEffect = TaggedUnion<{
  setExit: { id: number; exit: MemberCredential['exit'] };
  notify: { notice: LobbyNotice };
  drawSeed: object;
  startMatch: { ticket: MatchStartInfo };
}>;

type Next = StateAndEffects<HostState, HostEffect>;
type On<Kind> = Extract<HostEvent, { kind: Kind }>;

const IN_EVERY_PHASE = {
  renamed: rename,
  settingsChanged: changeSettings,
  visitorReadySet: setGuestReady,
  visitorArrived: addVisitor,
  visitorLost: removeVisitor,
  matchProgressed: followMatch,
};

export const hostTransition = stateMachine<HostState, HostEvent, HostEffect>({
  gathering: {
    timePassed: startCountdownOrPassSeat,
    hostReadySet: (state, { isReady }) => to({ ...state, isHostReady: isReady }),
    seatGiven: giveSeat,
    visitorLeft: freeLeaversSeat,
    ...IN_EVERY_PHASE,
  },
  countingDown: {
    timePassed: countDown,
    hostReadySet: (state, { isReady }) => to(isReady ? state : gathering(state.common, state.seat, false)),
    seatGiven: giveSeat,
    seedDrawn: startMatch,
    ...IN_EVERY_PHASE,
  },
  playing: IN_EVERY_PHASE,
});

/** For a page that has just opened: the guest keeps the seat, and nobody is connected or ready. */
export function initialHostState(stored: LobbyState, nowMs: number): HostState {
  const { match, hostWins, guestWins } = stored;
  const { guestId, ...settings } = stored.terms;
  const members = [{ id: HOST_MEMBER_ID, name: '' }, ...stored.members.filter(({ id }) => id === guestId)];
  const common = { members, settings, match, hostWins, guestWins };
  if (guestId === null) return gathering(common, { kind: 'free' }, false);
  const seat = { kind: 'away', id: guestId, sinceMs: nowMs } as const;
  return match?.isLive ? { kind: 'playing', common, seat } : gathering(common, seat, false);
}

export function toLobbyState(state: HostState): LobbyState {
  const { seat } = state;
  const { members, settings, match, hostWins, guestWins } = state.common;
  return {
    members: members.map(({ id, name }) => ({ id, name, isHere: seat.kind !== 'away' || id !== seat.id })),
    terms: { ...settings, guestId: guestIdOf(state) },
    isHostReady: state.kind === 'gathering' ? state.isHostReady : state.kind === 'countingDown',
    isGuestReady: seat.kind === 'present' && seat.isReady,
    countdownSeconds: state.kind === 'countingDown' ? state.secondsLeft : 0,
    hostWins,
    guestWins,
    match,
  };
}

function rename(state: HostState, { id, name }: On<'renamed'>): Next {
  const members = state.common.members.map((member) => (member.id === id ? { id, name } : member));
  return to(withCommon(state, { members }));
}

/** Any change takes both Readies back. */
function changeSettings(state: HostState, { change }: On<'settingsChanged'>): Next {
  const common = nextOffer(state.common, change);
  if (state.kind === 'playing') return to({ ...state, common, seat: unready(state.seat) });
  return to(gathering(common, unready(state.seat), false));
}

/** A Ready counts only for the settings that are on offer now. */
function setGuestReady(state: HostState, { id, offer, isReady }: On<'visitorReadySet'>): Next {
  if (id !== guestIdOf(state) || offer !== state.common.settings.offer) return to(state);
  if (state.kind === 'countingDown' && isReady) return to(state);
  return to(withSeat(state, { kind: 'present', id, isReady }));
}

function addVisitor(before: HostState, { id, name, isReturning, exit }: On<'visitorArrived'>): Next {
  const { members, match } = before.common;
  const state = withCommon(before, { members: [...members.filter((each) => each.id !== id), { id, name }] });
  if (id === guestIdOf(state)) return to(withSeat(state, { kind: 'present', id, isReady: false }));
  // A spectator who has only reloaded takes no seat that was taken from them, or that a score belongs to.
  const mayTakeSeat = !isReturning || exit === 'left' || (!exit && !match);
  return state.seat.kind === 'free' && mayTakeSeat ? seatGuest(state, id) : to(state);
}

/** A guest keeps the seat while away. */
function removeVisitor(state: HostState, { id, lastSeenAtMs }: On<'visitorLost'>): Next {
  if (id === guestIdOf(state)) return to(withSeat(state, { kind: 'away', id, sinceMs: lastSeenAtMs }));
  return to(withCommon(state, { members: state.common.members.filter((member) => member.id !== id) }));
}

function followMatch(state: HostState, { record, pausedBy }: On<'matchProgressed'>): Next {
  const common = withLobbyScoreAndMatchStatus(state.common, guestIdOf(state), record, pausedBy);
  if (common === state.common) return to(state);
  const hasEnded = state.kind === 'playing' && !common.match?.isLive;
  return to(hasEnded ? gathering(common, state.seat, false) : { ...state, common });
}

function startCountdownOrPassSeat(state: Gathering, { nowMs, nextInLine }: On<'timePassed'>): Next {
  const { common, seat, isHostReady } = state;
  const isDeserted = seat.kind === 'away' && nowMs - seat.sinceMs >= ABSENT_GUEST_GRACE_MS;
  if (isDeserted && !hasGuestPlayed(state) && nextInLine !== null) return seatGuest(state, nextInLine);
  if (!isHostReady || seat.kind !== 'present' || !seat.isReady || common.settings.contentId === null)
    return to(state);
  const timer = { startAtMs: nowMs + COUNTDOWN_MS, secondsLeft: COUNTDOWN_MS / 1000 };
  return to({ kind: 'countingDown', common, seat: { ...seat, isReady: true }, ...timer });
}

function countDown(state: CountingDown, { nowMs }: On<'timePassed'>): Next {
  const secondsLeft = Math.ceil((state.startAtMs - nowMs) / 1000);
  if (secondsLeft <= 0) return to(state, { kind: 'drawSeed' });
  return to(secondsLeft === state.secondsLeft ? state : { ...state, secondsLeft });
}

function startMatch(state: CountingDown, { seed }: On<'seedDrawn'>): Next {
  const lobby = toLobbyState(state);
  const nameOf = (player: Player) => memberName(lobbyMemberOfPlayer(lobby, player)!);
  const ticket: MatchStartInfo = { terms: lobby.terms, seed, names: [nameOf(0), nameOf(1)] };
  const match = { ticket, isLive: true, pausedBy: null, ending: null };
  const common = { ...nextOffer(state.common), match };
  return to({ kind: 'playing', common, seat: unready(state.seat) }, { kind: 'startMatch', ticket });
}

function giveSeat(state: HostState, { id }: On<'seatGiven'>): Next {
  const seated = seatGuest(state, id);
  if (state.seat.kind === 'free') return seated;
  return to(seated.state, { kind: 'setExit', id: state.seat.id, exit: 'unseated' }, ...seated.effects);
}

/** The seat of a guest who has played stays free, as the score is theirs if they come back. */
function freeLeaversSeat(state: Gathering, { id, nextInLine }: On<'visitorLeft'>): Next {
  const guest = state.common.members.find((member) => member.id === id);
  if (!guest) return to(state);
  const seated = seatGuest(state, hasGuestPlayed(state) ? null : nextInLine);
  const notice = { kind: 'guest-left', name: memberName(guest) } as const;
  return to(seated.state, ...seated.effects, { kind: 'notify', notice });
}

/** Puts a connected visitor in the guest's seat, or frees it. */
function seatGuest(state: HostState, id: number | null): Next {
  const { seat } = state;
  const members = state.common.members.filter((member) => seat.kind !== 'away' || member.id !== seat.id);
  const common = nextOffer({ ...state.common, members });
  // A host may get ready while waiting for a friend.
  const isHostReady = state.kind === 'gathering' && state.isHostReady && seat.kind === 'free';
  if (id === null) return to(gathering(common, { kind: 'free' }, isHostReady));
  const score = id === common.match?.ticket.terms.guestId ? {} : { hostWins: 0, guestWins: 0 };
  const seated = gathering({ ...common, ...score }, { kind: 'present', id, isReady: false }, isHostReady);
  const notice = { kind: 'guest-seated' } as const;
  return to(seated, { kind: 'setExit', id, exit: undefined }, { kind: 'notify', notice });
}

function gathering(common: Common, seat: Gathering['seat'], isHostReady: boolean): Gathering {
  return { kind: 'gathering', common, seat, isHostReady };
}

/** A change to the guest's seat stops a countdown, and leaves the host ready. */
function withSeat(state: HostState, seat: AwaySeat | PresentSeat): HostState {
  return state.kind === 'countingDown' ? gathering(state.common, seat, true) : { ...state, seat };
}

function withCommon(state: HostState, change: Partial<Common>): HostState {
  return { ...state, common: { ...state.common, ...change } };
}

function nextOffer(common: Common, change?: Partial<Common['settings']>): Common {
  return { ...common, settings: { ...common.settings, ...change, offer: common.settings.offer + 1 } };
}

function unready<Seat extends Gathering['seat']>(seat: Seat): Seat | PresentSeat {
  return seat.kind === 'present' ? { ...seat, isReady: false } : seat;
}

function guestIdOf({ seat }: HostState): number | null {
  return seat.kind === 'free' ? null : seat.id;
}

/** A guest who has not played may be only the host's second tab, opened to try the link. */
function hasGuestPlayed(state: HostState): boolean {
  return guestIdOf(state) === state.common.match?.ticket.terms.guestId;
}
