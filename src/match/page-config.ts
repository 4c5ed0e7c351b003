import * as v from 'valibot';

/** What the server tells its page, as `config.json`. */
export const PageConfigSchema = v.object({
  /** Where the PeerJS broker is, on the page's own host and port. */
  brokerPath: v.string(),
  iceServers: v.array(
    v.object({ urls: v.string(), username: v.optional(v.string()), credential: v.optional(v.string()) }),
  ),
  /** What a host on localhost puts in the lobby link. Null if no other machine can reach the server. */
  lanOrigin: v.nullable(v.string()),
  /** The active mods, each with the text of its files by path. */
  mods: v.array(v.object({ folder: v.string(), files: v.record(v.string(), v.string()) })),
});

export type PageConfig = v.InferOutput<typeof PageConfigSchema>;
