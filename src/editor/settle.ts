// Dropped props tumble to rest under planck. Only where they end up is saved, as plain numbers.
import { Box, Chain, Circle, Polygon, Vec2, World, type Body, type Shape } from 'planck';
import type { SceneryPiece } from '../content/map/document';
import { METRE } from '../fixed';
import { SCENERY_SHAPES } from '../sim/scenery';
import { tidy } from './measures';

type Place = { readonly x: number; readonly y: number };

/** Its centre, and its turn in degrees. */
export interface Pose extends Place {
  readonly angle: number;
}

export interface Piece extends Place {
  readonly shape: Shape;
  readonly angle?: number;
  readonly isLoose: boolean;
}

export const FALL_STEPS_PER_SECOND = 60;
const MOST_STEPS = 12 * FALL_STEPS_PER_SECOND;
const FRICTION = 0.9;
/** Without it a wheel would roll to and fro in a hollow for minutes. */
const ROLLING_DRAG = 4;
/** A piece this far under the lowest ground has missed it. */
const ABYSS_METRES = 5;
const DEGREES = 180 / Math.PI;

export function sceneryShape({ kind }: Pick<SceneryPiece, 'kind'>): Shape {
  const { width, height, isRound } = SCENERY_SHAPES[kind];
  return isRound ? new Circle(width / METRE / 2) : new Box(width / METRE / 2, height / METRE / 2);
}

/** The half of a rock or heap that shows. Its middle is on the ground, as in a match. */
export function moundShape(radius: number): Shape {
  const corners = [0, 50, 90, 130, 180].map((degrees) => degrees / DEGREES);
  return new Polygon(corners.map((angle) => ({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) })));
}

/**
 * Lets the loose pieces fall on the colliders (chains of x, y, x, y…) and on the others. Gives each loose piece's pose at every step,
 * or undefined for one that nothing caught.
 */
export function settle(
  colliders: readonly (readonly number[])[],
  pieces: readonly Piece[],
): (Pose[] | undefined)[] {
  const world = new World({ gravity: { x: 0, y: -9.81 } });
  const ground = world.createBody();
  let lowest = Math.min(...pieces.map(({ y }) => y));
  const outlines = colliders.map((xy) =>
    Array.from({ length: xy.length / 2 }, (_, at) => new Vec2(xy[2 * at], xy[2 * at + 1])),
  );
  outlines.forEach((points, at) => {
    const chain = new Chain(points);
    // Told of its neighbours, a chunk has no edge for a sliding piece to catch on.
    if (at > 0) chain.setPrevVertex(outlines[at - 1].at(-2)!);
    if (at + 1 < colliders.length) chain.setNextVertex(outlines[at + 1][1]);
    ground.createFixture(chain, { friction: FRICTION });
    for (const { y } of points) lowest = Math.min(lowest, y);
  });

  const loose: Body[] = [];
  for (const { x, y, angle = 0, shape, isLoose } of pieces) {
    const type = isLoose ? 'dynamic' : 'static';
    const body = world.createBody({
      type,
      position: { x, y },
      angle: angle / DEGREES,
      angularDamping: ROLLING_DRAG,
    });
    body.createFixture(shape, { density: 1, friction: FRICTION, restitution: 0.15 });
    if (isLoose) loose.push(body);
  }

  const isLost = (body: Body) => body.getPosition().y < lowest - ABYSS_METRES;
  const paths = loose.map((body) => [poseOf(body)]);
  for (let step = 0; step < MOST_STEPS && loose.some((body) => body.isAwake() && !isLost(body)); step++) {
    world.step(1 / FALL_STEPS_PER_SECOND);
    loose.forEach((body, at) => paths[at].push(poseOf(body)));
  }
  return paths.map((path, at) => (isLost(loose[at]) ? undefined : path));
}

function poseOf(body: Body): Pose {
  const { x, y } = body.getPosition();
  const angle = Math.atan2(Math.sin(body.getAngle()), Math.cos(body.getAngle())) * DEGREES;
  return { x: tidy(x), y: tidy(y), angle: Math.round(angle * 10) / 10 + 0 };
}
