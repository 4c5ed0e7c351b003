// Playing with other people. Fetched when first needed, with PeerJS.
import { recoverLocalStorageWrites } from '../browser/crash-safe-storage';
import { HostLobbyConnection } from './host-lobby-connection';
import type { LobbyPageHooks } from './connection';
import './screens/online.css';
import { storedSeats, type StoredSeatEntry } from './seat-index';
import { findSeatNotOpenInOtherTab } from './seat-store';
import { VisitorLobbyConnection } from './visitor-lobby-connection';

export { LobbyScreen } from './screens/lobby-screen';
export { MatchControls, MenuActions, ResultActions } from './screens/match-parts';

export const createLobby = HostLobbyConnection.open;

/** Enters a lobby, in the seat that an earlier page of this browser had there, if any. */
export async function enterLobby(page: LobbyPageHooks, lobbyId: string) {
  await recoverLocalStorageWrites();
  const entries = storedSeats().filter((entry) => entry.lobbyId === lobbyId);
  return (await retakeSeat(page, entries)) ?? VisitorLobbyConnection.open(page, lobbyId);
}

/** Goes back into the best of these stored seats that no other tab is in, if there is one. */
export async function retakeSeat(page: LobbyPageHooks, entries: StoredSeatEntry[]) {
  const entry = await findSeatNotOpenInOtherTab(entries);
  if (entry?.hostToken) return HostLobbyConnection.reopen(page, entry, entry.hostToken);
  return entry && VisitorLobbyConnection.open(page, entry.lobbyId, entry);
}
