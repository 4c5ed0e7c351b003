// The lobby and its matches, on any transport; see docs/lobby.md.
export { packContent, unpackContent, type ContentBundle } from './content-bundle';
export { LobbyHostRole, openHostLobby } from './host';
export type { Lobby } from './lobby';
export type {
  LobbyExitReason,
  LobbyNotice,
  LobbyDependencies,
  LobbySeatStorage,
  SavedLobby,
} from './options';
export { isGuestSeat, isSeatInMatch, SavedSeatSchema, type SavedSeat } from './saved-seat';
export { openVisitorLobby, type LobbyVisitorRole } from './visitor';
