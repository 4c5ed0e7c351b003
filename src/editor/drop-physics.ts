// Simulates dropped props and scenery with planck. A map stores only where they come to rest.
import { Box, Chain, Circle, Polygon, Vec2, World, type Body, type Shape, type Vec2Value } from 'planck';
import type { SceneryPiece } from '../content/map/document';
import { METRE } from '../fixed';
import { SCENERY_DIMENSIONS } from '../sim/scenery';
import { roundToMm } from './measures';

/** A body's centre, and its rotation in degrees. */
export interface DroppedItemPose extends Readonly<Vec2Value> {
  readonly angle: number;
}

/** A body that falls if it `isLoose`, and otherwise is a fixed obstacle. */
export interface DroppedItemBody extends Readonly<Vec2Value> {
  readonly shape: Shape;
  readonly angle?: number;
  readonly isLoose: boolean;
}

export const EDITOR_DROP_STEPS_PER_SECOND = 60;
const MAX_STEPS = 12 * EDITOR_DROP_STEPS_PER_SECOND;
const FRICTION = 0.9;
/** Without this damping, a wheel would roll to and fro in a hollow for minutes. */
const ROLLING_DRAG = 4;
/** A body this far under the lowest ground has missed the ground. */
const LOST_DEPTH_METRES = 5;
const DEGREES_PER_RADIAN = 180 / Math.PI;

export function sceneryCollider({ kind }: SceneryPiece): Shape {
  const { width, height, isRound } = SCENERY_DIMENSIONS[kind];
  return isRound ? new Circle(width / METRE / 2) : new Box(width / METRE / 2, height / METRE / 2);
}

/** The half of a rock or a heap that is above the ground. Its centre rests on the ground, as in a match. */
export function propCollider(radius: number): Shape {
  const corners = [0, 50, 90, 130, 180].map((degrees) => degrees / DEGREES_PER_RADIAN);
  return new Polygon(corners.map((angle) => ({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) })));
}

/**
 * Drops the loose bodies onto the colliders (chains of x, y, x, y…) and the other bodies. Returns each loose
 * body's pose at every step, or undefined for one that landed on nothing.
 */
export function simulateFallingBodies(
  colliders: readonly (readonly number[])[],
  bodies: readonly DroppedItemBody[],
) {
  const world = new World({ gravity: { x: 0, y: -9.81 } });
  const ground = world.createBody();
  let lowest = Math.min(...bodies.map(({ y }) => y));
  const outlines = colliders.map((xy) =>
    Array.from({ length: xy.length / 2 }, (_, at) => new Vec2(xy[2 * at], xy[2 * at + 1])),
  );
  outlines.forEach((points, at) => {
    const chain = new Chain(points);
    // With its neighbours' vertices set, a chunk has no edge for a sliding body to catch on.
    if (at > 0) chain.setPrevVertex(outlines[at - 1].at(-2)!);
    if (at + 1 < colliders.length) chain.setNextVertex(outlines[at + 1][1]);
    ground.createFixture(chain, { friction: FRICTION });
    for (const { y } of points) lowest = Math.min(lowest, y);
  });

  const loose: Body[] = [];
  for (const { x, y, angle = 0, shape, isLoose } of bodies) {
    const body = world.createBody({
      type: isLoose ? 'dynamic' : 'static',
      position: { x, y },
      angle: angle / DEGREES_PER_RADIAN,
      angularDamping: ROLLING_DRAG,
    });
    body.createFixture(shape, { density: 1, friction: FRICTION, restitution: 0.15 });
    if (isLoose) loose.push(body);
  }

  const isLost = (body: Body) => body.getPosition().y < lowest - LOST_DEPTH_METRES;
  const paths = loose.map((body) => [poseOf(body)]);
  for (let step = 0; step < MAX_STEPS && loose.some((body) => body.isAwake() && !isLost(body)); step++) {
    world.step(1 / EDITOR_DROP_STEPS_PER_SECOND);
    loose.forEach((body, at) => paths[at].push(poseOf(body)));
  }
  return paths.map((path, at) => (isLost(loose[at]) ? undefined : path));
}

function poseOf(body: Body): DroppedItemPose {
  const { x, y } = body.getPosition();
  const angle = Math.atan2(Math.sin(body.getAngle()), Math.cos(body.getAngle())) * DEGREES_PER_RADIAN;
  return { x: roundToMm(x), y: roundToMm(y), angle: Math.round(angle * 10) / 10 + 0 };
}
