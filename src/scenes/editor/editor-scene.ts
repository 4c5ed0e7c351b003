import { Scene } from 'phaser';
import { aimCamera } from '../../view/aim-camera';
import { Brush } from '../../view/brush';
import { drawBackdrop } from '../../view/draw-backdrop';
import { drawLandmarks } from '../../view/draw-land';
import { drawForts } from '../../view/draw-world';
import { LandView } from '../../view/terrain/land-view';
import { materialNamed } from '../../view/terrain/materials';
import { drawOverlay } from './draw-cursor';
import { drawThings } from './draw-things';
import type { Workbench } from './workbench';

/** Draws the open map as a match would, and the editor's guides over it. */
export class EditorScene extends Scene {
  private backdrop!: Brush;
  private land!: LandView;
  private things!: Brush;
  private guides!: Brush;

  /** `beforeFrame` is told the seconds since the last. */
  constructor(
    private readonly bench: Workbench,
    private readonly beforeFrame: (seconds: number) => void,
  ) {
    super({ key: 'editor', active: true });
  }

  create(): void {
    this.backdrop = new Brush(this);
    this.land = new LandView(this, this.bench.live.terrain);
    this.things = new Brush(this);
    this.land.addWaterFront();
    this.guides = new Brush(this);
  }

  override update(nowMs: number): void {
    const { bench, backdrop, things, guides } = this;
    this.beforeFrame(Math.min(this.game.loop.rawDelta / 1000, 0.25));
    const { rig } = bench;
    const { map, shown } = bench.live;
    const seconds = nowMs / 1000;
    drawBackdrop(backdrop, rig, seconds * bench.document.wind, materialNamed(map.terrain.material));
    this.land.draw(map.terrain.material, [rig.view], seconds);
    things.pixel = 1 / rig.pixelsPerMetre;
    drawThings(things, guides, bench);
    drawLandmarks(things, map, seconds);
    drawForts(things, shown);
    drawOverlay(guides, bench);
    for (const brush of [backdrop, things, guides]) brush.finish();
    aimCamera(this.cameras.main, rig.centre, rig.pixelsPerMetre);
  }
}
