import { ONE } from '../../fixed';
import type { Rules, SimEvent } from '../../sim';
import type { Brush } from '../brush';
import type { Presentation } from '../presentation';
import type { Vec } from '../space';
import { emit } from './emitters';
import { Particles } from './particles';
import { Shake } from './shake';
import { playEvent } from './play-event';
import { Wreckage } from './wreckage';

/** Metres a second, in a map's wind of 1. */
const SMOKE_DRIFT = 0.8;

/** All that one presentation's events leave on the screen. */
export class Effects {
  readonly particles: Particles;
  /** Marks on the ground, which lie behind everything else. */
  readonly stains: Particles;
  readonly wreckage: Wreckage;
  readonly shake = new Shake();
  private cuts = 0;

  constructor(private readonly shown: Presentation) {
    const { map } = shown.rules;
    this.particles = new Particles(map, (SMOKE_DRIFT * map.wind) / ONE);
    this.stains = new Particles(map, 0);
    this.wreckage = new Wreckage(map);
    shown.listen((event) => this.play(shown.rules, event));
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

  blast(at: Vec, radius: number): void {
    this.wreckage.blast(at, radius);
    this.shake.jolt(at, radius);
  }

  private get layers(): (Particles | Wreckage | Shake)[] {
    return [this.particles, this.stains, this.wreckage, this.shake];
  }

  private play(rules: Rules, event: SimEvent): void {
    // Nothing is shot to pieces before a gun has fired.
    if (event.kind === 'fired') void this.wreckage.load();
    for (const layer of this.layers) layer.cause = event;
    playEvent(this, rules, event);
    for (const layer of this.layers) layer.cause = undefined;
  }
}
