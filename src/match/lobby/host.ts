import type { GoodbyeReason, PeerLink, DisconnectReason, Transport } from '../../../net';
import { otherPlayer } from '../../sim';
import { decodeJson } from '../json-message';
import { MAX_PLAYER_NAME_CHARS, sanitizeText } from '../online/message-schemas';
import type { MatchSetup } from '../setup';
import { SpectatorBroadcast } from '../spectate/spectator-broadcast';
import type { ContentBundle } from './content-bundle';
import { HostHandshake } from './host-handshake';
import { hostTransition, initialHostState, toLobbyState } from './host-machine';
import type { HostEffect, HostEvent, HostState } from './host-machine';
import { Lobby, type LobbyRoleDriver } from './lobby';
import { sendToVisitor, VisitorMessageSchema, type VisitorHello, type VisitorMessage } from './messages';
import type { LobbyDependencies, SavedLobby } from './options';
import { emptyLobbyState, HOST_MEMBER_ID, isLobbyFull, type LobbyState } from './state';
import { VisitorRegistry, type ConnectedVisitor } from './visitor-registry';

export function openHostLobby(options: LobbyDependencies, content: ContentBundle, saved?: SavedLobby) {
  const lobby = new Lobby<LobbyHostRole>(options, saved, (self) => new LobbyHostRole(self, saved));
  lobby.role.start(content);
  return lobby;
}

/** The host's role: feeds events to the host's state machine, and runs its effects. */
export class LobbyHostRole implements LobbyRoleDriver {
  readonly id = HOST_MEMBER_ID;
  /** Derived from `machine`, and replaced whenever that changes. */
  state: LobbyState;
  private machine: HostState;
  private readonly registry: VisitorRegistry;
  private readonly handshake: HostHandshake;
  private broadcast: SpectatorBroadcast | undefined;
  private updatedAtMs: number;

  constructor(
    private readonly lobby: Lobby,
    saved: SavedLobby | undefined,
  ) {
    const { options } = lobby;
    this.updatedAtMs = options.clock();
    this.machine = initialHostState(saved?.seat.state ?? emptyLobbyState(), this.updatedAtMs);
    this.state = toLobbyState(this.machine);
    const isSpectating = (id: number) => this.machine.kind === 'playing' && id !== this.machine.seat.id;
    this.registry = new VisitorRegistry(saved?.seat.passes ?? [], options.clock, isSpectating);
    this.handshake = new HostHandshake(options, this.registry, this.admit.bind(this), (version) => {
      // In a match, only the opponent's version is worth an alert.
      if (lobby.isBetweenMatches || !this.mainLink)
        this.run({ kind: 'notify', notice: { kind: 'other-version-called', version } });
    });
  }

  get name(): string {
    return this.nameOf(HOST_MEMBER_ID);
  }

  get isReady(): boolean {
    return this.state.isHostReady;
  }

  get mainLink(): PeerLink | undefined {
    const { seat } = this.machine;
    return seat.kind === 'present' ? this.registry.connected.get(seat.id)?.link : undefined;
  }

  /** Resumes or forfeits an earlier page's match. */
  start(content: ContentBundle): void {
    const { options, matches } = this.lobby;
    this.rename(options.name);
    this.changeContent(content);
    matches.forfeitUnresumed();
    this.followMatch();
    this.broadcast = matches.played && new SpectatorBroadcast(matches.played, options.clock);
  }

  accept(transport: Transport): void {
    this.handshake.begin(transport);
  }

  updateBeforeMatch(): void {
    this.handshake.update();
    this.registry.update();
    this.updatedAtMs = this.lobby.options.clock();
    this.dispatchWithScore({ kind: 'timePassed', nowMs: this.updatedAtMs, nextInLine: this.nextInLine });
  }

  updateAfterMatch(): void {
    this.followMatch();
    this.broadcast?.update();
  }

  setReady(isReady: boolean): void {
    this.dispatch({ kind: 'hostReadySet', isReady });
  }

  rename(name: string): void {
    this.dispatch({ kind: 'renamed', id: HOST_MEMBER_ID, name: sanitizeText(name, MAX_PLAYER_NAME_CHARS) });
  }

  changeSetup(setup: MatchSetup): void {
    this.dispatch({ kind: 'settingsChanged', change: { setup } });
  }

  swapSides(): void {
    this.dispatch({ kind: 'settingsChanged', change: { hostSide: otherPlayer(this.state.terms.hostSide) } });
  }

  /** Pass undefined while the next content is loading, so that no match starts on the old one. */
  changeContent(content: ContentBundle | undefined): void {
    if (content) this.lobby.matches.useContent(content);
    if (content) this.lobby.options.store.saveContent(content.bytes);
    this.dispatch({ kind: 'settingsChanged', change: { contentId: content?.id ?? null } });
  }

  /** Gives the guest's seat to a member. With null it goes to whoever is next in line, or next opens the link. */
  giveSeat(id: number | null): void {
    if (id === null || this.registry.connected.has(id))
      this.dispatchWithScore({ kind: 'seatGiven', id: id ?? this.nextInLine });
  }

  sendChat(text: string, id = HOST_MEMBER_ID): boolean {
    const { lobby } = this;
    const line = { id, name: this.nameOf(id), text };
    lobby.chatLog.add(line);
    lobby.markChanged();
    lobby.save();
    this.registry.sendToAll({ type: 'chat', line, number: lobby.chatLog.lastNumber });
    return true;
  }

  sendState(): void {
    const { content } = this.lobby;
    if (content) this.registry.shareContent(content);
    this.registry.sendToAll({ type: 'state', state: this.state });
  }

  closeLinks(goodbye: GoodbyeReason): void {
    this.handshake.close();
    for (const { link } of this.registry.connected.values()) link.close(goodbye);
  }

  /** Scores the match first: if a finished one were stored as live, the next page would count it as lost. */
  prepareSave() {
    this.followMatch();
    return { passes: this.registry.credentials };
  }

  private get nextInLine(): number | null {
    return this.registry.nextInLine(this.state.terms.guestId);
  }

  private nameOf(id: number): string {
    return this.state.members.find((member) => member.id === id)?.name ?? '';
  }

  private dispatch(event: HostEvent): void {
    const { state, effects } = hostTransition(this.machine, event);
    if (state !== this.machine) {
      this.machine = state;
      this.state = toLobbyState(state);
      this.lobby.markChanged();
    }
    for (const effect of effects) this.run(effect);
  }

  /** For events that can change the guest: the last match's ending must be scored before that happens. */
  private dispatchWithScore(event: HostEvent): void {
    this.followMatch();
    this.dispatch(event);
  }

  private followMatch(): void {
    const { matches } = this.lobby;
    const pausedBy = matches.played?.pause?.player ?? null;
    this.dispatch({ kind: 'matchProgressed', record: matches.recordOf(this.state.match), pausedBy });
  }

  private run(effect: HostEffect): void {
    const { options, matches, content } = this.lobby;
    switch (effect.kind) {
      case 'setExit':
        return this.registry.setExit(effect.id, effect.exit);
      case 'notify':
        return options.onEvent({ kind: 'notice', notice: effect.notice });
      case 'drawSeed':
        return this.dispatch({ kind: 'seedDrawn', seed: parseInt(options.makeToken().slice(0, 7), 16) });
      case 'startMatch': {
        const match = matches.start(content!, effect.ticket, effect.ticket.terms.hostSide);
        this.broadcast = new SpectatorBroadcast(match, options.clock);
      }
    }
  }

  /** Takes in a visitor whose handshake has succeeded, if there is room. */
  private admit(link: PeerLink, hello: VisitorHello, provedId: number | undefined): void {
    const { state, registry, lobby } = this;
    const { matches, chatLog, options } = lobby;
    const known =
      provedId === undefined
        ? registry.unconfirmedCredential(hello.newcomerKey)
        : registry.credentialOf(provedId);
    if (!state.members.some(({ id }) => id === known?.id) && isLobbyFull(state)) {
      sendToVisitor(link, { type: 'full' });
      return link.close();
    }
    const playerIds = [state.terms.guestId, state.match?.ticket.terms.guestId];
    const issued =
      provedId === undefined && registry.issueCredential(options.makeToken(), hello.newcomerKey, playerIds);
    const id = issued ? issued.id : provedId!;
    if (!issued) registry.confirmCredential(id);
    sendToVisitor(link, { type: 'welcome', pass: issued ? { id, token: issued.token } : null });

    const visitor = registry.connect(id, link, hello.contentId);
    link.onMessage('request', (bytes) => this.receive(visitor, decodeJson(VisitorMessageSchema, bytes)));
    link.onDisconnect((loss) => this.loseVisitor(id, loss));
    const exit = known?.exit;
    if (exit === 'left') registry.setExit(id, undefined);
    const isReturning = hello.returning !== null;
    this.dispatchWithScore({ kind: 'visitorArrived', id, name: hello.name, isReturning, exit });
    // Stored at once, as a player trusts no host that has forgotten their credential.
    if (issued) lobby.save();
    for (const missed of chatLog.missedSince(issued ? 0 : hello.chatCount))
      sendToVisitor(link, { type: 'chat', ...missed });
    // The visitor must have our end report before a state that has moved on from their match.
    matches.exchangeStatus(link, id);
    if (id !== matches.played?.record.ticket.terms.guestId) return;
    // The opponent must have the content and the state before any message of the match.
    lobby.publish();
    matches.played.attach(link);
  }

  private loseVisitor(id: number, loss: DisconnectReason): void {
    this.registry.connected.delete(id);
    this.dispatch({ kind: 'visitorLost', id, lastSeenAtMs: this.updatedAtMs });
    this.lobby.matches.recordLinkLoss(id, loss);
    if (loss !== 'left') return;
    this.registry.setExit(id, 'left');
    this.dispatchWithScore({ kind: 'visitorLeft', id, nextInLine: this.nextInLine });
  }

  private receive(visitor: ConnectedVisitor, message: VisitorMessage | undefined): void {
    const { id, link } = visitor;
    this.registry.confirmCredential(id);
    switch (message?.type) {
      case 'rename':
        return this.dispatch({ kind: 'renamed', id, name: message.name });
      case 'ready':
        return this.dispatch({ kind: 'visitorReadySet', id, offer: message.offer, isReady: message.isReady });
      case 'watch':
        return this.broadcast?.add(link);
      case 'chat':
        if (message.text && this.registry.allowsChat(visitor)) this.sendChat(message.text, id);
    }
  }
}
