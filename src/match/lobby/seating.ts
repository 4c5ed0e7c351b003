// The changes that the host makes to its state as people come, go and are seated.
import { HOST_ID, type LobbyState, type Member } from './state';
import type { Terms } from '../online/ticket';

export function changeTerms(state: LobbyState, change: Partial<Terms>): void {
  state.terms = { ...state.terms, ...change, offer: state.terms.offer + 1 };
  state.isHostReady = state.isGuestReady = false;
}

/** For a page that has only just opened: the guest keeps the seat, and nobody is connected. */
export function keepOnlyPlayers(state: LobbyState): void {
  const guests = state.members.filter(({ id }) => id === state.terms.guestId);
  for (const guest of guests) guest.isHere = false;
  state.members = [{ id: HOST_ID, name: '', isHere: true }, ...guests];
}

export function seatGuest(state: LobbyState, id: number | null): void {
  state.members = state.members.filter(({ isHere }) => isHere);
  // A host may get ready while waiting for a friend.
  const staysReady = state.isHostReady && state.terms.guestId === null;
  changeTerms(state, { guestId: id });
  state.isHostReady = staysReady;
  if (id !== null && id !== state.match?.ticket.terms.guestId) state.hostWins = state.guestWins = 0;
}

export function noteArrival(state: LobbyState, id: number, name: string): void {
  state.members = [...state.members.filter((member) => member.id !== id), { id, name, isHere: true }];
  if (id === state.terms.guestId) state.isGuestReady = false;
}

/** A spectator is struck off. The guest is kept, and returned. */
export function noteAbsence(state: LobbyState, id: number): Member | undefined {
  if (id !== state.terms.guestId) state.members = state.members.filter((member) => member.id !== id);
  const guest = state.members.find((member) => member.id === id);
  if (guest) guest.isHere = state.isGuestReady = false;
  return guest;
}
