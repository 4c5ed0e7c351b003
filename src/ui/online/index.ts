// Playing with other people. Fetched when first needed, with PeerJS.
import { recoverLostWrites } from '../browser/crash-safe-storage';
import { HostConnection } from './host-connection';
import type { LobbyPageHooks } from './connection';
import './screens/online.css';
import { storedSeats, type StoredSeatEntry } from './seat-index';
import { findFreeSeat } from './seat-store';
import { VisitorConnection } from './visitor-connection';

export { LobbyScreen } from './screens/lobby-screen';
export { MatchControls, MenuActions, ResultActions } from './screens/match-parts';

export const createLobby = HostConnection.open;

/** Enters a lobby, in the seat that an earlier page of this browser had there, if any. */
export async function enterLobby(page: LobbyPageHooks, lobbyId: string) {
  await recoverLostWrites();
  const entries = storedSeats().filter((entry) => entry.lobbyId === lobbyId);
  return (await retakeSeat(page, entries)) ?? VisitorConnection.open(page, lobbyId);
}

/** Goes back into the best of these stored seats that no other tab is in, if there is one. */
export async function retakeSeat(page: LobbyPageHooks, entries: StoredSeatEntry[]) {
  const entry = await findFreeSeat(entries);
  if (entry?.hostToken) return HostConnection.reopen(page, entry, entry.hostToken);
  return entry && VisitorConnection.open(page, entry.lobbyId, entry);
}
