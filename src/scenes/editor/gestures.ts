// What a press of the mouse or a finger starts, for each tool.
import { SIDE_KEYS } from '../../content/map/document';
import { borrowFort } from '../../editor/forts';
import { isSame, tidy } from '../../editor/measures';
import { isRemovable, snapToAxis, thingsOf, type PointThing, type Thing } from '../../editor/things';
import { METRE } from '../../fixed';
import { groundBounds } from '../../sim';
import { distance, type Vec } from '../../view/space';
import { build, CLICK_PX, draftOf, teamNear, StrutDrag } from './building';
import { dropMound, NOTHING_HOLDS_IT, overGround } from './falls';
import { pickAt, propOf, type Pick } from './shapes';
import { Stroke } from './stroke';
import type { Use } from './tools';
import type { Gesture, Workbench } from './workbench';

const NARROWEST_SPAN_METRES = 1;

/** Dragged things land on round figures. */
const round = (metres: number) => tidy(Math.round(metres * 20) / 20);
const sideKeyNear = (bench: Workbench, x: number) => SIDE_KEYS[teamNear(bench, x)];

/** Whether a press does all of its work at once, so that there is nothing to drag or to call off. */
export function isInstant({ kind }: Use): boolean {
  return ['point', 'starter', 'device', 'demolish'].includes(kind);
}

/** Ends the gesture, if there is one, and makes a step of it. */
export function release(bench: Workbench): void {
  const { gesture } = bench;
  if (gesture && !bench.commit()) gesture.release?.();
}

export function press(bench: Workbench, at: Vec): Gesture | undefined {
  const { use } = bench.tool;
  const draft = draftOf(bench);
  if (draft) return void build(bench, draft);
  switch (use.kind) {
    case 'select': {
      const pick = pickAt(bench, at);
      bench.select(pick?.selection);
      return pick && dragThing(bench, pick, at);
    }
    case 'sculpt':
    case 'paint':
      return new Stroke(bench, use, at);
    case 'water':
      return pourWater(bench, at);
    case 'span':
      return drawSpan(bench, use, at);
    case 'point':
      return void place(bench, thingAt(bench, use, at), at);
    case 'starter': {
      const fort = borrowFort(bench.document, bench.workshop.starter, sideKeyNear(bench, at.x), round(at.x));
      return void (fort && bench.do({ kind: 'build', fort }));
    }
    case 'strut':
      return new StrutDrag(bench, use.material, at);
    case 'device':
    case 'demolish':
      return void bench.complain(bench.tool.hint);
  }
}

/** The thing that a click would place. */
export function thingAt(bench: Workbench, { make }: Use & { kind: 'point' }, at: Vec): PointThing {
  const x = snapToAxis(bench.document, round(at.x));
  return make(overGround(bench.document, { x, y: at.y }), sideKeyNear(bench, x));
}

function place(bench: Workbench, thing: PointThing, { y }: Vec): void {
  const x =
    thing.type === 'prop'
      ? dropMound(bench, { x: thing.x, y }, propOf(bench.workshop.rules, thing.kind).radius)
      : thing.x;
  if (x === undefined) return bench.complain(`Not done: ${NOTHING_HOLDS_IT}`);
  const landed = thing.type === 'prop' ? { ...thing, x: snapToAxis(bench.document, x) } : thing;
  // A double click would hide a second one behind the first. Scenery piles up instead.
  const isThere = landed.type !== 'scenery' && thingsOf(bench.document).some((each) => isSame(each, landed));
  if (isThere || !bench.do({ kind: 'place', thing: landed })) bench.selectLike(landed);
}

function pourWater(bench: Workbench, from: Vec): Gesture {
  const lowest = groundBounds(bench.live.map).bottom / METRE;
  const move = ({ y }: Vec) => bench.tryOut({ kind: 'water', level: y > lowest ? round(y) : undefined });
  move(from);
  return { move };
}

function drawSpan(bench: Workbench, { make }: Use & { kind: 'span' }, start: Vec): Gesture {
  const side = sideKeyNear(bench, start.x);
  let thing: Thing | undefined;
  return {
    move({ x }) {
      const [from, to] = [round(Math.min(start.x, x)), round(Math.max(start.x, x))];
      if (to - from < NARROWEST_SPAN_METRES) return;
      thing = make({ from, to }, side);
      bench.tryOut({ kind: 'place', thing });
    },
    release: () => (thing ? bench.selectLike(thing) : bench.complain(bench.tool.hint)),
  };
}

function dragThing(bench: Workbench, { selection: thing, end }: Pick, start: Vec): Gesture | undefined {
  if (thing.type === 'terrain') return undefined;
  let to: Thing | undefined;
  const movedTo = (at: Vec): Thing => {
    const by = at.x - start.x;
    if (thing.type === 'scenery')
      return { ...thing, ...overGround(bench.document, { x: thing.x + by, y: thing.y + at.y - start.y }) };
    if ('x' in thing) return { ...thing, x: snapToAxis(bench.document, round(thing.x + by)) };
    if (end === 'from')
      return { ...thing, from: round(Math.min(thing.from + by, thing.to - NARROWEST_SPAN_METRES)) };
    if (end === 'to')
      return { ...thing, to: round(Math.max(thing.to + by, thing.from + NARROWEST_SPAN_METRES)) };
    return { ...thing, from: round(thing.from + by), to: round(thing.to + by) };
  };
  return {
    move(at) {
      if (!to && distance(start, at) * bench.rig.pixelsPerMetre < CLICK_PX) return;
      to = movedTo(at);
      bench.tryOut({ kind: 'move', thing, to });
      bench.selectLike(to);
    },
    release: () => to && bench.selectLike(to),
  };
}

export function removeSelection(bench: Workbench): void {
  const { selection: thing } = bench;
  if (!thing) return;
  // Any click on the ground selects it, so a stray key must not take it away.
  if (thing.type === 'terrain') bench.complain('To remove all of the ground, press Remove terrain');
  else if (isRemovable(thing)) bench.do({ kind: 'remove', thing });
  else bench.complain('Every map has one for each side. Drag it to move it');
}
