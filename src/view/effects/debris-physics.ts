// Rigid-body physics for wreckage. It alone needs planck, so it loads lazily. It never affects the simulation.
import { Box, Chain, World, type Body } from 'planck';
import { METRE } from '../../fixed';
import { groundBounds, type GameMap } from '../../sim';
import { distance, angleBetweenPoints, polarOffset, groundPoint, type Vec } from '../space';
import { randomBetween } from './particles';

const GROUND_STEP_METRES = 0.5;
/** A physics step costs more than all other effects, so frames between two steps only extrapolate. */
const STEP_SECONDS = 1 / 30;
const BLAST_SPEED = 11;

export interface DebrisPieceRect {
  readonly at: Vec;
  readonly rotation: number;
  readonly width: number;
  readonly height: number;
}

export class DebrisPhysics {
  private readonly physics = new World({ gravity: { x: 0, y: -9.81 } });
  private readonly bodies = new Set<Body>();
  /** Blasts wait for the next step, since a blast's event comes before those of the pieces that it breaks. */
  private blasts: { at: Vec; radius: number }[] = [];
  private sinceStepSeconds = 0;
  private readonly waterLevel: number;

  constructor(map: GameMap) {
    this.waterLevel = (map.waterLevel ?? -Infinity) / METRE;
    if (!map.terrain.collider) return;
    const [left, right] = [groundBounds(map).from / METRE, groundBounds(map).to / METRE];
    const ground = Array.from({ length: Math.ceil((right - left) / GROUND_STEP_METRES) + 1 }, (_, at) =>
      groundPoint(map, left + at * GROUND_STEP_METRES),
    );
    this.physics.createBody().createFixture(new Chain(ground), { friction: 0.8 });
  }

  add(box: DebrisPieceRect): Body {
    const body = this.physics.createDynamicBody({
      position: box.at,
      angle: box.rotation,
      linearVelocity: { x: randomBetween(-1.5, 1.5), y: randomBetween(0, 2) },
      angularVelocity: randomBetween(-5, 5),
    });
    // The body is smaller than the sprite, which has a margin round its outline.
    const [wide, high] = [box.width, box.height].map((size) => Math.max(0.4 * size, 0.03));
    body.createFixture(new Box(wide, high), { density: 1, friction: 0.7, restitution: 0.25 });
    this.bodies.add(body);
    return body;
  }

  remove(body: Body): void {
    this.physics.destroyBody(body);
    this.bodies.delete(body);
  }

  blast(at: Vec, radius: number): void {
    this.blasts.push({ at, radius });
  }

  poseOf(body: Body): Pick<DebrisPieceRect, 'at' | 'rotation'> {
    const [{ x, y }, velocity] = [body.getPosition(), body.getLinearVelocity()];
    const seconds = this.sinceStepSeconds;
    return {
      at: { x: x + velocity.x * seconds, y: y + velocity.y * seconds },
      rotation: body.getAngle() + body.getAngularVelocity() * seconds,
    };
  }

  /** Runs at most one step, so that a slow display slows the wreckage and is not slowed further by it. */
  advance(elapsedSeconds: number): void {
    this.sinceStepSeconds += elapsedSeconds;
    if (this.sinceStepSeconds < STEP_SECONDS) return;
    this.sinceStepSeconds %= STEP_SECONDS;
    for (const body of this.bodies) {
      const place = body.getPosition();
      for (const { at, radius } of this.blasts) {
        const speed = BLAST_SPEED * (1 - distance(at, place) / (2 * radius));
        if (speed <= 0) continue;
        const push = body.getMass() * speed;
        const impulse = polarOffset({ x: 0, y: push * 0.4 }, angleBetweenPoints(at, place), push);
        body.applyLinearImpulse(impulse, place, true);
      }
      const isAfloat = place.y < this.waterLevel;
      body.setGravityScale(isAfloat ? -0.5 : 1);
      body.setLinearDamping(isAfloat ? 5 : 0);
      body.setAngularDamping(isAfloat ? 4 : 0.3);
    }
    this.blasts = [];
    if (this.bodies.size > 0) this.physics.step(STEP_SECONDS, 4, 2);
  }
}
