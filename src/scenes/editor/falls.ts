// Settling what was dropped, and showing it fall afterwards.
import type { MapDocument, SceneryPiece } from '../../content/map/document';
import type { Action } from '../../editor/actions';
import type { History } from '../../editor/history';
import { axisOf, isSame, tidy } from '../../editor/measures';
import {
  FALL_STEPS_PER_SECOND,
  moundShape,
  sceneryShape,
  settle,
  type Piece,
  type Pose,
} from '../../editor/settle';
import { heightAt } from '../../editor/terrain/heights';
import type { Vec } from '../../view/space';
import type { LiveMap } from './live-map';

/** A change loosens the scenery that is this near to it. */
const NEIGHBOUR_METRES = 2.5;
/** Only the chunks this near to a falling piece are collided with. */
const ROLLING_METRES = 40;
/** Clear of the ground, whichever way up the longest piece is. */
const LIFT_METRES = 0.55;

export const NOTHING_HOLDS_IT = 'nothing would hold it. It needs terrain under it, with its collider on';

/** The map has a dropped piece at rest at once. This only replays how it got there. */
export class Falls {
  private paths: readonly Pose[][] = [];
  private startMs = 0;

  play(paths: readonly Pose[][], map: MapDocument): void {
    const twins = map.mirror ? paths.map((path) => path.map((pose) => flipped(map, pose))) : [];
    [this.paths, this.startMs] = [[...paths, ...twins], performance.now()];
  }

  /** Where the piece that comes to rest at this x is now, while it is on its way. */
  poseOf(x: number): Pose | undefined {
    const step = Math.floor(((performance.now() - this.startMs) * FALL_STEPS_PER_SECOND) / 1000);
    return this.paths.find((path) => path[path.length - 1].x === x)?.[step];
  }
}

interface Bench {
  readonly history: History;
  readonly live: LiveMap;
  readonly falls: Falls;
  apply(action: Action): void;
}

function flipped(map: MapDocument, { x, y, angle }: Pose): Pose {
  return { x: tidy(2 * axisOf(map) - x), y, angle: angle && -angle };
}

function drop({ terrain }: LiveMap, pieces: readonly Piece[]): (Pose[] | undefined)[] {
  const xs = pieces.filter(({ isLoose }) => isLoose).map(({ x }) => x);
  const chunks = terrain.between(Math.min(...xs) - ROLLING_METRES, Math.max(...xs) + ROLLING_METRES);
  return settle(
    chunks.map(({ collider }) => collider).filter((collider) => collider !== undefined),
    pieces,
  );
}

/** The place to let a piece go from: the cursor's, unless that is in the ground. */
export function overGround(map: MapDocument, { x, y }: Vec): Vec {
  const highest = Math.max(...[-1, -0.5, 0, 0.5, 1].map((offset) => heightAt(map, x + offset)));
  return { x: tidy(x), y: tidy(Math.max(y, highest + LIFT_METRES)) };
}

/** Where a rock or a heap comes to rest, if anything holds it. */
export function dropMound(
  { history: { document }, live, falls }: Bench,
  from: Vec,
  radius: number,
): number | undefined {
  const [path] = drop(live, [{ ...overGround(document, from), shape: moundShape(radius), isLoose: true }]);
  if (path) falls.play([path], document);
  return path?.[path.length - 1].x;
}

/** Adds to the unfinished step the settling of the scenery that it disturbed. Gives a reason to refuse the step. */
export function settleScenery(bench: Bench): string | undefined {
  const { document: map, committed, unfinished } = bench.history;
  if (map.scenery === committed.scenery) return undefined;
  const lackedBy = (list: readonly SceneryPiece[]) => (piece: SceneryPiece) =>
    !list.some((other) => isSame(other, piece));
  const changed = [
    ...map.scenery.filter(lackedBy(committed.scenery)),
    ...committed.scenery.filter(lackedBy(map.scenery)),
  ];
  // The right half follows by mirroring.
  const isOwnHalf = ({ x }: Vec) => !map.mirror || x <= axisOf(map);
  const isNearChange = ({ x }: Vec) => changed.some((other) => Math.abs(other.x - x) < NEIGHBOUR_METRES);
  const loose = map.scenery.filter((piece) => isOwnHalf(piece) && isNearChange(piece));
  const fixed = map.scenery.filter((piece) => isOwnHalf(piece) && !isNearChange(piece));
  if (loose.length === 0) return undefined;

  const pieces = [...loose, ...fixed].map((piece, at) => ({
    ...piece,
    shape: sceneryShape(piece),
    isLoose: at < loose.length,
  }));
  const paths = drop(bench.live, pieces);
  if (paths.includes(undefined))
    return unfinished === 'place' || unfinished === 'move' ? NOTHING_HOLDS_IT : undefined;
  const settled = loose.map(({ kind }, at) => {
    const pose = paths[at]!.at(-1)!;
    return { kind, ...(isOwnHalf(pose) ? pose : flipped(map, pose)) };
  });
  bench.apply({
    kind: 'settle',
    scenery: [...fixed, ...settled].toSorted((a, b) => a.x - b.x),
    side: 'left',
  });
  bench.falls.play(paths as Pose[][], map);
  return undefined;
}
