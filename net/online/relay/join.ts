import type { Patience } from '../connect-error';
import { relayKeyOf } from '../secret';
import type { RoutedTransport } from '../ways';
import { openRelayTransport } from './relay-transport';
import { dial } from './socket';

export function joinByRelay(relayUrl: string, secret: string, patience: Patience): Promise<RoutedTransport> {
  return openRelayTransport(dial(relayUrl, { role: 'guest', key: relayKeyOf(secret) }), patience);
}
