import { Scene, type Cameras } from 'phaser';
import { ONE } from '../fixed';
import { NO_ROW, rowWithId } from '../sim';
import { placeCamera, SpriteBatch } from '../view/sprite-batch';
import { drawBackdrop } from '../view/draw-backdrop';
import { drawAimGuide, drawBuildPreview, drawPickHighlight, drawLastShotPath } from '../view/draw-guides';
import { drawPaintedTarget } from '../view/draw-shots';
import { drawWorld } from '../view/draw-world';
import { VisualEffects } from '../view/effects/visual-effects';
import { drawFieldBarsAndPins } from '../view/field/draw-field';
import type { KillCam } from '../view/kill-cam';
import { ACCENT, BAD_RED, GOOD_GREEN, SKY_BLUE, WHITE } from '../view/palette';
import type { MatchPresentation } from '../view/presentation';
import type { Rect, Vec } from '../view/space';
import { ChunkedTerrain } from '../view/terrain/chunks';
import { TerrainRenderer } from '../view/terrain/terrain-renderer';
import { terrainMaterialNamed } from '../view/terrain/materials';
import { isMidRollback, type MatchSceneContext } from './context';
import { EndSequence } from './end-sequence';
import { scaleRect } from './hud/layout';
import { whyCommandsBlocked } from './input/command-sender';
import { REPAIR_SWEEP_METRES } from './input/picking';

/** The most time that one frame advances effects by. A longer gap means that the tab was hidden. */
const MAX_FRAME_SECONDS = 0.5;

/** Draws the match: once for the player's view, and again for the inset that follows their shot. */
export class MatchWorldScene extends Scene {
  private backdrop!: SpriteBatch;
  private land!: TerrainRenderer;
  private things!: SpriteBatch;
  private guides!: SpriteBatch;
  private insetCamera!: Cameras.Scene2D.Camera;
  private killCam: KillCam | undefined;
  private readonly effects: VisualEffects;
  private readonly ending: EndSequence;

  constructor(private readonly context: MatchSceneContext) {
    super({ key: 'world', active: true });
    this.effects = new VisualEffects(context.presentation);
    this.ending = new EndSequence(context);
    for (const listener of [context.controller.alerts, context.controller.sender]) {
      context.presentation.listen((event) => listener.note(event));
      context.presentation.listenForUndone((event) => listener.withdraw(event));
    }
  }

  create(): void {
    const terrain = new ChunkedTerrain();
    terrain.update(this.context.match.rules.map);
    this.backdrop = new SpriteBatch(this);
    this.land = new TerrainRenderer(this, terrain);
    this.things = new SpriteBatch(this);
    this.land.addWaterFront();
    this.guides = new SpriteBatch(this);
    this.insetCamera = this.cameras.add().setBackgroundColor(SKY_BLUE);
    for (const { layer } of [this.backdrop, this.guides]) layer.cameraFilter |= this.insetCamera.id;
  }

  override update(): void {
    if (!isMidRollback(this.context)) this.drawMatch();
    this.drawLandscape(this.killCam ?? { presentation: this.context.presentation, effects: this.effects });
    this.aimInset();
  }

  private drawMatch(): void {
    const { match, presentation, rig, preview } = this.context;
    const { things, guides, effects, ending } = this;
    const frameSeconds = Math.min(this.game.loop.rawDelta / 1000, MAX_FRAME_SECONDS);
    const matchSeconds = presentation.update(match.session.tickFraction);
    // A replay's clock stops at its end, and the last blast must not hang in the air.
    const elapsedSeconds = match.result ? frameSeconds : matchSeconds;
    effects.update(elapsedSeconds);
    presentation.dispatchEvents();

    const killCam = (this.killCam = ending.update(frameSeconds));
    const pixel = (things.pixel = 1 / rig.pixelsPerMetre);
    things.views = [rig.view, ...this.insetViews()];
    if (killCam) {
      effects.clear();
      drawWorld(things, killCam.presentation, killCam.effects, killCam.passedSeconds);
      ending.drawLetterbox(guides, killCam);
    } else {
      const previewed = { stresses: preview.forecast?.byId, aims: preview.aims };
      drawWorld(things, presentation, effects, elapsedSeconds, previewed);
      drawPaintedTarget(things, presentation, match.fort, pixel);
      drawFieldBarsAndPins(guides, presentation, pixel);
      this.drawGuides(pixel);
    }
    for (const brush of [things, guides]) brush.finish();
  }

  private drawLandscape({
    presentation,
    effects,
  }: {
    presentation: MatchPresentation;
    effects: VisualEffects;
  }): void {
    const { rig } = this.context;
    const { terrain, wind } = presentation.rules.map;
    const shake = rig.reducesMotion ? { x: 0, y: 0 } : effects.shake.offsetIn(rig.view, rig.pixelsPerMetre);
    const shaken = ({ x, y }: Vec) => ({ x: x + shake.x, y: y + shake.y });
    const [view, centre] = [{ ...rig.view, ...shaken(rig.view) }, shaken(rig.centre)];
    this.land.draw(terrain.material, [view, ...this.insetViews()], presentation.seconds);
    const drift = (presentation.seconds * wind) / ONE;
    const material = terrainMaterialNamed(terrain.material);
    drawBackdrop(this.backdrop, { view, centre }, drift, material, this.land.lowest - 0.5);
    this.backdrop.finish();
    placeCamera(this.cameras.main, centre, rig.pixelsPerMetre);
  }

  private drawGuides(pixel: number): void {
    const { match, presentation, rig, preview, controller } = this.context;
    const { guides } = this;
    const { guns, pointer, drag } = controller;
    if (preview.target)
      drawPickHighlight(guides, presentation, preview.target, preview.plan ? BAD_RED : WHITE);
    if (preview.plan)
      drawBuildPreview(guides, presentation, match.facing, preview.plan, preview.forecast?.fresh ?? []);
    if (drag?.kind === 'sweep' && drag.hasMoved && pointer && !whyCommandsBlocked(match))
      guides.spot('ring', rig.toWorld(pointer), 2 * REPAIR_SWEEP_METRES, GOOD_GREEN);
    for (const row of match.isOver ? [] : guns.rows) {
      drawPickHighlight(guides, presentation, { kind: 'device', row }, ACCENT);
      drawLastShotPath(guides, presentation, row, pixel);
    }
    for (const [gun, gunAim] of preview.aims) {
      const row = rowWithId(match.world.devices, gun);
      if (row !== NO_ROW)
        drawAimGuide(guides, presentation, row, gunAim, !guns.whyCannotFire(row, gunAim.elevation), pixel);
    }
  }

  private insetViews(): Rect[] {
    const { inset } = this.context;
    if (!inset) return [];
    const { width, height } = scaleRect(inset.frame, 1 / inset.pixelsPerMetre);
    return [{ x: inset.centre.x - width / 2, y: inset.centre.y - height / 2, width, height }];
  }

  private aimInset(): void {
    const { inset } = this.context;
    this.insetCamera.setVisible(inset !== undefined);
    if (!inset) return;
    const { x, y, width, height } = scaleRect(inset.frame, devicePixelRatio);
    this.insetCamera.setViewport(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
    placeCamera(this.insetCamera, inset.centre, inset.pixelsPerMetre);
  }
}
