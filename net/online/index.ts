// Connects a visitor to a host: over WebRTC if there is a route, else through the server's relay.
export { ConnectError } from './connection';
export type { ConnectFailure, Route, RoutedTransport, Servers } from './connection';
export { hostLobby, type HostedLobby } from './host';
export { joinLobby } from './join';
export { isSecret, newHostKeys, unguessableId, type HostKeys } from './lobby-keys';
