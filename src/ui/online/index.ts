// Playing with other people. Fetched when first needed, with PeerJS.
import { recoverDurable } from '../browser/durable';
import { HostRoom } from './host-room';
import type { Room, RoomPage } from './room';
import './screens/online.css';
import { LeaveButton, LeaveQuestion } from './screens/leaving';
import { LobbyScreen } from './screens/lobby-screen';
import { MatchControls, MenuActions, ResultActions } from './screens/match-parts';
import { seatEntries, type SeatEntry } from './seat-index';
import { findFreeSeat } from './seat-store';
import { VisitorRoom } from './visitor-room';

export { findFreeSeat };

export const screens = { LeaveButton, LeaveQuestion, LobbyScreen, MatchControls, MenuActions, ResultActions };

export const createRoom = (page: RoomPage): Promise<Room> => HostRoom.open(page);

/** In the seat that an earlier page of this browser had there, if any. */
export async function enterRoom(page: RoomPage, lobbyId: string): Promise<Room> {
  await recoverDurable();
  const entry = await findFreeSeat(seatEntries().filter((each) => each.lobbyId === lobbyId));
  return entry ? returnToRoom(page, entry) : VisitorRoom.open(page, lobbyId);
}

export function returnToRoom(page: RoomPage, entry: SeatEntry): Promise<Room> {
  const { hostToken, lobbyId } = entry;
  return hostToken ? HostRoom.reopen(page, entry, hostToken) : VisitorRoom.open(page, lobbyId, entry);
}
