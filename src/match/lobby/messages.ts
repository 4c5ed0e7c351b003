import * as v from 'valibot';
import type { Link } from '../../../net';
import { SetupSchema } from '../setup';

const counter = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0x7fffffff));
const label = v.pipe(v.string(), v.maxLength(100));

export const HostMessage = v.variant('type', [
  /** The ruleset is checked by `compileRules`, exactly as the host's own was. */
  v.object({
    type: v.literal('welcome'),
    version: label,
    ruleset: v.unknown(),
    modNames: v.pipe(v.array(label), v.maxLength(100)),
  }),
  v.object({ type: v.literal('full') }),
  /** `offer` counts up whenever the terms change or a match starts, and being ready means ready for one offer. */
  v.object({ type: v.literal('terms'), offer: counter, setup: SetupSchema, isHostReady: v.boolean() }),
  v.object({ type: v.literal('start'), offer: counter, seed: counter }),
]);
export type HostMessage = v.InferOutput<typeof HostMessage>;

export const GuestMessage = v.object({ type: v.literal('ready'), offer: counter, isReady: v.boolean() });
export type GuestMessage = v.InferOutput<typeof GuestMessage>;

export function sendMessage(link: Link | undefined, message: HostMessage | GuestMessage): void {
  link?.sendMessage('lobby', new TextEncoder().encode(JSON.stringify(message)));
}

/** Undefined for anything that is not such a message. */
export function readMessage<Schema extends v.GenericSchema>(schema: Schema, bytes: Uint8Array) {
  const parsed = v.safeParse(
    v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema),
    new TextDecoder().decode(bytes),
  );
  return parsed.success ? (parsed.output as v.InferOutput<Schema>) : undefined;
}
