import { relayKeyOf } from '../secret';
import type { RoutedTransport } from '../ways';
import { openRelayTransport } from './relay-transport';
import { dial } from './socket';

export function joinByRelay(relayUrl: string, secret: string, deadlineMs: number): Promise<RoutedTransport> {
  return openRelayTransport(dial(relayUrl, { role: 'guest', key: relayKeyOf(secret) }), deadlineMs);
}
