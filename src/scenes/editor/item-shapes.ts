// The name and the extent of each map item, which drawing, picking and zooming share.
import { MAP_TEAM_NAMES, type MapTeamName } from '../../content/map/document';
import { FLAT_TERRAIN } from '../../content/map/terrain';
import { MISSING_CONTENT_COLOUR } from '../../editor/editor-fort-world';
import { mapFortOfTeam } from '../../editor/forts';
import { listMapItems, type MapItem, type MapPointItem, type MapXRangeItem } from '../../editor/items';
import { mapTerrainIfEnabled } from '../../editor/measures';
import { terrainWidth } from '../../editor/terrain/heights';
import { METRE } from '../../fixed';
import { isCover } from '../../sim';
import { SCENERY_DIMENSIONS } from '../../sim/scenery';
import { TEAM_LABELS } from '../../view/palette';
import { rectContains, type Rect, type Vec } from '../../view/space';
import type { MapEditor } from './map-editor';
import { capitalise } from './tools';

/** The width, the height and the depth underground of each marker, in metres. */
const MARKER_SIZES = {
  ore: [1.6, 1.5, 1.2],
  spawn: [2, 1.5, 0.1],
  trough: [2, 1, 0.1],
  pier: [2.5, 1.5, 0.1],
  outpost: [2, 3, 0.1],
};
/** A span is drawn as a ribbon this far under the ground; the sailing limit's is over the water. */
const RIBBON_DEPTH_PX = { zone: 30, scatter: 46, sailing: -26 };
const MOUSE_REACH_PX = 8;
const FINGER_REACH_PX = 16;

export const teamOfItem = ({ team }: { team: MapTeamName }) => MAP_TEAM_NAMES.indexOf(team);

/** How a kind of prop is named and drawn. A prop of a mod that is off gets a placeholder. */
export function propAppearance({ content }: MapEditor, kind: string) {
  const prop = content.rules.field.props.find(({ saveName }) => saveName === kind);
  return prop
    ? { ...prop, radius: prop.radius / METRE, isCover: isCover(prop) }
    : { name: kind, colour: MISSING_CONTENT_COLOUR, radius: 1, isCover: true };
}

export function describeMapItem(editor: MapEditor, item: MapItem): string {
  if ('team' in item) {
    const what = { zone: 'build zone', spawn: 'spawn point', fort: 'fort' }[item.type];
    return `${TEAM_LABELS[teamOfItem(item)]} ${what}`;
  }
  if (item.type === 'scatter') return item.coverFree ? 'Cover-free zone' : 'Scatter zone';
  if (item.type === 'sailing') return 'Sailing limit';
  if (item.type === 'prop') return propAppearance(editor, item.kind).name;
  return capitalise(item.type === 'scenery' ? item.kind : item.type);
}

export function pointOnMapSpanRibbon(editor: MapEditor, { type }: MapXRangeItem, x: number): Vec {
  const waterLevel = type === 'sailing' ? editor.document.waterLevel : undefined;
  return { x, y: (waterLevel ?? editor.groundAt(x).y) - RIBBON_DEPTH_PX[type] * editor.pixel };
}

function boxAround(points: readonly Vec[], margin: number): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function pointItemBox(editor: MapEditor, item: MapPointItem): Rect {
  const { x, y } = editor.groundAt(item.x);
  const standing = ([width, height, depth]: number[]) => ({ x: x - width / 2, y: y - depth, width, height });
  switch (item.type) {
    case 'fort':
      return boxAround(mapFortOfTeam(editor.document, item.team)?.nodes ?? [{ x, y: 0 }], 0.3);
    case 'scenery': {
      const { width, height } = SCENERY_DIMENSIONS[item.kind];
      return boxAround([item], Math.max(width, height) / METRE / 2);
    }
    case 'prop': {
      const { radius } = propAppearance(editor, item.kind);
      return standing([2 * radius, 1.25 * radius, 0.25 * radius]);
    }
    default:
      return standing(MARKER_SIZES[item.type]);
  }
}

/** The box around `item`, or around the whole terrain if there is no item. */
export function mapOrItemBounds(editor: MapEditor, item?: MapItem): Rect {
  if (item && 'x' in item) return pointItemBox(editor, item);
  const { terrain = FLAT_TERRAIN } = editor.document;
  const { from, to } = item ?? { from: terrain.left, to: terrain.left + terrainWidth(terrain) };
  const ground = Array.from({ length: 201 }, (_, at) => editor.groundAt(from + ((to - from) * at) / 200));
  return boxAround(ground, 2);
}

export interface PickedMapItem {
  readonly item: MapItem;
  /** For a span, the end that is under the pointer. */
  readonly end?: 'from' | 'to';
}

const reachMetres = ({ isTouch, pixel }: MapEditor) => (isTouch ? FINGER_REACH_PX : MOUSE_REACH_PX) * pixel;

/** Prefers the end of a span, then the nearest point item (a fort last), then a span's ribbon. */
export function pickMapItem(editor: MapEditor, at: Vec): PickedMapItem | undefined {
  const reach = reachMetres(editor);
  const items = listMapItems(editor.document);
  const spans = items.filter((item) => 'from' in item);
  const isOnRibbon = (span: MapXRangeItem, x: number) =>
    Math.abs(x - at.x) < reach && Math.abs(pointOnMapSpanRibbon(editor, span, x).y - at.y) < reach;
  for (const end of ['from', 'to'] as const) {
    const item = spans.find((span) => isOnRibbon(span, span[end]));
    if (item) return { item, end };
  }

  const isUnderPointer = (item: MapPointItem) => {
    const { x, y, width, height } = pointItemBox(editor, item);
    return rectContains(
      { x: x - reach / 2, y: y - reach / 2, width: width + reach, height: height + reach },
      at,
    );
  };
  const gap = ({ type, x }: MapPointItem) => (type === 'fort' ? 1000 : Math.abs(x - at.x));
  const points = items.filter((item) => 'x' in item).filter(isUnderPointer);
  const item =
    points.toSorted((a, b) => gap(a) - gap(b)).at(0) ??
    spans.find((span) => at.x > span.from && at.x < span.to && isOnRibbon(span, at.x));
  return item && { item };
}

export function hoveredMapItem(editor: MapEditor): PickedMapItem | undefined {
  return editor.gesture ? undefined : editor.place && pickMapItem(editor, editor.place);
}

export function isPointerOverTerrain(editor: MapEditor, { x, y }: Vec) {
  return mapTerrainIfEnabled(editor.document) && y < editor.groundAt(x).y + reachMetres(editor) / 2;
}

export function zoomToRect({ rig }: MapEditor, rect: Rect, how: 'glideTo' | 'cutTo' = 'glideTo'): void {
  const { x, y, width, height } = rect;
  const pixelsPerMetre = Math.min(
    rig.size.width / Math.max(width * 1.04, 16),
    rig.size.height / Math.max(height * 1.6, 10),
  );
  // Most of the spare height goes to the sky.
  const spare = rig.size.height / pixelsPerMetre - height;
  rig[how]({ centre: { x: x + width / 2, y: y + height / 2 + spare / 6 }, pixelsPerMetre });
}
