/** The colours and backdrop of one kind of landscape, such as grass or snow. */
export interface TerrainMaterial {
  readonly turf: number;
  readonly tufts: number;
  readonly flowers?: readonly number[];
  /** The soil's colours, from the surface down. */
  readonly soils: readonly [number, number, number];
  readonly rock: number;
  readonly sand: number;
  /** The sky's colours, from the zenith down to the horizon. */
  readonly sky: readonly [number, number, number];
  /** Frames of the atlas, for the backdrop. */
  readonly peaks: readonly string[];
  readonly tree: string;
  readonly treeShare: number;
  /** The far and the near ridge of the backdrop. */
  readonly ridges: readonly [number, number];
  /** Set only for the fallback material, so that nobody mistakes it for real ground. */
  readonly isChequered?: boolean;
}

const grass: TerrainMaterial = {
  turf: 0x6fae4b,
  tufts: 0x55943f,
  flowers: [0xffffff, 0xffffff, 0xf0684a, 0xfbe26a],
  soils: [0x7f5a3a, 0x694930, 0x523a29],
  rock: 0x858a93,
  sand: 0xd9c48f,
  sky: [0x4b94dc, 0x9fd0f4, 0xfff2e2],
  peaks: ['peak-0', 'peak-1'],
  tree: 'tree',
  treeShare: 0.45,
  ridges: [0xb0cdf0, 0x86b890],
};

export const TERRAIN_MATERIALS: ReadonlyMap<string, TerrainMaterial> = new Map(
  Object.entries<TerrainMaterial>({
    grass,
    steppe: {
      ...grass,
      turf: 0xc2b155,
      tufts: 0xa8923e,
      flowers: [0xb58ad8],
      soils: [0x96703f, 0x7d5a35, 0x60452d],
      sky: [0x5a8fcc, 0xbcd3e2, 0xffe2ac],
      treeShare: 0.08,
      ridges: [0xc2bede, 0xc2ba82],
    },
    desert: {
      turf: 0xe8c583,
      tufts: 0x8f9550,
      soils: [0xc98b52, 0xad6c42, 0x874f36],
      rock: 0x94827c,
      sand: 0xf0dcab,
      sky: [0x5c86c4, 0xd9c6c6, 0xffd9a4],
      peaks: ['mesa-0'],
      tree: 'cactus',
      treeShare: 0.12,
      ridges: [0xd0968c, 0xdca678],
    },
    snow: {
      turf: 0xf2f7fc,
      tufts: 0xdce8f4,
      soils: [0x70645f, 0x5a504f, 0x443e42],
      rock: 0x8c97a8,
      sand: 0xb9c4cc,
      sky: [0x5276b4, 0xa9c4e6, 0xf8e6e4],
      peaks: ['peak-1', 'peak-0'],
      tree: 'pine',
      treeShare: 0.55,
      ridges: [0xdbe4fa, 0xa4bbd4],
    },
  }),
);

const FALLBACK: TerrainMaterial = { ...grass, turf: 0xff4fd8, tufts: 0xff4fd8, isChequered: true };

export function terrainMaterialNamed(name = 'grass'): TerrainMaterial {
  return TERRAIN_MATERIALS.get(name) ?? FALLBACK;
}
