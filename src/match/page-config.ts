import * as v from 'valibot';

const HOST_AND_PORT = String.raw`([\w.-]+|\[[\da-fA-F:.]+\])(:(?<port>\d{1,5}))?`;

const urlCheck = (pattern: string) => (text: string) => {
  const found = new RegExp(`^${pattern}$`).exec(text);
  const port = Number(found?.groups?.port ?? 1);
  return found !== null && port >= 1 && port <= 65_535;
};

export const isStunUrl = urlCheck(`stuns?:${HOST_AND_PORT}`);
export const isTurnUrl = urlCheck(String.raw`turns?:${HOST_AND_PORT}(\?transport=(udp|tcp))?`);

const IceServerSchema = v.object({
  urls: v.string(),
  username: v.optional(v.string()),
  credential: v.optional(v.string()),
});

/** The path, relative to the page, at which `serve` answers with `{ serverId }`. The id differs for each process. */
export const SERVER_ID_PATH = 'server-id.json';

/** The page's `config.json`: `serve` makes one for each request, and the build one for static hosts. */
export const PageConfigSchema = v.object({
  /** The PeerJS broker's URL. Like `relayUrl`, it may be relative to the page, so that it works behind a proxy. */
  brokerUrl: v.string(),
  relayUrl: v.nullable(v.string()),
  iceServers: v.array(IceServerSchema),
  /** The page's public address, if the host gave one with --public-url. */
  publicUrl: v.nullable(v.string()),
  /** The origin for lobby links when the host is on localhost with no public URL. Null if no other machine can connect. */
  lanOrigin: v.nullable(v.string()),
  /** The server's other network addresses, for a guest who cannot reach `lanOrigin`. */
  otherLanOrigins: v.optional(v.array(v.string())),
  /** The active mods, each with the text of its files by path. */
  mods: v.array(v.object({ folder: v.string(), files: v.record(v.string(), v.string()) })),
});

export type IceServer = v.InferOutput<typeof IceServerSchema>;
export type PageConfig = v.InferOutput<typeof PageConfigSchema>;
