import {
  ConnectError,
  hostLobby,
  joinLobby,
  type Route,
  type RoutedTransport,
  type Servers,
} from '../../net/online';
import { GuestLobby, HostLobby, type Lobby, type LobbyOptions } from '../match/lobby';
import type { PageConfig } from '../match/page-config';
import { fetchConfig } from './loading';
import { makeLobbyLink, type LobbyLink } from './lobby-link';
import { chosenMap } from './maps/chosen-map';
import { loadGameContent } from './mods/load-content';
import { CONNECT_FAILURES, Notice } from './notice';
import { ownTurn } from './own-turn';
import { randomSeed } from './seed';

/** A lobby on the real network. */
export interface Room {
  readonly lobby: Lobby;
  /** Only the host has one to hand out. */
  readonly link?: LobbyLink;
  route: Route | null;
  close(): void;
}

export interface RoomOptions extends LobbyOptions {
  readonly onGuest: (hasEndedMatch: boolean) => void;
  readonly onNoRoute: () => void;
  readonly onBrokerChange: (isReachable: boolean) => void;
}

export async function hostRoom(options: RoomOptions): Promise<Room> {
  const config = await fetchConfig();
  const hosting = hostLobby(serversOf(config)).catch(explain);
  const loading = chosenMap().then((map) => loadGameContent({ map }));
  loading.catch(() => hosting.then((hosted) => hosted.close())).catch(() => {});
  const [hosted, content] = await Promise.all([hosting, loading]);

  const lobby = new HostLobby(options, content, randomSeed);
  const room: Room = {
    lobby,
    link: makeLobbyLink(location.href, config, hosted.id),
    route: null,
    close() {
      lobby.close();
      hosted.close();
    },
  };
  hosted.onBrokerChange(options.onBrokerChange);
  hosted.onNoRoute(() => !lobby.isFriendHere && options.onNoRoute());
  hosted.onGuest((transport) => {
    const wasInMatch = lobby.match !== undefined;
    if (!lobby.admit(transport)) return;
    noteRoute(room, transport);
    options.onGuest(wasInMatch);
  });
  return room;
}

export async function joinRoom(options: RoomOptions, id: string): Promise<Room> {
  const transport = await joinLobby(serversOf(await fetchConfig()), id).catch(explain);
  const lobby = new GuestLobby(options, transport);
  const room: Room = { lobby, route: null, close: () => lobby.close() };
  noteRoute(room, transport);
  return room;
}

function noteRoute(room: Room, transport: RoutedTransport): void {
  void transport.route().then((route) => (room.route = route ?? null));
}

function serversOf({ brokerUrl, relayUrl, iceServers }: PageConfig): Servers {
  const turn = ownTurn();
  return {
    brokerUrl: new URL(brokerUrl, location.href).href,
    relayUrl: relayUrl && new URL(relayUrl, location.href).href,
    iceServers: turn ? [...iceServers, turn] : iceServers,
  };
}

function explain(error: unknown): never {
  throw error instanceof ConnectError ? new Notice(CONNECT_FAILURES[error.reason]) : error;
}
