import { ONE } from '../../fixed';
import type { SimEvent } from '../../sim';
import type { Brush } from '../brush';
import type { Presentation } from '../presentation';
import { emit } from './emitters';
import { playEvent } from './event-effects';
import { Particles } from './particles';
import { PresetParticles } from './preset-particles';
import { Shake } from './shake';
import { Wreckage } from './wreckage';

/** Metres a second, in a map's wind of 1. */
const SMOKE_DRIFT = 0.8;

/** All that one presentation's events leave on the screen. */
export class Effects {
  readonly particles: PresetParticles;
  readonly stains: Particles;
  readonly wreckage: Wreckage;
  readonly shake = new Shake();
  private readonly layers;
  private cuts = 0;

  constructor(private readonly shown: Presentation) {
    const { map } = shown.rules;
    this.particles = new PresetParticles(map, (SMOKE_DRIFT * map.wind) / ONE);
    this.stains = new Particles(map, 0);
    this.wreckage = new Wreckage(map);
    this.layers = [this.particles, this.stains, this.wreckage, this.shake];
    shown.listen((event) => this.play(event));
    shown.listenForUndone((event) => this.layers.forEach((layer) => layer.withdraw(event)));
  }

  /** Call once a frame, between the presentation's `update` and its `announce`. */
  update(elapsedSeconds: number): void {
    const { shown } = this;
    if (shown.cuts !== this.cuts) this.clear();
    this.cuts = shown.cuts;
    this.shake.advance(elapsedSeconds);
    if (elapsedSeconds > 0) emit(this.particles, shown, elapsedSeconds);
  }

  clear(): void {
    for (const layer of this.layers) layer.clear();
  }

  drawBehind(brush: Brush, elapsedSeconds: number): void {
    this.stains.draw(brush, elapsedSeconds);
    this.wreckage.draw(brush, elapsedSeconds);
  }

  private play(event: SimEvent) {
    // Nothing is shot to pieces before a gun has fired.
    if (event.kind === 'fired') void this.wreckage.load();
    for (const layer of this.layers) layer.cause = event;
    playEvent(this, this.shown.rules, event);
    for (const layer of this.layers) layer.cause = undefined;
  }
}
