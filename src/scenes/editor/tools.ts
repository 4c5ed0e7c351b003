// Every tool of the editor, with its key and what it says of itself.
import type { SideKey, Span } from '../../content/map/document';
import type { Layer } from '../../editor/paint';
import type { SculptBrush } from '../../editor/terrain/brushes';
import type { PointThing, SpanThing } from '../../editor/things';
import type { DeviceIndex, MaterialIndex, Rules } from '../../sim';
import { SCENERY_KINDS } from '../../sim/scenery';
import type { Vec } from '../../view/space';

export type Use =
  | { readonly kind: 'select' | 'water' | 'starter' | 'demolish' }
  | { readonly kind: 'sculpt'; readonly brush: SculptBrush }
  | { readonly kind: 'paint'; readonly layer: Layer }
  | { readonly kind: 'span'; readonly make: (span: Span, side: SideKey) => SpanThing }
  | { readonly kind: 'point'; readonly make: (at: Vec, side: SideKey) => PointThing }
  | { readonly kind: 'strut'; readonly material: MaterialIndex }
  | { readonly kind: 'device'; readonly device: DeviceIndex };

export interface Tool {
  readonly name: string;
  readonly key: string;
  readonly hint: string;
  /** An SVG path in a square of 16, or the colour of a swatch. */
  readonly icon: string | number;
  readonly use: Use;
}

export interface ToolGroup {
  readonly tab: 'Ground' | 'Field' | 'Forts';
  readonly title: string;
  readonly tools: readonly Tool[];
}

const tool = (name: string, key: string, icon: Tool['icon'], use: Use, hint: string): Tool => ({
  name,
  key,
  icon,
  use,
  hint,
});
const sculpt = (brush: SculptBrush): Use => ({ kind: 'sculpt', brush });
const paint = (layer: Layer): Use => ({ kind: 'paint', layer });
const marker = (type: 'pier' | 'trough' | 'outpost'): Use => ({
  kind: 'point',
  make: ({ x }) => ({ type, x }),
});

export const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

export const SELECT = tool(
  'Select',
  'V',
  'M4 2v11l3-3 2 4 2-1-2-4h4z',
  { kind: 'select' },
  'Click the ground or a thing to inspect it. Drag a thing, or the end of a zone, to move it.',
);

const SCULPTING = [
  tool(
    'Raise',
    'Q',
    'M1 14c4 0 4-6 7-6s3 6 7 6M8 5V1M6 3l2-2 2 2',
    sculpt('raise'),
    'Hold or drag to raise the ground. Shift lowers it.',
  ),
  tool(
    'Lower',
    'W',
    'M1 8c4 0 4 6 7 6s3-6 7-6M8 2v6M6 6l2 2 2-2',
    sculpt('lower'),
    'Hold or drag to lower the ground. Shift raises it.',
  ),
  tool('Smooth', 'E', 'M1 10c4-7 6 5 14-3', sculpt('smooth'), 'Hold or drag to round off bumps and edges.'),
  tool(
    'Flatten',
    'R',
    'M1 13l3-6h8l3 6',
    sculpt('flatten'),
    'Drag to level the ground to its height where you began.',
  ),
  tool(
    'Cliff',
    'C',
    'M1 4h7v9h7',
    sculpt('cliff'),
    'Drag to set the ground at the height of the cursor, with sheer sides.',
  ),
];

const PAINTING = [
  tool('Soil', 'A', 0x8a6240, paint('soil'), 'Paint soil, which takes foundations, over rock and ore.'),
  tool('Rock', 'S', 0x8d929b, paint('rock'), 'Paint rock, which takes no foundations.'),
  tool('Ore', 'D', 0xcfe0f2, paint('ore'), 'Paint deposits of ore. A mine stands on each.'),
];

const BOUNDS = [
  tool(
    'Water',
    'U',
    'M1 6q2-3 4.5 0T10 6t5 0M1 11q2-3 4.5 0T10 11t5 0',
    { kind: 'water' },
    'Click or drag to set the level of the water. Below all the ground, there is none.',
  ),
  tool(
    'Build zone',
    'Z',
    'M3 14V2l5 2-5 2M13 14V2M3 12h10',
    { kind: 'span', make: (span, side) => ({ type: 'zone', side, ...span }) },
    'Drag across the ground where that side may build.',
  ),
];

const SCATTER_ICON = 'M1 13h14M3 10h1M7 7h1M11 10h1';
const FIELD = [
  tool(
    'Spawn point',
    '',
    'M2 13q1-8 6-8t6 8zM8 13v-3',
    { kind: 'point', make: ({ x }, side) => ({ type: 'spawn', side, x }) },
    "Click where that side's sapper starts and returns.",
  ),
  tool(
    'Outpost',
    'O',
    'M4 15l2-8h4l2 8M4 7l4-5 4 5z',
    marker('outpost'),
    'Click to place an outpost, which pays the side that takes it.',
  ),
  tool(
    'Trough',
    'T',
    'M2 6h12l-2 5H4zM5 11v3M11 11v3',
    marker('trough'),
    'Click to place a trough, where horses are hired.',
  ),
  tool(
    'Pier',
    'I',
    'M1 7h14M4 5v9M12 4v10',
    marker('pier'),
    'Click on a shore to place a pier, where boats are hired.',
  ),
  tool(
    'Scatter zone',
    'X',
    `${SCATTER_ICON}M9 5l3-3 3 3z`,
    { kind: 'span', make: (span) => ({ type: 'scatter', ...span }) },
    'Drag across ground that each match strews with rocks and scrap. The faint ones are a sample.',
  ),
  tool(
    'Cover-free zone',
    '',
    SCATTER_ICON,
    { kind: 'span', make: (span) => ({ type: 'scatter', ...span, coverFree: true }) },
    'Drag across ground that each match strews with scrap, and no rocks.',
  ),
  tool(
    'Sailing limit',
    '',
    'M2 3v11M14 3v11M5 10h6l-1 2H6z',
    { kind: 'span', make: (span) => ({ type: 'sailing', ...span }) },
    'Drag across the water that boats stay in.',
  ),
];

const SCENERY = SCENERY_KINDS.map((kind) =>
  tool(
    capitalised(kind),
    '',
    0xa88a62,
    { kind: 'point', make: (at) => ({ type: 'scenery', kind, ...at }) },
    'Click in the air to drop it. Scenery piles up, and stops nothing in a match.',
  ),
);

const WHOLE_FORTS = [
  tool(
    'Starter fort',
    '',
    'M2 14V7h4V3h4v4h4v7zM2 14l4-7 4 7 4-7',
    { kind: 'starter' },
    "Click in a build zone to set the usual fort down there, in place of that side's.",
  ),
  tool(
    'Demolish',
    'Y',
    'M3 3l10 10M13 3L3 13',
    { kind: 'demolish' },
    'Click a strut or a device to remove it.',
  ),
];

const STRUT_HINT =
  'Drag from a joint or the ground for a strut, from a strut for a box, or along it for a new material.';

/** With the props, materials and devices of these rules, a mod's too. */
export function toolGroups({ field, materials, devices }: Rules): ToolGroup[] {
  const props = field.props.map(({ name, saveName, colour, blocksShots }) =>
    tool(
      blocksShots ? `Cover ${name.toLowerCase()}` : name,
      '',
      colour,
      { kind: 'point', make: ({ x }) => ({ type: 'prop', kind: saveName, x }) },
      'Click to drop it. Sappers and shots can break it.',
    ),
  );
  const struts = materials.map(({ name, colour }, material) =>
    tool(name, material < 9 ? String(material + 1) : '', colour, { kind: 'strut', material }, STRUT_HINT),
  );
  const mounts = devices.map(({ name, colour, onOre }, device) =>
    tool(
      name,
      '',
      colour,
      { kind: 'device', device },
      `Click ${onOre ? 'ore in a build zone' : 'a level strut'} to mount it.`,
    ),
  );
  return [
    { tab: 'Ground', title: 'Sculpt', tools: SCULPTING },
    { tab: 'Ground', title: 'Paint', tools: PAINTING },
    { tab: 'Ground', title: 'Bounds', tools: BOUNDS },
    { tab: 'Field', title: 'Places', tools: FIELD },
    { tab: 'Field', title: 'Props', tools: [...props, ...SCENERY] },
    { tab: 'Forts', title: 'Fort', tools: WHOLE_FORTS },
    { tab: 'Forts', title: 'Struts', tools: struts },
    { tab: 'Forts', title: 'Devices', tools: mounts },
  ];
}
