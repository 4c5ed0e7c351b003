export { GuestLobby } from './guest-lobby';
export { HostLobby } from './host-lobby';
export { Lobby, type LobbyOptions, type Parting } from './lobby';
