import type { Signal } from '../../relay-protocol';
import { before, CONNECT_TIMEOUT_MS, ConnectError } from '../connect-error';
import { relayKeyOf, unguessableId } from '../secret';
import { startWatchdog } from '../watchdog';
import type { CloseDoor, DoorEvents } from '../ways';
import { openRelayTransport } from './relay-transport';
import { dial } from './socket';

/** Waits for guests at the relay, or rejects with a ConnectError within 10 s. */
export async function hostOnRelay(relayUrl: string, secret: string, events: DoorEvents): Promise<CloseDoor> {
  const key = relayKeyOf(secret);
  const token = unguessableId();
  const heard = new EventTarget();

  function listen(): WebSocket {
    const dialled = dial(relayUrl, { role: 'host', key, token });
    dialled.addEventListener('message', ({ data }: MessageEvent<Signal>) => {
      heard.dispatchEvent(new Event('message'));
      if (data !== 'knock') return;
      const deadlineMs = performance.now() + CONNECT_TIMEOUT_MS;
      // A guest that fails to connect is told so by its own page.
      openRelayTransport(dial(relayUrl, { role: 'answer', key }), deadlineMs).then(events.onCaller, () => {});
    });
    return dialled;
  }

  let socket = listen();
  const greeting = new Promise((resolve, reject) => {
    socket.addEventListener('message', resolve);
    socket.addEventListener('close', () => reject(new ConnectError('broker-silent')));
  });
  try {
    await before(performance.now() + CONNECT_TIMEOUT_MS, greeting, () => 'broker-silent');
  } catch (error) {
    socket.close();
    throw error;
  }

  const line = {
    probe() {
      if (socket.readyState === WebSocket.OPEN) socket.send('probe');
      if (socket.readyState === WebSocket.CLOSED) line.redial();
    },
    redial() {
      socket.close();
      socket = listen();
    },
  };
  const watchdog = startWatchdog(line, events.onReachable);
  heard.addEventListener('message', watchdog.answered);
  return () => {
    watchdog.stop();
    socket.close();
  };
}
