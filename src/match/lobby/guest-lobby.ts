import type { Transport } from '../../../net';
import { compileRules, ContentError, type Ruleset } from '../../content';
import { RIGHT } from '../../sim';
import { Lobby, type LobbyOptions } from './lobby';
import { HostMessage, readMessage, sendMessage } from './messages';

export class GuestLobby extends Lobby {
  readonly side = RIGHT;
  /** Whether we were ever ready for this offer: the host may start it before hearing us take that back. */
  private hasAgreed = false;

  constructor(options: LobbyOptions, transport: Transport) {
    super(options);
    this.connect(transport);
  }

  protected announce(): void {
    this.hasAgreed ||= this.isReady;
    sendMessage(this.link, { type: 'ready', offer: this.offer, isReady: this.isReady });
    this.options.onChange();
  }

  protected receive(bytes: Uint8Array): void {
    const message = readMessage(HostMessage, bytes);
    if (!message) return this.part({ reason: 'garbled' });
    if (message.type === 'full') return this.part({ reason: 'full' });
    if (message.type === 'welcome') {
      this.acceptRules(message);
    } else if (message.type === 'terms') {
      const isSameOffer =
        message.offer === this.offer && JSON.stringify(message.setup) === JSON.stringify(this.setup);
      if (!isSameOffer) this.isReady = this.hasAgreed = false;
      this.offer = message.offer;
      this.setup = message.setup;
      this.isFriendReady = message.isHostReady;
    } else if (this.hasAgreed && message.offer === this.offer) {
      this.hasAgreed = false;
      this.startMatch(message.seed);
    }
    this.options.onChange();
  }

  private acceptRules({ version, ruleset, modNames }: HostMessage & { type: 'welcome' }): void {
    if (this.content) return this.part({ reason: 'garbled' });
    if (version !== this.options.version) return this.part({ reason: 'other-version', detail: version });
    try {
      this.content = {
        ruleset: ruleset as Ruleset,
        rules: compileRules(ruleset, () => 'the host'),
        modNames,
      };
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      this.part({ reason: 'bad-rules', detail: error.problems[0].message });
    }
  }
}
