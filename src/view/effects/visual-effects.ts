import { ONE } from '../../fixed';
import type { SimEvent } from '../../sim';
import type { SpriteBatch } from '../sprite-batch';
import type { MatchPresentation } from '../presentation';
import { emitParticles } from './emitters';
import { addEventEffects } from './event-effects';
import { Particles } from './particles';
import { PresetParticles } from './preset-particles';
import { CameraShake } from './camera-shake';
import { Wreckage } from './wreckage';

/** The speed of smoke, in m/s, when the map's wind is 1. */
const SMOKE_DRIFT = 0.8;

/** The visual effects of one match: particles, scorch marks, wreckage and camera shake. */
export class VisualEffects {
  readonly particles: PresetParticles;
  readonly stains: Particles;
  readonly wreckage: Wreckage;
  readonly shake = new CameraShake();
  private readonly layers;
  private jumpCount = 0;

  constructor(private readonly presentation: MatchPresentation) {
    const { map } = presentation.rules;
    this.particles = new PresetParticles(map, (SMOKE_DRIFT * map.wind) / ONE);
    this.stains = new Particles(map, 0);
    this.wreckage = new Wreckage(map);
    this.layers = [this.particles, this.stains, this.wreckage, this.shake];
    presentation.listen((event) => this.play(event));
    presentation.listenForUndone((event) => this.layers.forEach((layer) => layer.withdraw(event)));
  }

  /** Call once a frame, between the presentation's `update` and its `dispatchEvents`. */
  update(elapsedSeconds: number): void {
    const { presentation } = this;
    if (presentation.jumpCount !== this.jumpCount) this.clear();
    this.jumpCount = presentation.jumpCount;
    this.shake.advance(elapsedSeconds);
    if (elapsedSeconds > 0) emitParticles(this.particles, presentation, elapsedSeconds);
  }

  clear(): void {
    for (const layer of this.layers) layer.clear();
  }

  drawBehind(batch: SpriteBatch, elapsedSeconds: number): void {
    this.stains.draw(batch, elapsedSeconds);
    this.wreckage.draw(batch, elapsedSeconds);
  }

  private play(event: SimEvent) {
    // The physics library is loaded at the first shot, since nothing is shot to pieces before that.
    if (event.kind === 'fired') void this.wreckage.load();
    for (const layer of this.layers) layer.cause = event;
    addEventEffects(this, this.presentation.rules, event);
    for (const layer of this.layers) layer.cause = undefined;
  }
}
