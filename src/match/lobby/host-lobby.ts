import { RateLimit, type Goodbye, type Link, type LinkLoss, type Transport } from '../../../net';
import { LEFT, opponentOf, RIGHT } from '../../sim';
import { decodeJson } from '../json-message';
import type { Setup } from '../setup';
import { Broadcast } from '../spectate/broadcast';
import { Lobby } from './lobby';
import { announce, Request, type Announcement, type Hello } from './messages';
import type { Kept, LobbyOptions } from './options';
import type { Parcel } from './parcel';
import { Reception } from './reception';
import { Roster, type Visitor } from './roster';
import { HOST_ID, isFull, memberOn, nameOf, type Terms } from './state';
import { MAX_NAME_LENGTH, tidyText } from './text';

const COUNTDOWN_MS = 3000;

/** In bytes, for the rules and keyframes of all spectators together, so that they cannot fill the host's line. */
const SPECTATORS_SHARE = { perSecond: 64_000, burst: 32_000 };

/** The host keeps the lobby's state: who sits where, the terms, and when a match starts. */
export class HostLobby extends Lobby {
  readonly id = HOST_ID;
  private readonly roster: Roster;
  private readonly reception: Reception;
  private readonly spectatorsShare: RateLimit;
  private broadcast: Broadcast | undefined;
  private startAtMs: number | undefined;

  constructor(options: LobbyOptions, content: Parcel, kept?: Kept) {
    super(options, kept);
    this.roster = new Roster(kept?.seat.passes ?? [], options.clock);
    this.spectatorsShare = new RateLimit(SPECTATORS_SHARE, options.clock);
    this.reception = new Reception(options, {
      tokenOf: (id) => this.roster.passOf(id)?.token,
      enter: (link, hello, id) => this.enter(link, hello, id),
    });
    const { state } = this;
    const guests = state.members.filter(({ id }) => id === state.terms.guestId);
    state.members = [{ id: HOST_ID, name: '', isHere: true }, ...guests];
    for (const guest of guests) guest.isHere = false;
    this.rename(options.name);
    this.changeContent(content);
    if (this.played) this.broadcast = new Broadcast(this.played, options.clock);
  }

  get isReady(): boolean {
    return this.state.isHostReady;
  }

  get mainLink(): Link | undefined {
    const { guestId } = this.state.terms;
    return guestId === null ? undefined : this.roster.present.get(guestId)?.link;
  }

  receive(transport: Transport): void {
    this.reception.receive(transport);
  }

  override update(): void {
    this.reception.update();
    const isLive = this.state.match?.isLive;
    for (const { link } of this.roster.present.values()) {
      link.sendLimit = isLive && link !== this.mainLink ? this.spectatorsShare : undefined;
      link.update();
    }
    this.countDown();
    super.update();
    this.followMatch();
    this.broadcast?.update();
  }

  setReady(isReady: boolean): void {
    this.state.isHostReady = isReady && this.isBetweenMatches;
    this.changed();
  }

  rename(name: string): void {
    this.setName(HOST_ID, tidyText(name, MAX_NAME_LENGTH));
  }

  changeSetup(setup: Setup): void {
    this.changeTerms({ setup });
  }

  swapSides(): void {
    this.changeTerms({ hostSide: opponentOf(this.state.terms.hostSide) });
  }

  /** Undefined while the next is being loaded, so that nobody starts on the last. */
  changeContent(content: Parcel | undefined): void {
    if (content) this.useContent(content);
    if (content) this.options.store.saveContent(content.bytes);
    this.changeTerms({ contentId: content?.id ?? null });
  }

  /** Gives the other seat to a member, or with null frees it for whoever next opens the link. */
  giveSeat(id: number | null): void {
    const { state } = this;
    if (!this.isBetweenMatches || (id !== null && !this.roster.present.has(id))) return;
    state.members = state.members.filter(({ isHere }) => isHere);
    // A host may get ready while waiting for a friend.
    const { isHostReady, terms } = state;
    this.changeTerms({ guestId: id });
    state.isHostReady = isHostReady && terms.guestId === null;
    if (id === null) return;
    if (id !== state.match?.ticket.terms.guestId) state.hostWins = state.guestWins = 0;
    this.options.onNews({ kind: 'guest-seated' });
  }

  protected sendChat(text: string, id = HOST_ID): boolean {
    const line = { id, name: this.state.members.find((member) => member.id === id)?.name ?? '', text };
    this.addToChat(line);
    this.tellAll({ type: 'chat', line });
    return true;
  }

  protected closeLinks(goodbye: Goodbye): void {
    this.reception.close();
    for (const { link } of this.roster.present.values()) link.close(goodbye);
  }

  protected secrets() {
    return { passes: this.roster.passes };
  }

  protected override publish(): void {
    super.publish();
    const { content } = this;
    for (const visitor of this.roster.present.values()) {
      if (!content || visitor.contentId === content.id) continue;
      visitor.contentId = content.id;
      visitor.link.sendMessage('content', content.bytes);
    }
    this.tellAll({ type: 'state', state: this.state });
  }

  private tellAll(message: Announcement): void {
    for (const { link } of this.roster.present.values()) announce(link, message);
  }

  private setName(id: number, name: string): void {
    for (const member of this.state.members) if (member.id === id) member.name = name;
    this.changed();
  }

  private changeTerms(change: Partial<Terms>): void {
    const { state } = this;
    state.terms = { ...state.terms, ...change, offer: state.terms.offer + 1 };
    state.isHostReady = state.isGuestReady = false;
    this.changed();
  }

  private enter(link: Link, hello: Hello, knownId: number | undefined): void {
    const { state, roster, options } = this;
    // Someone who has been here before never slips into a free seat: it may have been freed of them.
    const takesSeat = state.terms.guestId === null && !hello.returning;
    if (!state.members.some(({ id }) => id === knownId) && isFull(state)) {
      announce(link, { type: 'full' });
      return link.close();
    }
    const playerIds = [state.terms.guestId, state.match?.ticket.terms.guestId];
    const pass = knownId === undefined ? roster.issuePass(options.makeToken(), playerIds) : null;
    const id = pass?.id ?? knownId!;
    announce(link, { type: 'welcome', pass });
    const earlier = roster.present.get(id)?.link;
    announce(earlier, { type: 'replaced' });
    earlier?.close('away');

    const visitor = roster.add(id, link, hello.contentId);
    link.onMessage('request', (bytes) => this.hear(visitor, decodeJson(Request, bytes)));
    link.onLost((loss) => this.lose(id, loss));
    state.members = [
      ...state.members.filter((member) => member.id !== id),
      { id, name: hello.name, isHere: true },
    ];
    if (takesSeat) this.giveSeat(id);
    if (id === state.terms.guestId) state.isGuestReady = false;
    this.changed();
    if (id !== this.played?.notes.ticket.terms.guestId) return;
    // They must have the rules and the state before anything of the match.
    this.publish();
    this.played.attach(link);
  }

  private lose(id: number, loss: LinkLoss): void {
    const { state, played } = this;
    const member = state.members.find((each) => each.id === id);
    this.roster.present.delete(id);
    this.changed();
    if (!member || id !== state.terms.guestId) {
      state.members = state.members.filter((each) => each !== member);
      return;
    }
    member.isHere = state.isGuestReady = false;
    if (loss !== 'left') return;
    played?.walkOut(opponentOf(played.side));
    this.giveSeat(null);
    this.options.onNews({ kind: 'guest-left', name: nameOf(member) });
  }

  private hear({ id, link, chatLimit }: Visitor, request: Request | undefined): void {
    const { state } = this;
    if (request?.type === 'rename') this.setName(id, request.name);
    if (request?.type === 'chat' && request.text && chatLimit.allows()) this.sendChat(request.text, id);
    if (request?.type === 'watch') this.broadcast?.add(link);
    if (request?.type === 'ready' && id === state.terms.guestId && request.offer === state.terms.offer) {
      state.isGuestReady = request.isReady;
      this.changed();
    }
  }

  private countDown(): void {
    const { state, content, options } = this;
    const areReady = state.isHostReady && state.isGuestReady && content?.id === state.terms.contentId;
    this.startAtMs = areReady ? (this.startAtMs ?? options.clock() + COUNTDOWN_MS) : undefined;
    const seconds = Math.max(0, Math.ceil(((this.startAtMs ?? 0) - options.clock()) / 1000));
    if (seconds !== state.countdownSeconds) this.changed();
    state.countdownSeconds = seconds;
    if (!areReady || seconds > 0) return;

    const nameOn = (side: typeof LEFT | typeof RIGHT) => nameOf(memberOn(state, side)!);
    const seed = Number.parseInt(options.makeToken().slice(0, 7), 16);
    const ticket = { terms: state.terms, seed, names: [nameOn(LEFT), nameOn(RIGHT)] as [string, string] };
    state.match = { ticket, isLive: true, pausedBy: null, ending: null };
    this.changeTerms({});
    this.startMatch(content, ticket, ticket.terms.hostSide);
    this.broadcast = this.played && new Broadcast(this.played, options.clock);
  }

  /** Keeps the score, and what spectators cannot tell from the match's ticks. */
  private followMatch(): void {
    const { state, played } = this;
    const { match } = state;
    if (!match?.isLive) return;
    const pausedBy = played?.pause?.side ?? null;
    if (pausedBy !== match.pausedBy) this.changed();
    match.pausedBy = pausedBy;
    if (played && !played.isOver) return;

    // With no match of our own, it could not be resumed.
    const { hostSide } = match.ticket.terms;
    match.ending = played ? (played.ending ?? null) : { winner: opponentOf(hostSide), reason: 'left' };
    match.isLive = false;
    const { winner = null } = played?.result ?? match.ending ?? {};
    if (winner !== null) state[winner === hostSide ? 'hostWins' : 'guestWins']++;
    this.changed();
  }
}
