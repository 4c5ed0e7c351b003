import { Scene, type Cameras } from 'phaser';
import { ONE } from '../fixed';
import { NO_ROW, opponentOf, rowOf } from '../sim';
import { aimCamera } from '../view/aim-camera';
import { Brush } from '../view/brush';
import { drawBackdrop } from '../view/draw-backdrop';
import { drawDevices, drawDeviceStates } from '../view/draw-devices';
import { drawAim, drawGhost, drawHighlight, drawLastShot } from '../view/draw-guides';
import { drawLandmarks, drawScenery } from '../view/draw-land';
import { drawPaintedTarget, drawProjectiles, emitSmoke } from '../view/draw-shots';
import { drawJoints, drawStruts, drawStrutStates } from '../view/draw-struts';
import { playEvent } from '../view/effects';
import { frameFort } from '../view/framing';
import { ACCENT, BAD, GOOD, SKY, WHITE } from '../view/palette';
import { Particles } from '../view/particles';
import type { Rect } from '../view/space';
import { ChunkedTerrain } from '../view/terrain/chunks';
import { LandView } from '../view/terrain/land-view';
import { materialNamed } from '../view/terrain/materials';
import type { StageContext } from './context';
import { scaled } from './hud/sheet';
import { SWEEP_METRES } from './input/sweep';

/** Draws the match: once for the player's view, and again for the inset that follows their shot. */
export class WorldScene extends Scene {
  private backdrop!: Brush;
  private land!: LandView;
  private things!: Brush;
  private guides!: Brush;
  private insetCamera!: Cameras.Scene2D.Camera;
  private readonly particles: Particles;
  private hasShownEnding = false;
  private cuts = 0;

  constructor(private readonly context: StageContext) {
    super({ key: 'world', active: true });
    this.particles = new Particles(context.match.rules.map.terrain);
  }

  create(): void {
    const { shown, controller } = this.context;
    const { map } = shown.rules;
    shown.listen((event) => playEvent(this.particles, shown.rules, event));
    shown.listen((event) => controller.note(event));
    const terrain = new ChunkedTerrain();
    terrain.follow(map);
    this.backdrop = new Brush(this);
    this.land = new LandView(this, terrain);
    const landmarks = new Brush(this);
    drawScenery(landmarks, map);
    drawLandmarks(landmarks, map);
    this.things = new Brush(this);
    this.land.addWaterFront();
    this.guides = new Brush(this);
    this.insetCamera = this.cameras.add().setBackgroundColor(SKY);
    for (const { layer } of [this.backdrop, this.guides]) layer.cameraFilter |= this.insetCamera.id;
  }

  override update(): void {
    const { match, shown, rig, preview } = this.context;
    const { things, particles } = this;
    const elapsedSeconds = shown.update(match.session.tickFraction);
    // A replay's seek must leave no smoke.
    if (shown.cuts !== this.cuts) {
      this.cuts = shown.cuts;
      particles.clear();
      this.hasShownEnding = false;
    }
    shown.announce();
    emitSmoke(particles, shown, elapsedSeconds);
    this.showEnding();

    const pixel = 1 / rig.pixelsPerMetre;
    const { terrain, wind } = match.rules.map;
    drawBackdrop(this.backdrop, rig, (shown.seconds * wind) / ONE, materialNamed(terrain.material));
    this.land.draw(terrain.material, [rig.view, ...this.insetViews()], shown.seconds);
    drawStruts(things, shown, false, preview.forecast?.byId);
    drawDevices(things, shown, preview.aims);
    drawStruts(things, shown, true, preview.forecast?.byId);
    drawJoints(things, shown);
    drawStrutStates(things, shown);
    drawDeviceStates(things, shown);
    drawProjectiles(things, shown, pixel);
    particles.draw(things, elapsedSeconds);
    drawPaintedTarget(things, shown, match.side, pixel);
    this.drawGuides(pixel);
    for (const brush of [this.backdrop, things, this.guides]) brush.finish();

    aimCamera(this.cameras.main, rig.centre, rig.pixelsPerMetre);
    this.aimInset();
  }

  /** Both players are taken to see the reactor go. */
  private showEnding(): void {
    const { match, rig } = this.context;
    const { result } = match;
    if (!result || this.hasShownEnding) return;
    this.hasShownEnding = true;
    if (result.winner !== null)
      rig.glideTo(frameFort(rig, match.world, match.rules, opponentOf(result.winner)));
  }

  private drawGuides(pixel: number): void {
    const { match, shown, rig, preview, controller } = this.context;
    const { guides } = this;
    const { crew, pointer, drag } = controller;
    if (preview.target) drawHighlight(guides, shown, preview.target, preview.plan ? BAD : WHITE);
    if (preview.plan) drawGhost(guides, shown, match.side, preview.plan, preview.forecast?.fresh ?? []);
    if (drag?.kind === 'sweep' && drag.hasMoved && pointer)
      guides.spot('ring', rig.toWorld(pointer), 2 * SWEEP_METRES, GOOD);
    for (const row of match.isOver ? [] : crew.rows) {
      drawHighlight(guides, shown, { kind: 'device', row }, ACCENT);
      drawLastShot(guides, shown, row, pixel);
    }
    for (const [gun, gunAim] of preview.aims) {
      const row = rowOf(match.world.devices, gun);
      if (row !== NO_ROW) drawAim(guides, shown, row, gunAim, !crew.whyNot(row, gunAim.elevation), pixel);
    }
  }

  private insetViews(): Pick<Rect, 'x' | 'width'>[] {
    const { inset } = this.context;
    if (!inset) return [];
    const width = inset.frame.width / inset.pixelsPerMetre;
    return [{ x: inset.centre.x - width / 2, width }];
  }

  private aimInset(): void {
    const { inset } = this.context;
    this.insetCamera.setVisible(inset !== undefined);
    if (!inset) return;
    const { x, y, width, height } = scaled(inset.frame, devicePixelRatio);
    this.insetCamera.setViewport(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
    aimCamera(this.insetCamera, inset.centre, inset.pixelsPerMetre);
  }
}
