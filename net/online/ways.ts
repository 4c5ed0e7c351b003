// What the two ways of reaching a host, WebRTC and the relay, have in common.
import type { Transport } from '../link/transport';

export interface Servers {
  /** The PeerJS broker, as an http or https URL. PeerJS's own defaults never apply. */
  brokerUrl: string;
  iceServers: RTCIceServer[];
  /** The relay, as an http or https URL, if there is one. */
  relayUrl: string | null;
}

export type Route = 'direct' | 'turn' | 'server';

export interface RoutedTransport extends Transport {
  /** How the packets travel now, or null if they do not. */
  route(): Promise<Route | null>;
}

/** What a host hears from one way in. */
export interface DoorEvents {
  onCaller(transport: RoutedTransport): void;
  /** Called with false within 10 s of losing the server, and with true if it comes back. */
  onReachable(isReachable: boolean): void;
}

/** Takes no more callers. Those already handed over stay connected. */
export type CloseDoor = () => void;
