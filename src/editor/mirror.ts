import type { MapFort, MapDocument, MapTeamName, MapXRange } from '../content/map/document';
import { mapFortOfTeam } from './forts';
import { mirrorAxisX, isSameData, roundToMm } from './measures';
import { mirrorTerrain } from './terrain/heights';

/** Makes the other half the mirror image of the half to keep. An unchanged field stays the same object. */
export function mirrorMap(map: MapDocument, keep: MapTeamName): MapDocument {
  const axis = mirrorAxisX(map);
  const flip = (x: number) => roundToMm(2 * axis - x);
  const isLeftKept = keep === 'left';
  const isKept = (x: number) => (isLeftKept ? x <= axis : x >= axis);
  const byTeam = <Value>(kept: Value, image: Value) =>
    isLeftKept ? { left: kept, right: image } : { left: image, right: kept };

  const flipSpan = (span: MapXRange) => ({ ...span, from: flip(span.to), to: flip(span.from) });
  const outerEnd = ({ from, to }: MapXRange) => (isLeftKept ? from : to);
  const innerEnd = ({ from, to }: MapXRange) => (isLeftKept ? to : from);
  const across = (x: number): MapXRange => ({ from: Math.min(x, flip(x)), to: Math.max(x, flip(x)) });
  const spans = (list: readonly MapXRange[]) =>
    list
      .filter((span) => isKept(outerEnd(span)) && outerEnd(span) !== axis)
      .flatMap((span) =>
        isKept(innerEnd(span)) && innerEnd(span) !== axis
          ? [span, flipSpan(span)]
          : { ...span, ...across(outerEnd(span)) },
      )
      .toSorted((a, b) => a.from - b.from || a.to - b.to);
  const points = <Point extends { x: number }>(list: readonly Point[], imageOf?: (point: Point) => object) =>
    list
      .filter(({ x }) => isKept(x))
      .flatMap((each) => (each.x === axis ? each : [each, { ...each, ...imageOf?.(each), x: flip(each.x) }]))
      .toSorted((a, b) => a.x - b.x);
  const places = (list: readonly number[]) => points(list.map((x) => ({ x }))).map(({ x }) => x);

  const { spawns, sailingLimit } = map;
  const { from, to } = map.zones[keep];
  const zone = isLeftKept ? { from, to: Math.min(to, axis) } : { from: Math.max(from, axis), to };
  const fort = mapFortOfTeam(map, keep);
  const mirrored: Partial<MapDocument> = {
    rock: spans(map.rock),
    ore: places(map.ore),
    zones: byTeam(zone, flipSpan(zone)),
    spawns: spawns && byTeam(spawns[keep], flip(spawns[keep])),
    scatter: spans(map.scatter),
    props: points(map.props),
    piers: places(map.piers),
    troughs: places(map.troughs),
    outposts: places(map.outposts),
    sailingLimit: sailingLimit && across(outerEnd(sailingLimit)),
    scenery: points(map.scenery, ({ angle }) => ({ angle: angle && -angle })),
    forts: fort ? Object.values(byTeam(fort, flipFort(fort, flip))) : [],
  };
  const changes = Object.entries(mirrored).filter(
    ([key, value]) => !isSameData(value, Reflect.get(map, key)),
  );
  const terrain = map.terrain && mirrorTerrain(map.terrain, isLeftKept);
  if (terrain && terrain !== map.terrain) changes.push(['terrain', terrain]);
  return changes.length > 0 ? { ...map, ...Object.fromEntries(changes) } : map;
}

export function isMapSymmetric(map: MapDocument): boolean {
  return mirrorMap(map, 'left') === map;
}

function flipFort({ team, nodes, struts, devices }: MapFort, flip: (x: number) => number): MapFort {
  return {
    team: team === 'left' ? 'right' : 'left',
    nodes: nodes.map((node) => ({ ...node, x: flip(node.x) })),
    struts,
    devices: devices.map((device) => (device.x === undefined ? device : { ...device, x: flip(device.x) })),
  };
}
