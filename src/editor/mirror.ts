import { SIDE_KEYS, type Fort, type MapDocument, type SideKey, type Span } from '../content/map/document';
import { fortOf } from './forts';
import { axisOf, isSame, tidy } from './measures';
import { mirrorTerrain } from './terrain/heights';

/** Makes the other half the mirror image of the half to keep. A field that was so already stays the same object. */
export function mirrorFrom(map: MapDocument, keep: SideKey): MapDocument {
  const axis = axisOf(map);
  const flip = (x: number) => tidy(2 * axis - x);
  const isLeftKept = keep === 'left';
  const isKept = (x: number) => (isLeftKept ? x <= axis : x >= axis);
  const bySide = <Value>(kept: Value, twin: Value) =>
    isLeftKept ? { left: kept, right: twin } : { left: twin, right: kept };

  const flipSpan = <Each extends Span>(span: Each): Each => ({
    ...span,
    from: flip(span.to),
    to: flip(span.from),
  });
  const outerEnd = ({ from, to }: Span) => (isLeftKept ? from : to);
  const innerEnd = ({ from, to }: Span) => (isLeftKept ? to : from);
  const across = (x: number): Span => ({ from: Math.min(x, flip(x)), to: Math.max(x, flip(x)) });
  const spans = <Each extends Span>(list: readonly Each[]) =>
    list
      .filter((span) => isKept(outerEnd(span)) && outerEnd(span) !== axis)
      .flatMap((span) =>
        isKept(innerEnd(span)) && innerEnd(span) !== axis
          ? [span, flipSpan(span)]
          : { ...span, ...across(outerEnd(span)) },
      )
      .toSorted((a, b) => a.from - b.from || a.to - b.to);
  const things = <Each extends { x: number }>(
    list: readonly Each[],
    twinOf: (each: Each) => Partial<Each> = () => ({}),
  ) =>
    list
      .filter(({ x }) => isKept(x))
      .flatMap((each) => (each.x === axis ? each : [each, { ...each, ...twinOf(each), x: flip(each.x) }]))
      .toSorted((a, b) => a.x - b.x);
  const places = (list: readonly number[]) => things(list.map((x) => ({ x }))).map(({ x }) => x);

  const { spawns, sailingLimit } = map;
  const own = map.zones[keep];
  const zone = isLeftKept
    ? { ...own, to: Math.min(own.to, axis) }
    : { ...own, from: Math.max(own.from, axis) };
  const fort = fortOf(map, keep);
  const forts = fort && bySide(fort, flipFort(fort, flip));
  const mirrored: Partial<MapDocument> = {
    rock: spans(map.rock),
    ore: places(map.ore),
    zones: bySide(zone, flipSpan(zone)),
    spawns: spawns && bySide(spawns[keep], flip(spawns[keep])),
    scatter: spans(map.scatter),
    props: things(map.props),
    piers: places(map.piers),
    troughs: places(map.troughs),
    outposts: places(map.outposts),
    sailingLimit: sailingLimit && across(outerEnd(sailingLimit)),
    scenery: things(map.scenery, ({ angle }) => ({ angle: angle && -angle })),
    forts: forts ? SIDE_KEYS.map((side) => forts[side]) : [],
  };
  const changes = Object.entries(mirrored).filter(([key, value]) => !isSame(value, Reflect.get(map, key)));
  const terrain = map.terrain && mirrorTerrain(map.terrain, isLeftKept);
  if (terrain && terrain !== map.terrain) changes.push(['terrain', terrain]);
  return changes.length > 0 ? { ...map, ...Object.fromEntries(changes) } : map;
}

export function isMirrored(map: MapDocument): boolean {
  return mirrorFrom(map, 'left') === map;
}

function flipFort({ team, nodes, struts, devices }: Fort, flip: (x: number) => number): Fort {
  return {
    team: team === 'left' ? 'right' : 'left',
    nodes: nodes.map((node) => ({ ...node, x: flip(node.x) })),
    struts,
    devices: devices.map((device) => (device.x === undefined ? device : { ...device, x: flip(device.x) })),
  };
}
