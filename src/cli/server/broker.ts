import type { Server } from 'node:http';
import express from 'express';
import { ExpressPeerServer, type IClient, type IMessage } from 'peer';
import { WebSocketServer } from 'ws';

export const BROKER_PATH = 'broker/';

/** An offer, the largest thing that a browser sends, is about 1 kB. */
export const MAX_SIGNAL_BYTES = 16 * 1024;

/** What may wait for a client that does not read. */
const MAX_BACKLOG_BYTES = 256 * 1024;

/** Runs a PeerJS broker on whatever sockets are given to the result. */
export function createBroker(server: Server): WebSocketServer {
  const sockets = new WebSocketServer({
    noServer: true,
    path: `/${BROKER_PATH}peerjs`,
    maxPayload: MAX_SIGNAL_BYTES,
  });
  const broker = ExpressPeerServer(server, { createWebSocketServer: () => sockets });
  // Mounting starts it. The app is never served, so there is no route that lists or hands out ids.
  express().use(broker);
  // Its errors are each one client's garbage, and without a listener they would end the process.
  broker.on('error', () => {});

  const clients = new Map<string, IClient>();
  broker.on('connection', (client) => clients.set(client.getId(), client));
  broker.on('disconnect', (client: IClient) => clients.delete(client.getId()));
  broker.on('message', (_sender: IClient, message: IMessage) => keepFromQueueing(message, clients));

  return sockets;
}

/**
 * The broker would queue without limit for an absent id, and tell the sender seconds later. It shows us each
 * message before routing it, so we turn such a one into that answer: a dead link is then reported at once.
 */
function keepFromQueueing(message: IMessage, clients: ReadonlyMap<string, IClient>): void {
  if (message.type === 'HEARTBEAT') return;
  const socket = clients.get(message.dst)?.getSocket();
  if (!socket)
    Object.assign(message, { type: 'EXPIRE', src: message.dst, dst: message.src, payload: undefined });

  const receiver = clients.get(message.dst)?.getSocket();
  if (receiver && receiver.bufferedAmount > MAX_BACKLOG_BYTES) receiver.terminate();
}
