import { Link, type Clock, type LinkLoss, type Transport } from '../../../net';
import type { Side } from '../../sim';
import type { GameContent } from '../game-content';
import { OnlineMatch } from '../online-match';
import { STANDARD_SETUP, toMatchOptions } from '../setup';

/** Why the other player is gone. */
export type Parting =
  | { readonly reason: LinkLoss | 'full' }
  | { readonly reason: 'other-version' | 'bad-rules'; readonly detail: string };

export interface LobbyOptions {
  readonly version: string;
  readonly clock: Clock;
  /** Called after anything that a screen shows has changed. */
  readonly onChange: () => void;
  readonly onParting: (parting: Parting) => void;
}

/** What the host's and the guest's end of a lobby share. It lasts through every match on its link. */
export abstract class Lobby {
  abstract readonly side: Side;
  /** The guest has none until the host has sent it. */
  content: GameContent | undefined;
  setup = STANDARD_SETUP;
  isReady = false;
  isFriendReady = false;
  /** The latest match. It stays when it is over, and when the friend is gone. */
  match: OnlineMatch | undefined;
  protected link: Link | undefined;
  protected offer = 0;

  constructor(protected readonly options: LobbyOptions) {}

  get isFriendHere(): boolean {
    return this.link !== undefined;
  }

  get pingMs(): number | undefined {
    return this.link?.pingMs;
  }

  /** A match that is over runs on, so that the other side can confirm its end and both can watch the ruin. */
  update(): void {
    this.link?.update();
    if (this.link) this.match?.session.update();
  }

  setReady(isReady: boolean): void {
    if (this.match && !this.match.isOver) return;
    this.isReady = isReady;
    this.announce();
  }

  close(): void {
    this.link?.close();
    this.link = undefined;
  }

  /** Tells the friend, and the screen, what has changed at this end. */
  protected abstract announce(): void;
  protected abstract receive(bytes: Uint8Array): void;

  protected connect(transport: Transport): void {
    this.link = new Link(transport, this.options.clock);
    this.link.onMessage('lobby', (bytes) => this.receive(bytes));
    this.link.onLost((reason) => this.part({ reason }));
  }

  protected part(parting: Parting): void {
    this.close();
    this.isReady = this.isFriendReady = false;
    this.options.onParting(parting);
  }

  protected startMatch(seed: number): void {
    const { link, content } = this;
    if (!link || !content) return;
    const via = { link, clock: this.options.clock, match: this.offer };
    this.match = new OnlineMatch(content.rules, toMatchOptions(this.setup, seed), this.side, via);
    this.isReady = this.isFriendReady = false;
  }
}
