// Finds where dropped props and scenery come to rest, and then animates their fall.
import type { MapDocument, SceneryPiece } from '../../content/map/document';
import {
  EDITOR_DROP_STEPS_PER_SECOND,
  propCollider,
  sceneryCollider,
  simulateFallingBodies,
} from '../../editor/drop-physics';
import type { DroppedItemBody, DroppedItemPose } from '../../editor/drop-physics';
import type { MapEdit } from '../../editor/edits';
import type { MapHistory } from '../../editor/history';
import { isSameData, mirrorAxisX, roundToMm } from '../../editor/measures';
import { terrainHeightAt } from '../../editor/terrain/heights';
import type { Vec } from '../../view/space';
import type { EditorMapCache } from './editor-map-cache';

/** Scenery this near to a changed piece is dropped again. */
const NEIGHBOUR_METRES = 2.5;
/** A falling piece collides only with the chunks that are this near. */
const MAX_ROLL_METRES = 40;
/** At this height the longest piece clears the ground, whichever way it is turned. */
const MIN_DROP_METRES = 0.55;

export const NO_TERRAIN_BELOW_MESSAGE =
  'nothing would hold it. It needs terrain under it, with its collider on';

/** Replays the latest fall. The map itself has each piece at rest from the start. */
export class SceneryDropAnimation {
  private paths: readonly DroppedItemPose[][] = [];
  private startMs = 0;

  play(paths: readonly DroppedItemPose[][], map: MapDocument): void {
    const mirrored = map.mirror ? paths.map((path) => path.map((pose) => mirrorPose(map, pose))) : [];
    this.paths = [...paths, ...mirrored];
    this.startMs = performance.now();
  }

  /** The present pose of the piece that comes to rest at `x`, while it is falling. */
  poseOf(x: number): DroppedItemPose | undefined {
    const step = Math.floor(((performance.now() - this.startMs) * EDITOR_DROP_STEPS_PER_SECOND) / 1000);
    return this.paths.find((path) => path.at(-1)!.x === x)?.[step];
  }
}

/** The part of MapEditor that dropping needs. */
interface Editor {
  readonly history: MapHistory;
  readonly live: EditorMapCache;
  readonly dropAnimation: SceneryDropAnimation;
  apply(edit: MapEdit): void;
}

function mirrorPose(map: MapDocument, { x, y, angle }: DroppedItemPose): DroppedItemPose {
  return { x: roundToMm(2 * mirrorAxisX(map) - x), y, angle: angle && -angle };
}

function dropOnTerrain({ terrain }: EditorMapCache, bodies: readonly DroppedItemBody[]) {
  const xs = bodies.filter(({ isLoose }) => isLoose).map(({ x }) => x);
  const chunks = terrain.chunksBetween(Math.min(...xs) - MAX_ROLL_METRES, Math.max(...xs) + MAX_ROLL_METRES);
  const colliders = chunks.map(({ collider }) => collider).filter((collider) => collider !== undefined);
  return simulateFallingBodies(colliders, bodies);
}

/** The point to drop a piece from: the one given, lifted clear of the ground if need be. */
export function editorDropOrigin(map: MapDocument, x: number, y: number): Vec {
  const highest = Math.max(...[-1, -0.5, 0, 0.5, 1].map((offset) => terrainHeightAt(map, x + offset)));
  return { x: roundToMm(x), y: roundToMm(Math.max(y, highest + MIN_DROP_METRES)) };
}

/** Returns the x at which a rock or a heap comes to rest, or undefined if it lands on nothing. */
export function dropPropOntoTerrain(
  { history, live, dropAnimation }: Editor,
  x: number,
  y: number,
  radius: number,
) {
  const start = editorDropOrigin(history.document, x, y);
  const [path] = dropOnTerrain(live, [{ ...start, shape: propCollider(radius), isLoose: true }]);
  if (path) dropAnimation.play([path], history.document);
  return path?.at(-1)!.x;
}

/** Drops the scenery that the pending undo step disturbed, as part of that step. Returns any reason to refuse it. */
export function settleScenery(editor: Editor): string | undefined {
  const { document: map, committed, pendingKind } = editor.history;
  if (map.scenery === committed.scenery) return undefined;
  const onlyIn = (list: readonly SceneryPiece[], others: typeof list) =>
    list.filter((piece) => !others.some((other) => isSameData(other, piece)));
  const changed = [...onlyIn(map.scenery, committed.scenery), ...onlyIn(committed.scenery, map.scenery)];
  // In mirror mode only the left half is simulated, and the right half is copied from it.
  const isSimulated = ({ x }: Vec) => !map.mirror || x <= mirrorAxisX(map);
  const isNearChange = ({ x }: Vec) => changed.some((other) => Math.abs(other.x - x) < NEIGHBOUR_METRES);
  const loose = map.scenery.filter((piece) => isSimulated(piece) && isNearChange(piece));
  const fixed = map.scenery.filter((piece) => isSimulated(piece) && !isNearChange(piece));
  if (loose.length === 0) return undefined;

  const toBody = (piece: SceneryPiece) => ({
    ...piece,
    shape: sceneryCollider(piece),
    isLoose: loose.includes(piece),
  });
  const paths = dropOnTerrain(editor.live, [...loose, ...fixed].map(toBody));
  if (!paths.every((path) => path !== undefined))
    return pendingKind === 'place' || pendingKind === 'move' ? NO_TERRAIN_BELOW_MESSAGE : undefined;
  const settled = loose.map(({ kind }, at) => {
    const pose = paths[at].at(-1)!;
    return { kind, ...(isSimulated(pose) ? pose : mirrorPose(map, pose)) };
  });
  editor.apply({ kind: 'settle', scenery: [...fixed, ...settled].toSorted((a, b) => a.x - b.x) });
  editor.dropAnimation.play(paths, map);
  return undefined;
}
