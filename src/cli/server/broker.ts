import type { IncomingMessage, Server } from 'node:http';
import express from 'express';
import { ExpressPeerServer, type IClient, type IMessage } from 'peer';
import type { ServerSocketPool } from './server-socket-pool';
import { closeSocketAsLobbyCrowded } from './join-limiter';
import { BROKER_LIMITS, MAX_BROKER_ID_CHARS, MAX_BROKER_JSON_DEPTH } from './limits';
import { MAX_BROKER_MESSAGE_BYTES } from './limits';
import { LobbyRegistry, type RegisteredLobby } from './lobby-registry';
import { createThrottledWebSocketServer, dropSocketIfBacklogged } from './socket-limits';

export const BROKER_PATH = 'broker/';

/** Besides its offer, a join attempt sends a few knocks and ICE candidates. */
const MESSAGES_PER_JOIN = 16;
const BYTES_PER_JOIN = 8192;

/** Runs a PeerJS broker on the WebSockets that are handed to the returned server. */
export function createPeerBroker(server: Server, pool: ServerSocketPool, limits = BROKER_LIMITS) {
  const lobbies = new LobbyRegistry(pool);
  const options = {
    path: `/${BROKER_PATH}peerjs`,
    maxPayload: MAX_BROKER_MESSAGE_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => mayRegister(req),
  };
  const sockets = createThrottledWebSocketServer(options, pool, limits);
  const broker = ExpressPeerServer(server, {
    createWebSocketServer: () => sockets,
    concurrent_limit: Infinity,
  });
  // Mounting starts the broker. The Express app is never served, so no route lists or hands out ids.
  express().use(broker);
  // A broker error means that one client sent garbage. Without a listener it would end the process.
  broker.on('error', () => {});

  broker.on('connection', (client) => {
    // Any id may be a host's. A client that reconnects gets its id back, and its old socket is closed.
    const socket = client.getSocket();
    if (socket) lobbies.open(client.getId(), client.getToken(), socket);
  });
  // PeerServer gives up on a silent client before its socket closes, and would then queue messages for it.
  broker.on('disconnect', (client: IClient) => lobbies.removeHost(client.getId()));

  // PeerServer emits each message before routing it, and drops the message if this listener throws.
  broker.on('message', (sender: IClient, message: IMessage) => {
    if (message.type === 'HEARTBEAT') return;
    // PeerServer would disconnect the receiver of a message that is nested too deeply to serialise.
    if (isDeeperThan(MAX_BROKER_JSON_DEPTH, message))
      throw new RangeError('The message is nested too deeply.');
    // For an absent id PeerServer would queue without limit, and answer EXPIRE only seconds later.
    if (!lobbies.find(message.dst)?.host)
      Object.assign(message, { type: 'EXPIRE', src: message.dst, dst: message.src, payload: undefined });
    const receiver = lobbies.find(message.dst);
    if (!receiver?.host) return;
    // Only a waiting host sends messages to its own id.
    if (message.src === message.dst) lobbies.confirm(receiver);
    else if (receiver.isConfirmed && message.dst !== sender.getId()) chargeJoin(receiver, sender, message);
    dropSocketIfBacklogged(receiver.host, pool, limits);
  });

  function chargeJoin({ joinLimiter }: RegisteredLobby, sender: IClient, message: IMessage): void {
    const socket = sender.getSocket();
    const client = socket && { token: sender.getToken(), address: pool.of(socket).source.address };
    if (client && joinLimiter.admit(client, costInJoins(message)) !== undefined) return;
    // Closing a guest's socket tells them that the server refused, not the host. A replying host stays connected.
    if (socket && !lobbies.find(sender.getId())?.isConfirmed) closeSocketAsLobbyCrowded(socket);
    throw new RangeError('The host gets too many join attempts.');
  }

  /** PeerServer protects an id only while its client is connected. This check protects it through a reload. */
  function mayRegister({ url = '' }: IncomingMessage): boolean {
    const { id = '', token = '' } = Object.fromEntries(new URL(url, 'ws://broker').searchParams);
    if (Math.max(id.length, token.length) > MAX_BROKER_ID_CHARS) return false;
    const lobby = lobbies.find(id);
    return !lobby || lobby.token === token || lobby.host !== undefined;
  }

  return sockets;
}

function costInJoins(message: IMessage): number {
  const share = message.type === 'OFFER' ? 1 : 1 / MESSAGES_PER_JOIN;
  return Math.max(share, JSON.stringify(message).length / BYTES_PER_JOIN);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
