// Every tool of the editor, with its key, icon and hint.
import type { MapXRange, MapTeamName } from '../../content/map/document';
import type { MapPointItem, MapXRangeItem } from '../../editor/items';
import type { GroundPaintLayer } from '../../editor/paint';
import type { SculptBrush } from '../../editor/terrain/brushes';
import type { DeviceKindIndex, MaterialKindIndex, Rules } from '../../sim';
import { SCENERY_KINDS } from '../../sim/scenery';
import type { Vec } from '../../view/space';

/** What a tool that is swept over the ground does. */
export type EditorBrushAction =
  { kind: 'sculpt'; brush: SculptBrush } | { kind: 'paint'; layer: GroundPaintLayer };

/** What a press with a tool does. */
export type EditorToolAction = Readonly<
  | EditorBrushAction
  | { kind: 'select' | 'water' | 'starter' | 'demolish' }
  | { kind: 'span'; make: (span: MapXRange, team: MapTeamName) => MapXRangeItem }
  | { kind: 'point'; make: (at: Vec, team: MapTeamName) => MapPointItem }
  | { kind: 'strut'; material: MaterialKindIndex }
  | { kind: 'device'; device: DeviceKindIndex }
>;

/** By tool name, an SVG path in a square of 16. Other tools have a colour instead, shown as a swatch. */
const ICONS: Record<string, string | number> = {
  Select: 'M4 2v11l3-3 2 4 2-1-2-4h4z',
  Raise: 'M1 14c4 0 4-6 7-6s3 6 7 6M8 5V1M6 3l2-2 2 2',
  Lower: 'M1 8c4 0 4 6 7 6s3-6 7-6M8 2v6M6 6l2 2 2-2',
  Smooth: 'M1 10c4-7 6 5 14-3',
  Flatten: 'M1 13l3-6h8l3 6',
  Cliff: 'M1 4h7v9h7',
  Water: 'M1 6q2-3 4.5 0T10 6t5 0M1 11q2-3 4.5 0T10 11t5 0',
  'Build zone': 'M3 14V2l5 2-5 2M13 14V2M3 12h10',
  'Spawn point': 'M2 13q1-8 6-8t6 8zM8 13v-3',
  Outpost: 'M4 15l2-8h4l2 8M4 7l4-5 4 5z',
  Trough: 'M2 6h12l-2 5H4zM5 11v3M11 11v3',
  Pier: 'M1 7h14M4 5v9M12 4v10',
  'Scatter zone': 'M1 13h14M3 10h1M7 7h1M11 10h1M9 5l3-3 3 3z',
  'Cover-free zone': 'M1 13h14M3 10h1M7 7h1M11 10h1',
  'Sailing limit': 'M2 3v11M14 3v11M5 10h6l-1 2H6z',
  'Starter fort': 'M2 14V7h4V3h4v4h4v7zM2 14l4-7 4 7 4-7',
  Demolish: 'M3 3l10 10M13 3L3 13',
};

function tool(name: string, key: string, action: EditorToolAction, hint: string, icon = ICONS[name]) {
  return { name, key, action, hint, icon } as const;
}

export type EditorTool = ReturnType<typeof tool>;

export const capitalise = (text: string) => text[0].toUpperCase() + text.slice(1);

const sculptTool = (brush: SculptBrush, key: string, hint: string) =>
  tool(capitalise(brush), key, { kind: 'sculpt', brush }, hint);
const paintTool = (layer: GroundPaintLayer, key: string, colour: number, hint: string) =>
  tool(capitalise(layer), key, { kind: 'paint', layer }, hint, colour);
const markerTool = (type: 'pier' | 'trough' | 'outpost', key: string, hint: string) =>
  tool(capitalise(type), key, { kind: 'point', make: ({ x }) => ({ type, x }) }, hint);

export const SELECT_TOOL = tool(
  'Select',
  'V',
  { kind: 'select' },
  'Click the ground or a thing to inspect it. Drag a thing, or the end of a zone, to move it.',
);

const SCULPT_TOOLS = [
  sculptTool('raise', 'Q', 'Hold or drag to raise the ground. Shift lowers it.'),
  sculptTool('lower', 'W', 'Hold or drag to lower the ground. Shift raises it.'),
  sculptTool('smooth', 'E', 'Hold or drag to round off bumps and edges.'),
  sculptTool('flatten', 'R', 'Drag to level the ground to its height where you began.'),
  sculptTool('cliff', 'C', 'Drag to set the ground at the height of the cursor, with sheer sides.'),
];

const PAINT_TOOLS = [
  paintTool('soil', 'A', 0x8a6240, 'Paint soil, which takes foundations, over rock and ore.'),
  paintTool('rock', 'S', 0x8d929b, 'Paint rock, which takes no foundations.'),
  paintTool('ore', 'D', 0xcfe0f2, 'Paint deposits of ore. A mine stands on each.'),
];

const BOUNDS_TOOLS = [
  tool(
    'Water',
    'U',
    { kind: 'water' },
    'Click or drag to set the level of the water. Below all the ground, there is none.',
  ),
  tool(
    'Build zone',
    'Z',
    { kind: 'span', make: (span, team) => ({ type: 'zone', team, ...span }) },
    'Drag across the ground where that side may build.',
  ),
];

const PLACE_TOOLS = [
  tool(
    'Spawn point',
    '',
    { kind: 'point', make: ({ x }, team) => ({ type: 'spawn', team, x }) },
    "Click where that side's sapper starts and returns.",
  ),
  markerTool('outpost', 'O', 'Click to place an outpost, which pays the side that takes it.'),
  markerTool('trough', 'T', 'Click to place a trough, where horses are hired.'),
  markerTool('pier', 'I', 'Click on a shore to place a pier, where boats are hired.'),
  tool(
    'Scatter zone',
    'X',
    { kind: 'span', make: (span) => ({ type: 'scatter', ...span }) },
    'Drag across ground that each match strews with rocks and scrap. The faint ones are a sample.',
  ),
  tool(
    'Cover-free zone',
    '',
    { kind: 'span', make: (span) => ({ type: 'scatter', ...span, coverFree: true }) },
    'Drag across ground that each match strews with scrap, and no rocks.',
  ),
  tool(
    'Sailing limit',
    '',
    { kind: 'span', make: (span) => ({ type: 'sailing', ...span }) },
    'Drag across the water that boats stay in.',
  ),
];

const SCENERY_TOOLS = SCENERY_KINDS.map((kind) =>
  tool(
    capitalise(kind),
    '',
    { kind: 'point', make: (at) => ({ type: 'scenery', kind, ...at }) },
    'Click in the air to drop it. Scenery piles up, and stops nothing in a match.',
    0xa88a62,
  ),
);

const FORT_TOOLS = [
  tool(
    'Starter fort',
    '',
    { kind: 'starter' },
    "Click in a build zone to set the usual fort down there, in place of that side's.",
  ),
  tool('Demolish', 'Y', { kind: 'demolish' }, 'Click a strut or a device to remove it.'),
];

const STRUT_HINT =
  'Drag from a joint or the ground for a strut, from a strut for a box, or along it for a new material.';

/** Every tool but Select, including one for each prop, material and device of the rules. */
export function editorToolGroups({ field, materials, devices }: Rules) {
  const propTools = field.props.map(({ name, saveName, colour, blocksShots }) =>
    tool(
      blocksShots ? `Cover ${name.toLowerCase()}` : name,
      '',
      { kind: 'point', make: ({ x }) => ({ type: 'prop', kind: saveName, x }) },
      'Click to drop it. Sappers and shots can break it.',
      colour,
    ),
  );
  const strutTools = materials.map(({ name, colour }, material) =>
    tool(name, material < 9 ? String(material + 1) : '', { kind: 'strut', material }, STRUT_HINT, colour),
  );
  const deviceTools = devices.map(({ name, colour, onOre }, device) => {
    const hint = `Click ${onOre ? 'ore in a build zone' : 'a level strut'} to mount it.`;
    return tool(name, '', { kind: 'device', device }, hint, colour);
  });
  return [
    { tab: 'Ground', title: 'Sculpt', tools: SCULPT_TOOLS },
    { tab: 'Ground', title: 'Paint', tools: PAINT_TOOLS },
    { tab: 'Ground', title: 'Bounds', tools: BOUNDS_TOOLS },
    { tab: 'Field', title: 'Places', tools: PLACE_TOOLS },
    { tab: 'Field', title: 'Props', tools: [...propTools, ...SCENERY_TOOLS] },
    { tab: 'Forts', title: 'Fort', tools: FORT_TOOLS },
    { tab: 'Forts', title: 'Struts', tools: strutTools },
    { tab: 'Forts', title: 'Devices', tools: deviceTools },
  ];
}
