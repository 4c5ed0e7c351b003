import type { GoodbyeReason, PeerLink, Transport } from '../../../net';
import { ContentError } from '../../content';
import { decodeJson } from '../json-message';
import { areSameMatchSettings, MAX_PLAYER_NAME_CHARS, sanitizeText } from '../online/message-schemas';
import { SpectatorClient } from '../spectate/spectator-client';
import { unpackContent } from './content-bundle';
import { Lobby, type LobbyRoleDriver } from './lobby';
import { HostMessageSchema, sendToHost, type HostMessage } from './messages';
import type { LobbyDependencies, SavedLobby } from './options';
import { emptyLobbyState, HOST_MEMBER_ID, playerOfMember, withHostAway, type LobbyState } from './state';
import { VisitorHandshake } from './visitor-handshake';
import { initialVisitorState, visitorTransition } from './visitor-machine';
import type { VisitorEffect, VisitorEvent, VisitorState } from './visitor-machine';

/** After this much silence from the host, a visitor dials a new link. */
const REDIAL_AFTER_SILENCE_MS = 2000;

export function openVisitorLobby(options: LobbyDependencies, saved?: SavedLobby): Lobby<LobbyVisitorRole> {
  const lobby = new Lobby<LobbyVisitorRole>(options, saved, (self) => new LobbyVisitorRole(self, saved));
  // The host sends the content again if the stored copy cannot be loaded.
  if (saved?.content) lobby.role.loadContent(saved.content);
  return lobby;
}

/** The role of the guest and of each spectator: feeds events to the visitor's state machine, and runs its effects. */
export class LobbyVisitorRole implements LobbyRoleDriver {
  name: string;
  /** The latest state from the host. */
  state: LobbyState;
  private machine: VisitorState;
  private readonly spectator: SpectatorClient;

  constructor(
    private readonly lobby: Lobby,
    saved: SavedLobby | undefined,
  ) {
    const { options, matches } = lobby;
    this.name = options.name;
    this.machine = initialVisitorState(saved?.seat, options.makeToken);
    this.state = withHostAway(saved?.seat.state ?? emptyLobbyState(), this.id);
    this.spectator = new SpectatorClient(options.clock, {
      requestKeyframe: () => sendToHost(this.mainLink, { type: 'watch' }),
      show: (match) => matches.show(match),
      hide: (match) => matches.hide(match),
    });
  }

  get id(): number | undefined {
    return this.credentials.credential?.id;
  }

  get mainLink(): PeerLink | undefined {
    const { connection } = this.machine;
    return 'link' in connection ? connection.link : undefined;
  }

  get isReady(): boolean {
    const { readiness } = this.machine;
    return readiness.kind === 'ready' && areSameMatchSettings(readiness.terms, this.state.terms);
  }

  get isClosed(): boolean {
    return this.machine.connection.kind === 'closed';
  }

  /** Whether the host should be dialled, and the transport given to `connect`. */
  get wantsTransport(): boolean {
    return this.lobby.isOpen && !this.handshake && this.isHostSilent;
  }

  connect(transport: Transport): void {
    const { options, content, chatLog, player, played } = this.lobby;
    const introduction = {
      ...this.credentials,
      name: this.name,
      contentId: content?.id ?? null,
      chatCount: chatLog.lastNumber,
      // The real host never forgets a player, so a host who offers a player a new credential is an impostor.
      trustsAnyHost: player === undefined && !played,
    };
    const handshake = new VisitorHandshake(options, transport, introduction, (end) => this.dispatch(end));
    this.dispatch({ kind: 'dialled', handshake });
  }

  updateBeforeMatch(): void {
    this.handshake?.update();
    this.mainLink?.update();
    this.spectator.update();
  }

  updateAfterMatch(): void {
    if (this.machine.incomingContent.kind === 'awaitingIdle') this.followHost();
  }

  setReady(isReady: boolean): void {
    if (this.lobby.isBetweenMatches && this.lobby.player !== undefined)
      this.dispatch({ kind: 'readySet', isReady, terms: this.state.terms });
  }

  rename(name: string): void {
    this.name = sanitizeText(name, MAX_PLAYER_NAME_CHARS);
    sendToHost(this.mainLink, { type: 'rename', name: this.name });
  }

  sendChat(text: string): boolean {
    if (this.isHostSilent) return false;
    sendToHost(this.mainLink, { type: 'chat', text });
    return true;
  }

  closeLinks(goodbye: GoodbyeReason): void {
    this.dispatch({ kind: 'closeRequested', goodbye });
  }

  prepareSave() {
    const { credential, newcomerKey } = this.credentials;
    const { readiness } = this.machine;
    const agreedTerms = readiness.kind === 'notReady' ? undefined : readiness.terms;
    return { passes: credential ? [credential] : [], newcomerKey, agreedTerms };
  }

  /** Returns what is wrong with the content, if it cannot be played. */
  loadContent(bytes: Uint8Array): string | undefined {
    try {
      this.lobby.matches.useContent(unpackContent(bytes));
      this.lobby.options.store.saveContent(bytes);
      return undefined;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      return error.problems[0].message;
    }
  }

  private get credentials() {
    const { identity } = this.machine;
    return identity.kind === 'member'
      ? { credential: identity.credential }
      : { credential: undefined, newcomerKey: identity.key };
  }

  private get handshake(): VisitorHandshake | undefined {
    const { connection } = this.machine;
    return 'handshake' in connection ? connection.handshake : undefined;
  }

  private get isHostSilent(): boolean {
    return (this.mainLink?.silenceMs ?? Infinity) >= REDIAL_AFTER_SILENCE_MS;
  }

  private dispatch(event: VisitorEvent): void {
    const { state, effects } = visitorTransition(this.machine, event);
    this.machine = state;
    for (const effect of effects) this.run(effect);
  }

  private run(effect: VisitorEffect): void {
    const { lobby } = this;
    const { matches } = lobby;
    switch (effect.kind) {
      case 'save':
        return lobby.save();
      case 'restartChatNumbers':
        return void (lobby.chatLog.lastNumber = 0);
      case 'confirmCredential':
        return sendToHost(effect.link, { type: 'welcomed' });
      case 'useLink':
        return this.useLink(effect.link);
      case 'closeLink':
        return effect.link.close(effect.goodbye);
      case 'showHostAway':
        this.state = withHostAway(this.state, this.id);
        lobby.markChanged();
        return matches.recordLinkLoss(HOST_MEMBER_ID, effect.loss);
      case 'reportExit':
        return lobby.options.onEvent({ kind: 'exit', reason: effect.reason });
      case 'sendReady':
        sendToHost(this.mainLink, { type: 'ready', offer: effect.offer, isReady: effect.isReady });
        return lobby.markChanged();
      case 'loadContent': {
        const detail = this.loadContent(effect.bytes);
        if (detail !== undefined) this.dispatch({ kind: 'ejected', reason: { kind: 'bad-rules', detail } });
        return;
      }
      case 'stopSpectating':
        return this.spectator.close();
      case 'startMatch':
        return void matches.start(effect.content, effect.ticket, effect.player);
      case 'declineMatch':
        return matches.decline(effect.ticket, effect.player, effect.act);
      case 'abandonMatch':
        return matches.played?.end('abandoned');
    }
  }

  private useLink(link: PeerLink): void {
    const { matches } = this.lobby;
    link.onDisconnect((loss) => this.dispatch({ kind: 'linkLost', loss }));
    link.onMessage('lobby', (bytes) => this.receive(decodeJson(HostMessageSchema, bytes)));
    link.onMessage('content', (bytes) => this.dispatch({ kind: 'contentReceived', bytes }));
    link.onMessage('spectate', (bytes) => this.spectator.receive(bytes));
    this.spectator.forgetRequest();
    matches.exchangeStatus(link, HOST_MEMBER_ID);
    matches.played?.attach(link);
    if (this.isReady) this.setReady(true);
    this.lobby.markChanged();
  }

  private receive(message: HostMessage | undefined): void {
    switch (message?.type) {
      case 'state':
        this.state = message.state;
        this.lobby.markChanged();
        this.dispatch({ kind: 'stateReceived' });
        return this.followHost();
      case 'chat':
        if (this.lobby.chatLog.add(message.line, message.number)) this.lobby.markChanged();
        return;
      case 'replaced':
        return this.dispatch({ kind: 'replaced' });
      default:
        return this.dispatch({ kind: 'ejected', reason: { kind: 'garbled' } });
    }
  }

  /** Catches up with the host's latest content and state, unless our match or a handshake must finish first. */
  private followHost(): void {
    const { matches } = this.lobby;
    const { match } = this.state;
    matches.endIfHostMovedOn(match);
    if (matches.played?.isOver === false) return;
    if (!this.handshake) this.dispatch({ kind: 'idle' });
    else if (this.machine.incomingContent.kind !== 'none') return;
    // The new content may have resumed a match that has ended meanwhile.
    matches.endIfHostMovedOn(match);
    if (!this.lobby.isOpen || !match) return;
    matches.forfeitUnresumed();

    const { terms } = match.ticket;
    if (matches.played?.offer === terms.offer) return;
    matches.releasePlayed();
    const content = matches.content?.id === terms.contentId ? matches.content : undefined;
    const player = playerOfMember(terms, this.id);
    if (player === undefined) this.spectator.follow(match, content?.rules);
    else if (!matches.recordOf(match)) this.dispatch({ kind: 'matchAnnounced', match, player, content });
  }
}
