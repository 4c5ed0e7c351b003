import type { DeclaredEnding } from '../match';
import type { OnlineMatchOptions, SavedOnlineMatch } from '../online/online-match';
import type { SavedSeat } from './saved-seat';

/** Why a visitor is out of a lobby for good. */
export type LobbyExitReason =
  | { readonly kind: 'closed' | 'full' | 'replaced' | 'garbled' }
  | { readonly kind: 'other-version'; readonly version: string }
  | { readonly kind: 'bad-rules'; readonly detail: string };

/** Something to tell the player, after which the lobby goes on. */
export type LobbyNotice =
  | { readonly kind: 'other-version-called'; readonly version: string }
  | { readonly kind: 'guest-left'; readonly name: string }
  | { readonly kind: 'guest-seated' | 'match-not-kept' };

/** What a lobby tells its owner. */
type LobbyEvent =
  /** Something that a screen shows has changed, pings and timers included, so the owner need not poll. */
  | { readonly kind: 'changed' }
  | { readonly kind: 'notice'; readonly notice: LobbyNotice }
  | { readonly kind: 'exit'; readonly reason: LobbyExitReason };

/** Where a page stores its seat in one lobby. */
export type LobbySeatStorage = OnlineMatchOptions['store'] & {
  saveSeat(seat: SavedSeat): void;
  saveContent(bytes: Uint8Array): void;
  /** As `ReplayRecorder.setOutcome`, for the stored replay of a match that is not running. */
  saveOutcome(offer: number, ending: DeclaredEnding | undefined): void;
};

/** What an earlier page left in the LobbySeatStorage. */
export interface SavedLobby extends SavedOnlineMatch {
  readonly seat: SavedSeat;
  readonly content?: Uint8Array;
}

export interface LobbyDependencies extends OnlineMatchOptions {
  readonly name: string;
  readonly store: LobbySeatStorage;
  readonly onEvent: (event: LobbyEvent) => void;
}
