import * as v from 'valibot';

export function encodeJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** Parses JSON text or bytes. Returns undefined for anything that does not fit the schema. */
export function decodeJson<Schema extends v.GenericSchema>(schema: Schema, source: Uint8Array | string) {
  const text = typeof source === 'string' ? source : new TextDecoder().decode(source);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema as v.GenericSchema), text, {
    abortEarly: true,
  });
  return parsed.success ? (parsed.output as v.InferOutput<Schema>) : undefined;
}
