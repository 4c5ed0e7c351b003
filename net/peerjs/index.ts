// The WebRTC transport, with PeerJS for the introductions.
export type { Broker } from './broker';
export { ConnectError, type ConnectFailure } from './connect-error';
export { hostLobby, type HostedLobby } from './host';
export { joinLobby } from './join';
export type { PeerTransport, Route } from './peer-transport';
