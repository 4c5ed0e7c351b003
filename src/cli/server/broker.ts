import type { Server } from 'node:http';
import express from 'express';
import { ExpressPeerServer, type IClient, type IMessage } from 'peer';
import { WebSocketServer, type WebSocket } from 'ws';
import { BROKER_LIMITS, MAX_SIGNAL_BYTES, MAX_SIGNAL_DEPTH, type SocketLimits } from './limits';
import { dropIfDeaf, police } from './police';

export const BROKER_PATH = 'broker/';

/** Runs a PeerJS broker on whatever sockets are given to the result. */
export function createBroker(server: Server, limits: SocketLimits = BROKER_LIMITS): WebSocketServer {
  const sockets = new WebSocketServer({
    noServer: true,
    path: `/${BROKER_PATH}peerjs`,
    maxPayload: MAX_SIGNAL_BYTES,
  });
  police(sockets, limits);
  const broker = ExpressPeerServer(server, {
    createWebSocketServer: () => sockets,
    concurrent_limit: limits.socketsInAll,
  });
  // Mounting starts it. The app is never served, so there is no route that lists or hands out ids.
  express().use(broker);
  // Its errors are each one client's garbage, and without a listener they would end the process.
  broker.on('error', () => {});

  const socketsById = new Map<string, WebSocket | null>();
  broker.on('connection', (client) => {
    // A peer that returns gets its id back, and the broker forgets its old socket without closing it.
    socketsById.get(client.getId())?.terminate();
    socketsById.set(client.getId(), client.getSocket());
  });
  broker.on('disconnect', (client: IClient) => socketsById.delete(client.getId()));

  // The broker shows us each message before routing it, and drops one at which we throw.
  broker.on('message', (_sender: IClient, message: IMessage) => {
    if (message.type === 'HEARTBEAT') return;
    // For a message nested too deeply to be written out again, it would hang up on the receiver.
    if (isDeeperThan(MAX_SIGNAL_DEPTH, message)) throw new RangeError('The message is nested too deeply.');
    // For an absent id it would queue without limit, and give this answer seconds later.
    if (!socketsById.has(message.dst))
      Object.assign(message, { type: 'EXPIRE', src: message.dst, dst: message.src, payload: undefined });
    const receiver = socketsById.get(message.dst);
    if (receiver) dropIfDeaf(receiver, limits);
  });

  return sockets;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
