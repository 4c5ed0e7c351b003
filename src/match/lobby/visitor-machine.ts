// A visitor's state machine. It has four independent parts, and every event is offered to each part's table.
// Links and handshakes are only held here, never used. LobbyVisitorRole carries out the effects.
import type { GoodbyeReason, PeerLink, DisconnectReason } from '../../../net';
import type { Player } from '../../sim';
import { areSameMatchSettings, type MatchSettings, type MatchStartInfo } from '../online/message-schemas';
import type { ContentBundle } from './content-bundle';
import type { MemberCredential } from './messages';
import type { LobbyExitReason } from './options';
import type { SavedSeat } from './saved-seat';
import type { LobbyMatchStatus } from './state';
import { stateMachine, makeStateTransition as to } from './state-machine';
import type { StateAndEffects, TaggedUnion } from './state-machine';
import type { VisitorHandshakeResult, VisitorHandshake } from './visitor-handshake';

type Identity = TaggedUnion<{
  /** The secret key identifies a newcomer until a credential arrives, and is never sent afterwards. */
  newcomer: { key: string };
  member: { credential: MemberCredential };
}>;

type Connection = TaggedUnion<{
  offline: object;
  handshaking: { handshake: VisitorHandshake };
  connected: { link: PeerLink };
  /** The link went silent but may recover, so it stays open until the new handshake succeeds. */
  redialling: { link: PeerLink; handshake: VisitorHandshake };
  /** The host may have accepted the failed handshake, so `replaced` on this link need not mean another tab. */
  redialFailed: { link: PeerLink };
  closed: object;
}>;

type Readiness = TaggedUnion<{
  notReady: object;
  ready: { terms: MatchSettings };
  /** A Ready that was taken back still binds, as the host may start the match before hearing of that. */
  withdrawn: { terms: MatchSettings };
}>;

type IncomingContent = TaggedUnion<{
  none: object;
  /** Content arrives before the lobby state that names it. */
  awaitingState: { bytes: Uint8Array };
  /** Content is slow to check, so it waits for the end of our match; and of a handshake, which named older content. */
  awaitingIdle: { bytes: Uint8Array };
}>;

export interface VisitorState {
  readonly identity: Identity;
  readonly connection: Connection;
  readonly readiness: Readiness;
  readonly incomingContent: IncomingContent;
}

export type VisitorEvent = VisitorHandshakeResult | OtherEvent;
type OtherEvent = TaggedUnion<{
  dialled: { handshake: VisitorHandshake };
  linkLost: { loss: DisconnectReason };
  /** The host says that a newer link has presented our credential. */
  replaced: object;
  closeRequested: { goodbye: GoodbyeReason };
  readySet: { isReady: boolean; terms: MatchSettings };
  /** The host's state shows a match of ours that we have no record of. `content` is its content, if we have that. */
  matchAnnounced: { match: LobbyMatchStatus; player: Player; content: ContentBundle | undefined };
  contentReceived: { bytes: Uint8Array };
  stateReceived: object;
  /** Neither a match of ours nor a handshake is in progress. */
  idle: object;
}>;

export type VisitorEffect = TaggedUnion<{
  save: object;
  restartChatNumbers: object;
  abandonMatch: object;
  stopSpectating: object;
  confirmCredential: { link: PeerLink };
  useLink: { link: PeerLink };
  closeLink: { link: PeerLink; goodbye: GoodbyeReason };
  showHostAway: { loss: DisconnectReason };
  reportExit: { reason: LobbyExitReason };
  sendReady: { isReady: boolean; offer: number };
  loadContent: { bytes: Uint8Array };
  startMatch: { ticket: MatchStartInfo; player: Player; content: ContentBundle };
  declineMatch: { ticket: MatchStartInfo; player: Player; act: 'none' | 'left' };
}>;

type Next<Part> = StateAndEffects<Part, VisitorEffect>;
type On<Kind> = Extract<VisitorEvent, { kind: Kind }>;

const nextIdentity = stateMachine<Identity, VisitorEvent, VisitorEffect>({
  newcomer: { welcomed: acceptCredential },
  member: {
    welcomed: (state, event) =>
      event.credential === state.credential ? to(state, { kind: 'save' }) : acceptCredential(state, event),
  },
});

const UNTIL_CLOSED = { ejected: eject, closeRequested: close };

const nextConnection = stateMachine<Connection, VisitorEvent, VisitorEffect>({
  offline: {
    dialled: (_, { handshake }) => to({ kind: 'handshaking', handshake }),
    ...UNTIL_CLOSED,
  },
  handshaking: {
    dialled: (state, { handshake }) => to({ ...state, handshake }, hangUp(state.handshake.link)),
    welcomed: (_, { link }) => to({ kind: 'connected', link }, { kind: 'useLink', link }),
    handshakeFailed: () => to({ kind: 'offline' }),
    ...UNTIL_CLOSED,
  },
  connected: {
    dialled: ({ link }, { handshake }) => to({ kind: 'redialling', link, handshake }),
    linkLost: (_, { loss }) => loseLink({ kind: 'offline' }, loss),
    replaced: (state) => eject(state, { reason: { kind: 'replaced' } }),
    ...UNTIL_CLOSED,
  },
  redialling: {
    dialled: (state, { handshake }) => to({ ...state, handshake }, hangUp(state.handshake.link)),
    welcomed: (old, { link }) => to({ kind: 'connected', link }, hangUp(old.link), { kind: 'useLink', link }),
    handshakeFailed: ({ link }) => to({ kind: 'redialFailed', link }),
    linkLost: ({ handshake }, { loss }) => loseLink({ kind: 'handshaking', handshake }, loss),
    ...UNTIL_CLOSED,
  },
  redialFailed: {
    dialled: ({ link }, { handshake }) => to({ kind: 'redialling', link, handshake }),
    linkLost: (_, { loss }) => loseLink({ kind: 'offline' }, loss),
    ...UNTIL_CLOSED,
  },
  closed: {
    dialled: (state, { handshake }) => to(state, hangUp(handshake.link)),
  },
});

const nextReadiness = stateMachine<Readiness, VisitorEvent, VisitorEffect>({
  notReady: { readySet: setReady, matchAnnounced: answerMatch },
  ready: { readySet: setReady, matchAnnounced: answerMatch },
  withdrawn: { readySet: setReady, matchAnnounced: answerMatch },
});

const nextIncomingContent = stateMachine<IncomingContent, VisitorEvent, VisitorEffect>({
  none: { contentReceived: holdContent },
  awaitingState: {
    contentReceived: holdContent,
    stateReceived: ({ bytes }) => to({ kind: 'awaitingIdle', bytes }),
    welcomed: () => to({ kind: 'none' }),
  },
  awaitingIdle: {
    contentReceived: holdContent,
    idle: ({ bytes }) => to({ kind: 'none' }, { kind: 'loadContent', bytes }),
    welcomed: () => to({ kind: 'none' }),
  },
});

export function initialVisitorState(seat: SavedSeat | undefined, makeKey: () => string): VisitorState {
  const [credential] = seat?.passes ?? [];
  return {
    identity: credential
      ? { kind: 'member', credential }
      : { kind: 'newcomer', key: seat?.newcomerKey ?? makeKey() },
    connection: { kind: 'offline' },
    readiness: seat?.agreedTerms ? { kind: 'withdrawn', terms: seat.agreedTerms } : { kind: 'notReady' },
    incomingContent: { kind: 'none' },
  };
}

export function visitorTransition(state: VisitorState, event: VisitorEvent): Next<VisitorState> {
  const identity = nextIdentity(state.identity, event);
  const connection = nextConnection(state.connection, event);
  const readiness = nextReadiness(state.readiness, event);
  const content = nextIncomingContent(state.incomingContent, event);
  return {
    state: {
      identity: identity.state,
      connection: connection.state,
      readiness: readiness.state,
      incomingContent: connection.state.kind === 'closed' ? { kind: 'none' } : content.state,
    },
    effects: [identity, connection, readiness, content].flatMap(({ effects }) => effects),
  };
}

/** Confirming the credential voids our key, which is known to anyone who answered in an absent host's place. */
function acceptCredential(_: Identity, { credential, link }: On<'welcomed'>): Next<Identity> {
  const confirm = { kind: 'confirmCredential', link } as const;
  return to({ kind: 'member', credential }, { kind: 'restartChatNumbers' }, { kind: 'save' }, confirm);
}

function hangUp(link: PeerLink): VisitorEffect {
  return { kind: 'closeLink', link, goodbye: 'hung-up' };
}

function close(state: Connection, { goodbye }: { goodbye: GoodbyeReason }): Next<Connection> {
  const effects = 'handshake' in state ? [hangUp(state.handshake.link)] : [];
  if ('link' in state) effects.push({ kind: 'closeLink', link: state.link, goodbye });
  return to({ kind: 'closed' }, ...effects);
}

function eject(state: Connection, { reason }: { reason: LobbyExitReason }): Next<Connection> {
  const effects = [...close(state, { goodbye: 'hung-up' }).effects, { kind: 'reportExit', reason } as const];
  // The match can go on in the other tab, or after a reload.
  const isResumable = reason.kind === 'replaced' || reason.kind === 'other-version';
  if (!isResumable) effects.unshift({ kind: 'abandonMatch' });
  return to({ kind: 'closed' }, ...effects);
}

function loseLink(withoutLink: Connection, loss: DisconnectReason): Next<Connection> {
  const isFinal = loss === 'left' || loss === 'garbled' || loss === 'over-limit';
  if (!isFinal) return to(withoutLink, { kind: 'showHostAway', loss });
  const { state, effects } = eject(withoutLink, { reason: { kind: loss === 'left' ? 'closed' : 'garbled' } });
  return to(state, { kind: 'showHostAway', loss }, ...effects);
}

function setReady(state: Readiness, { isReady, terms }: On<'readySet'>): Next<Readiness> {
  const unready: Readiness = state.kind === 'ready' ? { ...state, kind: 'withdrawn' } : state;
  const send = { kind: 'sendReady', isReady, offer: terms.offer } as const;
  return to(isReady ? { kind: 'ready', terms } : unready, { kind: 'save' }, send);
}

function answerMatch(state: Readiness, { match, player, content }: On<'matchAnnounced'>): Next<Readiness> {
  const { ticket, isLive } = match;
  // The whole match went by while we were cut off.
  if (!isLive) return to(state, { kind: 'declineMatch', ticket, player, act: 'none' });
  const isAgreed = state.kind !== 'notReady' && areSameMatchSettings(state.terms, ticket.terms);
  const answer: VisitorEffect =
    isAgreed && content
      ? { kind: 'startMatch', ticket, player, content }
      : { kind: 'declineMatch', ticket, player, act: 'left' };
  return to({ kind: 'notReady' }, { kind: 'stopSpectating' }, answer);
}

function holdContent(_: IncomingContent, { bytes }: On<'contentReceived'>): Next<IncomingContent> {
  return to({ kind: 'awaitingState', bytes });
}
