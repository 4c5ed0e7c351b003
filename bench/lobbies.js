// node bench/lobbies.js [lobbies] [seconds]: what waiting lobbies cost one `serve`, and how long joining one takes.
// Each host and guest says to the server what a page says. It reads /proc, so it needs Linux.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';

const [lobbyCount = 2000, waitSeconds = 60] = process.argv.slice(2).map(Number);
const BINARY = fileURLToPath(new URL('../dist/cli/strutfall.js', import.meta.url));
const PROBE_INTERVAL_MS = 2000;
const JOINS = 200;
const SDP = 'x'.repeat(1000);

const server = spawn(process.execPath, [BINARY, 'serve', '--host', '127.0.0.1', '--port', '0']);
process.on('exit', () => server.kill());
const port = /localhost:(\d+)/.exec(await once(server.stdout, 'data'))[1];

const readProc = (name) => readFileSync(`/proc/${server.pid}/${name}`, 'utf8');
const residentMb = () => Math.round(/VmRSS:\s+(\d+)/.exec(readProc('status'))[1] / 1000);
/** Fields 14 and 15 are user and system time, in hundredths of a second. */
const processorSeconds = (fields = readProc('stat').split(' ')) => (+fields[13] + +fields[14]) / 100;

const newId = () => randomBytes(16).toString('hex');
const say = (socket, message) => socket.send(JSON.stringify(message));
const next = async (socket) => String(await once(socket, 'message').then(([data]) => data));

async function dialBroker(id) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/broker/peerjs?key=peerjs&id=${id}&token=${newId()}`);
  assert.match(await next(socket), /OPEN/);
  return socket;
}

async function dialRelay(hello, expected) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/relay`);
  socket.on('open', () => say(socket, hello));
  assert.equal(await next(socket), expected);
  return socket;
}

async function openLobby() {
  const [id, key, token] = [newId(), newId(), newId()];
  const sockets = await Promise.all([dialBroker(id), dialRelay({ role: 'host', key, token }, 'listening')]);
  const [broker, relay] = sockets;
  broker.on('message', (text) => {
    const { type, src, payload } = JSON.parse(text);
    if (src !== id) say(broker, { type: type === 'OFFER' ? 'ANSWER' : type, dst: src, payload });
  });
  relay.on(
    'message',
    (text) => String(text) === 'knock' && dialRelay({ role: 'answer', key, token }, 'paired'),
  );
  function probe() {
    say(broker, { type: 'HEARTBEAT' });
    say(broker, { type: 'CANDIDATE', dst: id, payload: 'echo'.padEnd(100) });
    relay.send('probe');
  }
  setTimeout(() => setInterval(probe, PROBE_INTERVAL_MS), Math.random() * PROBE_INTERVAL_MS);
  return { id, key, sockets };
}

/** The server's part in a WebRTC connection: the knock and its reply, then the offer and its answer. */
async function joinByBroker({ id }) {
  const guest = await dialBroker(newId());
  say(guest, { type: 'CANDIDATE', dst: id, payload: newId() });
  assert.match(await next(guest), /CANDIDATE/);
  say(guest, { type: 'OFFER', dst: id, payload: SDP });
  assert.match(await next(guest), /ANSWER/);
  return guest;
}

const joinByRelay = ({ key }) => dialRelay({ role: 'guest', key }, 'paired');

async function timeJoins(join, lobbies) {
  const timesMs = [];
  for (let count = 0; count < JOINS; count++) {
    const startMs = performance.now();
    const guest = await join(lobbies[Math.floor((count * lobbies.length) / JOINS)]);
    timesMs.push(performance.now() - startMs);
    guest.close();
    await sleep(10);
  }
  const at = (share) => timesMs.toSorted((a, b) => a - b)[Math.floor(share * JOINS)].toFixed(1);
  return `${at(0.5)} ms median, ${at(0.95)} ms at the 95th percentile`;
}

console.log(`Memory, empty: ${residentMb()} MB`);
const lobbies = [];
while (lobbies.length < lobbyCount) lobbies.push(await openLobby());
await sleep(2 * PROBE_INTERVAL_MS);
const startSeconds = processorSeconds();
await sleep(waitSeconds * 1000);
const load = (processorSeconds() - startSeconds) / waitSeconds;
console.log(`Memory, ${lobbyCount} lobbies after ${waitSeconds} s: ${residentMb()} MB`);
console.log(`Processor: ${Math.round(100 * load)}% of one core`);
console.log(`Join by the broker: ${await timeJoins(joinByBroker, lobbies)}`);
console.log(`Join by the relay: ${await timeJoins(joinByRelay, lobbies)}`);

const held = lobbies.filter(({ sockets }) =>
  sockets.every(({ readyState }) => readyState === WebSocket.OPEN),
);
console.log(`Lobbies still open: ${held.length}`);
process.exit(held.length === lobbyCount ? 0 : 1);
