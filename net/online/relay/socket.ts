import type { Hello } from '../../relay-protocol';

export function dial(relayUrl: string, hello: Hello): WebSocket {
  const socket = new WebSocket(relayUrl.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('open', () => socket.send(JSON.stringify(hello)));
  return socket;
}
