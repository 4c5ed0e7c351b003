import type { Goodbye, Link, LinkLoss, Transport } from '../../../net';
import { opponentOf } from '../../sim';
import { decodeJson } from '../json-message';
import type { Setup } from '../setup';
import { Broadcast } from '../spectate/broadcast';
import { Lobby } from './lobby';
import { followMatch, issueTicket } from './matches';
import { announce, Request, type Hello } from './messages';
import type { Kept, LobbyOptions } from './options';
import type { Parcel } from './parcel';
import { Reception } from './reception';
import { Roster, type Visitor } from './roster';
import { changeTerms, keepOnlyPlayers, noteAbsence, noteArrival, seatGuest } from './seating';
import { HOST_ID, isFull, nameOf } from './state';
import type { Terms } from '../online/ticket';
import { MAX_NAME_LENGTH, tidyText } from '../online/message-fields';

const COUNTDOWN_MS = 3000;

/** The host keeps the lobby's state: who sits where, the terms, and when a match starts. */
export class HostLobby extends Lobby {
  readonly id = HOST_ID;
  private readonly roster: Roster;
  private readonly reception: Reception;
  private broadcast: Broadcast | undefined;
  private startAtMs: number | undefined;

  constructor(options: LobbyOptions, content: Parcel, kept?: Kept) {
    super(options, kept);
    const { state } = this;
    const isOnlooker = (id: number) => state.match?.isLive === true && id !== state.terms.guestId;
    this.roster = new Roster(kept?.seat.passes ?? [], options.clock, isOnlooker);
    this.reception = new Reception(options, {
      tokenOf: (id) => this.roster.passOf(id)?.token,
      enter: (link, hello, id) => this.enter(link, hello, id),
      // In a match, only the opponent's version is worth an alert.
      onOtherVersion: (version) => {
        if (this.isBetweenMatches || !this.mainLink)
          options.onNews({ kind: 'other-version-called', version });
      },
    });
    keepOnlyPlayers(state);
    this.rename(options.name);
    this.changeContent(content);
    this.abandonUnresumed();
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
    this.roster.update();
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
    if (!this.isBetweenMatches || (id !== null && !this.roster.present.has(id))) return;
    this.followMatch();
    seatGuest(this.state, id);
    this.changed();
    if (id !== null) this.options.onNews({ kind: 'guest-seated' });
  }

  protected sendChat(text: string, id = HOST_ID): boolean {
    const line = { id, name: this.state.members.find((member) => member.id === id)?.name ?? '', text };
    this.chatLog.add(line);
    this.changed();
    this.save();
    this.roster.tellAll({ type: 'chat', line, number: this.chatLog.lastNumber });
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
    if (this.content) this.roster.shareContent(this.content);
    this.roster.tellAll({ type: 'state', state: this.state });
  }

  /** Never a match that is live in the state and gone from the notes, which the next page would take for lost. */
  protected override save(): void {
    if (this.played) this.followMatch();
    super.save();
  }

  private setName(id: number, name: string): void {
    for (const member of this.state.members) if (member.id === id) member.name = name;
    this.changed();
  }

  private changeTerms(change: Partial<Terms>): void {
    changeTerms(this.state, change);
    this.changed();
  }

  private enter(link: Link, hello: Hello, provedId: number | undefined): void {
    const { state, roster, options } = this;
    const knownId = provedId ?? roster.passAwaiting(hello.newcomerKey)?.id;
    // Someone who has been here before never slips into a free seat: it may have been freed of them.
    const takesSeat = state.terms.guestId === null && !hello.returning;
    if (!state.members.some(({ id }) => id === knownId) && isFull(state)) {
      announce(link, { type: 'full' });
      return link.close();
    }
    const playerIds = [state.terms.guestId, state.match?.ticket.terms.guestId];
    const pass =
      provedId === undefined ? roster.issuePass(options.makeToken(), hello.newcomerKey, playerIds) : null;
    const id = pass?.id ?? provedId!;
    if (!pass) roster.notePassArrived(id);
    announce(link, { type: 'welcome', pass: pass && { id, token: pass.token } });
    const earlier = roster.present.get(id)?.link;
    announce(earlier, { type: 'replaced' });
    earlier?.close('away');

    const visitor = roster.add(id, link, hello.contentId);
    link.onMessage('request', (bytes) => this.hear(visitor, decodeJson(Request, bytes)));
    link.onLost((loss) => this.lose(id, loss));
    noteArrival(state, id, hello.name);
    if (takesSeat) this.giveSeat(id);
    this.changed();
    // A player believes no host that has forgotten their pass.
    if (pass) this.save();
    else
      for (const missed of this.chatLog.missedSince(hello.chatCount))
        announce(link, { type: 'chat', ...missed });
    if (id !== this.played?.notes.ticket.terms.guestId) return;
    // They must have the rules and the state before anything of the match.
    this.publish();
    this.played.attach(link);
  }

  private lose(id: number, loss: LinkLoss): void {
    const { played } = this;
    const guest = noteAbsence(this.state, id);
    this.roster.present.delete(id);
    this.changed();
    if (!guest || loss !== 'left') return;
    played?.walkOut(opponentOf(played.side));
    this.giveSeat(null);
    this.options.onNews({ kind: 'guest-left', name: nameOf(guest) });
  }

  private hear(visitor: Visitor, request: Request | undefined): void {
    const { id, link } = visitor;
    const { state, played, roster } = this;
    roster.notePassArrived(id);
    if (request?.type === 'rename') this.setName(id, request.name);
    if (request?.type === 'chat' && request.text && roster.allowsChat(visitor))
      this.sendChat(request.text, id);
    if (request?.type === 'watch') this.broadcast?.add(link);
    if (id !== state.terms.guestId) return;
    if (request?.type === 'forfeit' && request.offer === played?.offer)
      played.walkOut(opponentOf(played.side));
    if (request?.type === 'ready' && request.offer === state.terms.offer) {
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

    const ticket = issueTicket(state, options.makeToken());
    state.match = { ticket, isLive: true, pausedBy: null, ending: null };
    this.changeTerms({});
    this.startMatch(content, ticket, ticket.terms.hostSide);
    this.broadcast = this.played && new Broadcast(this.played, options.clock);
  }

  private followMatch(): void {
    if (followMatch(this.state, this.played)) this.changed();
  }
}
