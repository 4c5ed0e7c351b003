import type { Body } from 'planck';
import type { GameMap } from '../../sim';
import type { Brush } from '../brush';
import type { Vec } from '../space';
import type { Slab, Tumbler } from './tumbler';

const MOST_PIECES = 40;
const LIFE_SECONDS = 7;
const FADE_SECONDS = 1.5;

interface Piece extends Slab {
  readonly frame: string;
  readonly tint: number;
}

/** Broken struts and wrecked devices, which tumble on the ground and on each other, and touch nothing in the match. */
export class Wreckage {
  /** What is added is put down to this, so that it can be taken back. */
  cause: unknown;
  private pieces: { piece: Piece; body: Body; cause: unknown; ageSeconds: number }[] = [];
  private tumbler: Tumbler | undefined;
  private loading: Promise<void> | undefined;

  constructor(private readonly map: GameMap) {}

  /** Fetches the physics, once. Until it has come, or if it never does, things break into splinters alone. */
  load(): Promise<void> {
    return (this.loading ??= import('./tumbler').then(
      ({ Tumbler }) => void (this.tumbler = new Tumbler(this.map)),
      () => {},
    ));
  }

  add(piece: Piece): void {
    void this.load();
    if (!this.tumbler) return;
    this.keep((_, at) => at > this.pieces.length - MOST_PIECES);

    this.pieces.push({ piece, body: this.tumbler.add(piece), cause: this.cause, ageSeconds: 0 });
  }

  blast(at: Vec, radius: number): void {
    this.tumbler?.blast(at, radius);
  }

  withdraw(cause: unknown): void {
    this.keep((each) => each.cause !== cause);
  }

  clear(): void {
    this.keep(() => false);
  }

  draw(brush: Brush, elapsedSeconds: number): void {
    const { tumbler } = this;
    if (!tumbler) return;
    tumbler.advance(elapsedSeconds);
    for (const each of this.pieces) {
      const { frame, width, height, tint } = each.piece;
      const { at, rotation } = tumbler.poseOf(each.body);
      const alpha = Math.min((LIFE_SECONDS - each.ageSeconds) / FADE_SECONDS, 1);
      brush.stamp(frame, at, width, height, tint, alpha, rotation);
      each.ageSeconds += elapsedSeconds;
    }
    this.keep(({ ageSeconds }) => ageSeconds < LIFE_SECONDS);
  }

  private keep(isKept: (each: Wreckage['pieces'][number], at: number) => boolean) {
    this.pieces = this.pieces.filter((each, at) => isKept(each, at) || void this.tumbler?.remove(each.body));
  }
}
