import type { Body } from 'planck';
import type { GameMap } from '../../sim';
import type { SpriteBatch } from '../sprite-batch';
import type { Vec } from '../space';
import type { DebrisPieceRect, DebrisPhysics } from './debris-physics';

const MAX_DEBRIS = 40;
const LIFE_SECONDS = 7;
const FADE_SECONDS = 1.5;

interface Debris extends DebrisPieceRect {
  readonly frame: string;
  readonly tint: number;
}

/** Broken struts and wrecked devices, which tumble on the ground and on each other, and touch nothing in the match. */
export class Wreckage {
  /** The event being played. Whatever is added is tagged with it, so that a rollback can withdraw it. */
  cause: unknown;
  private pieces: { piece: Debris; body: Body; cause: unknown; ageSeconds: number }[] = [];
  private physics: DebrisPhysics | undefined;
  private loading: Promise<void> | undefined;

  constructor(private readonly map: GameMap) {}

  /** Loads the physics, once. Until it has loaded, or if it fails to, things break into particles alone. */
  load(): Promise<void> {
    return (this.loading ??= import('./debris-physics').then(
      ({ DebrisPhysics }) => void (this.physics = new DebrisPhysics(this.map)),
      () => {},
    ));
  }

  add(piece: Debris): void {
    void this.load();
    if (!this.physics) return;
    this.keep((_, at) => at > this.pieces.length - MAX_DEBRIS);

    this.pieces.push({ piece, body: this.physics.add(piece), cause: this.cause, ageSeconds: 0 });
  }

  blast(at: Vec, radius: number): void {
    this.physics?.blast(at, radius);
  }

  withdraw(cause: unknown): void {
    this.keep((each) => each.cause !== cause);
  }

  clear(): void {
    this.keep(() => false);
  }

  draw(batch: SpriteBatch, elapsedSeconds: number): void {
    const { physics } = this;
    if (!physics) return;
    physics.advance(elapsedSeconds);
    for (const each of this.pieces) {
      const { frame, width, height, tint } = each.piece;
      const { at, rotation } = physics.poseOf(each.body);
      const alpha = Math.min((LIFE_SECONDS - each.ageSeconds) / FADE_SECONDS, 1);
      batch.stamp(frame, at, width, height, tint, alpha, rotation);
      each.ageSeconds += elapsedSeconds;
    }
    this.keep(({ ageSeconds }) => ageSeconds < LIFE_SECONDS);
  }

  private keep(isKept: (each: Wreckage['pieces'][number], at: number) => boolean) {
    this.pieces = this.pieces.filter((each, at) => isKept(each, at) || void this.physics?.remove(each.body));
  }
}
