// Test clients that send a server what a page sends, each as if from a chosen address.
import { randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

export const newId = () => randomBytes(16).toString('hex');

/** The headers with which a proxy on loopback passes a request on. */
export const viaProxy = (forwardedFor?: string) => ({
  host: 'siege.example',
  ...(forwardedFor && { 'x-forwarded-for': forwardedFor }),
});

/** `headersOf` is called for each new connection. Without it, the client is a browser on the server's machine. */
export function testClient(port: number, headersOf = () => ({})) {
  const opened = [];
  onTestFinished(() => opened.forEach((socket) => (socket.terminate ?? socket.destroy).call(socket)));

  function openSocket(path: string, hello?) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${path}`, { headers: headersOf() });
    opened.push(socket.on('error', () => {}));
    const inbox = on(socket, 'message');
    const closed = new Promise((resolve) => socket.on('close', () => resolve('closed')));
    if (hello) socket.on('open', () => socket.send(JSON.stringify(hello)));
    const next = () =>
      Promise.race([
        inbox.next().then(
          ({ value }) => String(value[0]),
          () => 'closed',
        ),
        closed,
      ]);
    return { socket, closed, next, send: (message) => socket.send(JSON.stringify(message)) };
  }

  const relay = (hello) => openSocket('relay', hello);
  const broker = (id = newId(), token = newId()) =>
    openSocket(`broker/peerjs?key=peerjs&id=${id}&token=${token}`);

  /** Opens a TCP connection, and sends `text` if it is given. */
  async function openTcp(text?: string) {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    opened.push(socket);
    await once(socket, 'connect');
    const lines = Object.entries({ host: 'localhost', ...headersOf() }).map((pair) => pair.join(': '));
    if (text) socket.write(text.replaceAll('HEADERS', lines.join('\r\n')));
    return socket;
  }

  async function fetchStatus(path: string) {
    const options = { host: '127.0.0.1', port, path, headers: headersOf(), agent: false };
    const [response] = await once(get(options), 'response');
    await once(response.resume(), 'end');
    return response.statusCode;
  }

  /** Registers a lobby at the broker and the relay, and answers every guest. */
  async function host({ id = newId(), token = newId() } = {}) {
    const [atBroker, atRelay] = [broker(id, token), relay({ role: 'host', key: id, token })];
    expect([await atBroker.next(), await atRelay.next()]).toEqual(['{"type":"OPEN"}', 'listening']);
    atBroker.send({ type: 'CANDIDATE', dst: id });
    await atBroker.next();
    const lobby = { id, token, sockets: [atBroker, atRelay], joinAttempts: 0 };
    atBroker.socket.on('message', (text) => {
      const { type, src } = JSON.parse(text);
      if (type !== 'OFFER') return;
      lobby.joinAttempts++;
      atBroker.send({ type: 'ANSWER', dst: src });
    });
    atRelay.socket.on('message', (text) => {
      if (String(text) !== 'knock') return;
      lobby.joinAttempts++;
      const { socket } = relay({ role: 'answer', key: id, token });
      socket.on('message', (frame, isBinary) => isBinary && socket.send(frame));
    });
    return lobby;
  }

  async function sendOffer({ id }, token?: string) {
    const guest = broker(newId(), token);
    if ((await guest.next()) === 'closed') return 'closed';
    guest.send({ type: 'OFFER', dst: id });
    return guest.next();
  }

  /** Loads the page, then joins by the broker and by the relay. Returns the relay socket, which the host echoes. */
  async function join(lobby, token = newId()) {
    expect([await fetchStatus('/'), await fetchStatus('/config.json')]).toEqual([200, 200]);
    expect(await sendOffer(lobby, token)).toContain('ANSWER');
    const relayed = relay({ role: 'guest', key: lobby.id, token });
    expect(await relayed.next()).toBe('paired');
    return relayed;
  }

  const countOpen = () => opened.filter(({ readyState }) => readyState === WebSocket.OPEN).length;
  return { relay, broker, openTcp, fetchStatus, host, sendOffer, join, countOpen };
}

export async function closeSockets(...sockets) {
  for (const { socket } of sockets) socket.close();
  await Promise.all(sockets.map(({ closed }) => closed));
}

export async function expectEcho(relayed) {
  relayed.socket.send(Buffer.from('still here'));
  expect(await relayed.next()).toBe('still here');
}
