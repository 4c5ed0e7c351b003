import { Link, type Transport } from '../../../net';
import { LEFT } from '../../sim';
import type { GameContent } from '../game-content';
import type { Setup } from '../setup';
import { Lobby, type LobbyOptions } from './lobby';
import { GuestMessage, readMessage, sendMessage } from './messages';

/** The host chooses the terms, and starts the match once both have agreed to them. */
export class HostLobby extends Lobby {
  readonly side = LEFT;

  constructor(
    options: LobbyOptions,
    override readonly content: GameContent,
    private readonly makeSeed: () => number,
  ) {
    super(options);
  }

  /** Seats a visitor and returns true, or tells them that the lobby is full. */
  admit(transport: Transport): boolean {
    if (this.link) {
      const visitor = new Link(transport, this.options.clock);
      sendMessage(visitor, { type: 'full' });
      visitor.close();
      return false;
    }
    this.connect(transport);
    this.match = undefined;
    const { ruleset, modNames } = this.content;
    sendMessage(this.link, {
      type: 'welcome',
      version: this.options.version,
      ruleset,
      modNames: [...modNames],
    });
    this.announce();
    return true;
  }

  changeSetup(setup: Setup): void {
    this.setup = setup;
    this.offer++;
    this.isReady = this.isFriendReady = false;
    this.announce();
  }

  /** Goes back to waiting for a friend, after the last one has left. */
  dismissMatch(): void {
    if (!this.link) this.match = undefined;
    this.announce();
  }

  protected announce(): void {
    if (this.isReady && this.isFriendReady) {
      const seed = this.makeSeed();
      sendMessage(this.link, { type: 'start', offer: this.offer, seed });
      this.startMatch(seed);
      this.offer++;
    }
    sendMessage(this.link, {
      type: 'terms',
      offer: this.offer,
      setup: this.setup,
      isHostReady: this.isReady,
    });
    this.options.onChange();
  }

  protected receive(bytes: Uint8Array): void {
    const message = readMessage(GuestMessage, bytes);
    if (!message) return this.part({ reason: 'garbled' });
    if (message.offer !== this.offer) return;
    this.isFriendReady = message.isReady;
    this.announce();
  }
}
