/** The colours of one kind of country. */
export interface TerrainMaterial {
  readonly turf: number;
  readonly tufts: number;
  /** From the surface down. */
  readonly soils: readonly [number, number, number];
  readonly rock: number;
  readonly sand: number;
  /** The far and the near ridge of the backdrop. */
  readonly ridges: readonly [number, number];
  /** Only the fallback is, so that nobody takes it for ground. */
  readonly isChequered?: boolean;
}

const grass: TerrainMaterial = {
  turf: 0x6fae4b,
  tufts: 0x55943f,
  soils: [0x7f5a3a, 0x694930, 0x523a29],
  rock: 0x858a93,
  sand: 0xd9c48f,
  ridges: [0x9db8d4, 0x86ad9c],
};

export const TERRAIN_MATERIALS: ReadonlyMap<string, TerrainMaterial> = new Map([
  ['grass', grass],
  [
    'steppe',
    {
      ...grass,
      turf: 0xc2b155,
      tufts: 0xa8923e,
      soils: [0x96703f, 0x7d5a35, 0x60452d],
      ridges: [0xb4bfd0, 0xb3b78f],
    },
  ],
  [
    'desert',
    {
      turf: 0xe8c583,
      tufts: 0x8f9550,
      soils: [0xc98b52, 0xad6c42, 0x874f36],
      rock: 0x94827c,
      sand: 0xf0dcab,
      ridges: [0xc9b4b8, 0xd3ac8c],
    },
  ],
  [
    'snow',
    {
      turf: 0xf2f7fc,
      tufts: 0xdce8f4,
      soils: [0x70645f, 0x5a504f, 0x443e42],
      rock: 0x8c97a8,
      sand: 0xb9c4cc,
      ridges: [0xc3d3e8, 0x9fb6c6],
    },
  ],
]);

const FALLBACK: TerrainMaterial = { ...grass, turf: 0xff4fd8, tufts: 0xff4fd8, isChequered: true };

export function materialNamed(name = 'grass'): TerrainMaterial {
  return TERRAIN_MATERIALS.get(name) ?? FALLBACK;
}
