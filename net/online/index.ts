// Connects a visitor to a host: over WebRTC if there is a route, else through the server's relay.
export { ConnectError } from './connection';
export type { ConnectFailureReason, ConnectionRoute, OnlineTransport, OnlineServers } from './connection';
export { openLobbyAsHost, type HostedLobby } from './host';
export { joinLobby } from './join';
export { isLobbyId, newHostLobbyKeys, newSecretId, type HostLobbyKeys } from './lobby-keys';
