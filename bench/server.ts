// What waiting lobbies cost one `serve`, and how long joining one takes. Each host and guest sends the
// same messages as a page. This part reads /proc, so it needs Linux.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startServe } from '../e2e/harness/fixtures';
import { figure, mustBeAtLeast, type BenchFigure, type BenchPartResult } from './figure';
import { median, percentile } from './statistics';

const LOBBIES = 2000;
const WAIT_SECONDS = 60;
const PROBE_INTERVAL_MS = 2000;
const JOINS = 200;
const SDP = 'x'.repeat(1000);

const readProc = (pid: number, name: string) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
const residentMb = (pid: number) => Number(/VmRSS:\s+(\d+)/.exec(readProc(pid, 'status'))![1]) / 1000;

/** Fields 14 and 15 are user and system time, in hundredths of a second. */
function processorSeconds(pid: number): number {
  const [user, system] = readProc(pid, 'stat').split(' ').slice(13).map(Number);
  return (user + system) / 100;
}

const newId = () => randomBytes(16).toString('hex');
const sendJson = (socket: WebSocket, message: object) => socket.send(JSON.stringify(message));
const nextMessage = async (socket: WebSocket) => String((await once(socket, 'message'))[0]);

async function dialBroker(host: string, id: string) {
  const socket = new WebSocket(`ws://${host}/broker/peerjs?key=peerjs&id=${id}&token=${newId()}`);
  assert.match(await nextMessage(socket), /OPEN/);
  return socket;
}

async function dialRelay(host: string, hello: object, expected: string) {
  const socket = new WebSocket(`ws://${host}/relay`);
  socket.on('open', () => sendJson(socket, hello));
  assert.equal(await nextMessage(socket), expected);
  return socket;
}

async function openLobby(host: string) {
  const [id, key, token] = [newId(), newId(), newId()];
  const [broker, relay] = await Promise.all([
    dialBroker(host, id),
    dialRelay(host, { role: 'host', key, token }, 'listening'),
  ]);
  broker.on('message', (text) => {
    const { type, src, payload } = JSON.parse(String(text));
    if (src !== id) sendJson(broker, { type: type === 'OFFER' ? 'ANSWER' : type, dst: src, payload });
  });
  relay.on(
    'message',
    (text) => String(text) === 'knock' && dialRelay(host, { role: 'answer', key, token }, 'paired'),
  );
  function probe() {
    sendJson(broker, { type: 'HEARTBEAT' });
    sendJson(broker, { type: 'CANDIDATE', dst: id, payload: 'echo'.padEnd(100) });
    relay.send('probe');
  }
  setTimeout(() => setInterval(probe, PROBE_INTERVAL_MS), Math.random() * PROBE_INTERVAL_MS);
  return { host, id, key, sockets: [broker, relay] };
}

type Lobby = Awaited<ReturnType<typeof openLobby>>;

/** The server's part in a WebRTC connection: the join request and its reply, then the offer and its answer. */
async function joinByBroker({ host, id }: Lobby) {
  const guest = await dialBroker(host, newId());
  sendJson(guest, { type: 'CANDIDATE', dst: id, payload: newId() });
  assert.match(await nextMessage(guest), /CANDIDATE/);
  sendJson(guest, { type: 'OFFER', dst: id, payload: SDP });
  assert.match(await nextMessage(guest), /ANSWER/);
  return guest;
}

const joinByRelay = ({ host, key }: Lobby) => dialRelay(host, { role: 'guest', key }, 'paired');

async function timeJoins(
  way: string,
  join: typeof joinByRelay,
  lobbies: readonly Lobby[],
): Promise<BenchFigure[]> {
  const timesMs: number[] = [];
  for (let count = 0; count < JOINS; count++) {
    const startMs = performance.now();
    const guest = await join(lobbies[Math.floor((count * lobbies.length) / JOINS)]);
    timesMs.push(performance.now() - startMs);
    guest.close();
    await sleep(10);
  }
  return [
    figure(`Join by the ${way}, median`, median(timesMs), 'ms'),
    figure('95th percentile', percentile(timesMs, 95), 'ms'),
  ];
}

const isOpen = ({ sockets }: Lobby) => sockets.every(({ readyState }) => readyState === WebSocket.OPEN);

export async function measure(): Promise<BenchPartResult> {
  const { localUrl, pid, stop } = await startServe('--host', '127.0.0.1');
  try {
    const emptyMb = residentMb(pid);
    const lobbies: Lobby[] = [];
    while (lobbies.length < LOBBIES) lobbies.push(await openLobby(`127.0.0.1:${new URL(localUrl).port}`));
    await sleep(2 * PROBE_INTERVAL_MS);
    const startSeconds = processorSeconds(pid);
    await sleep(WAIT_SECONDS * 1000);
    return {
      figures: [
        figure('Resident memory, empty', emptyMb, 'MB'),
        figure(`With ${LOBBIES} lobbies, after ${WAIT_SECONDS} s`, residentMb(pid), 'MB'),
        figure('Share of one core', (100 * (processorSeconds(pid) - startSeconds)) / WAIT_SECONDS, '%'),
        ...(await timeJoins('broker', joinByBroker, lobbies)),
        ...(await timeJoins('relay', joinByRelay, lobbies)),
        mustBeAtLeast('Lobbies still open', lobbies.filter(isOpen).length, '', LOBBIES),
      ],
    };
  } finally {
    await stop();
  }
}
