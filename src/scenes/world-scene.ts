import { Scene, type Cameras } from 'phaser';
import { ONE } from '../fixed';
import { NO_ROW, rowWithId } from '../sim';
import { aimCamera } from '../view/aim-camera';
import { Brush } from '../view/brush';
import { drawBackdrop } from '../view/draw-backdrop';
import { drawAim, drawGhost, drawHighlight, drawLastShot } from '../view/draw-guides';
import { drawPaintedTarget } from '../view/draw-shots';
import { drawWorld } from '../view/draw-world';
import { Effects } from '../view/effects/effects';
import { drawFieldStates } from '../view/field/draw-field';
import type { Finale } from '../view/finale';
import { ACCENT, BAD, GOOD, SKY, WHITE } from '../view/palette';
import type { Presentation } from '../view/presentation';
import type { Rect, Vec } from '../view/space';
import { ChunkedTerrain } from '../view/terrain/chunks';
import { LandView } from '../view/terrain/land-view';
import { materialNamed } from '../view/terrain/materials';
import { isMidRollback, type StageContext } from './context';
import { EndSequence } from './end-sequence';
import { scaleRect } from './hud/layout';
import { whyCommandsBlocked } from './input/command-sender';
import { REPAIR_SWEEP_METRES } from './input/picking';

/** The most time that one frame advances effects by. A longer gap means that the tab was hidden. */
const MAX_FRAME_SECONDS = 0.5;

/** Draws the match: once for the player's view, and again for the inset that follows their shot. */
export class WorldScene extends Scene {
  private backdrop!: Brush;
  private land!: LandView;
  private things!: Brush;
  private guides!: Brush;
  private insetCamera!: Cameras.Scene2D.Camera;
  private finale: Finale | undefined;
  private readonly effects: Effects;
  private readonly ending: EndSequence;

  constructor(private readonly context: StageContext) {
    super({ key: 'world', active: true });
    this.effects = new Effects(context.shown);
    this.ending = new EndSequence(context);
    for (const listener of [context.controller.alerts, context.controller.sender]) {
      context.shown.listen((event) => listener.note(event));
      context.shown.listenForUndone((event) => listener.withdraw(event));
    }
  }

  create(): void {
    const terrain = new ChunkedTerrain();
    terrain.follow(this.context.match.rules.map);
    this.backdrop = new Brush(this);
    this.land = new LandView(this, terrain);
    this.things = new Brush(this);
    this.land.addWaterFront();
    this.guides = new Brush(this);
    this.insetCamera = this.cameras.add().setBackgroundColor(SKY);
    for (const { layer } of [this.backdrop, this.guides]) layer.cameraFilter |= this.insetCamera.id;
  }

  override update(): void {
    if (!isMidRollback(this.context)) this.drawMatch();
    this.drawLandscape(this.finale ?? { shown: this.context.shown, effects: this.effects });
    this.aimInset();
  }

  private drawMatch(): void {
    const { match, shown, rig, preview } = this.context;
    const { things, guides, effects, ending } = this;
    const frameSeconds = Math.min(this.game.loop.rawDelta / 1000, MAX_FRAME_SECONDS);
    const matchSeconds = shown.update(match.session.tickFraction);
    // A replay's clock stops at its end, and the last blast must not hang in the air.
    const elapsedSeconds = match.result ? frameSeconds : matchSeconds;
    effects.update(elapsedSeconds);
    shown.announce();

    const finale = (this.finale = ending.update(frameSeconds));
    const pixel = (things.pixel = 1 / rig.pixelsPerMetre);
    things.views = [rig.view, ...this.insetViews()];
    if (finale) {
      effects.clear();
      drawWorld(things, finale.shown, finale.effects, finale.passedSeconds);
      ending.drawLetterbox(guides, finale);
    } else {
      const previewed = { stresses: preview.forecast?.byId, aims: preview.aims };
      drawWorld(things, shown, effects, elapsedSeconds, previewed);
      drawPaintedTarget(things, shown, match.fort, pixel);
      drawFieldStates(guides, shown, pixel);
      this.drawGuides(pixel);
    }
    for (const brush of [things, guides]) brush.finish();
  }

  private drawLandscape({ shown, effects }: { shown: Presentation; effects: Effects }): void {
    const { rig } = this.context;
    const { terrain, wind } = shown.rules.map;
    const shake = rig.reducesMotion ? { x: 0, y: 0 } : effects.shake.offsetIn(rig.view, rig.pixelsPerMetre);
    const shaken = ({ x, y }: Vec) => ({ x: x + shake.x, y: y + shake.y });
    const [view, centre] = [{ ...rig.view, ...shaken(rig.view) }, shaken(rig.centre)];
    this.land.draw(terrain.material, [view, ...this.insetViews()], shown.seconds);
    const drift = (shown.seconds * wind) / ONE;
    const material = materialNamed(terrain.material);
    drawBackdrop(this.backdrop, { view, centre }, drift, material, this.land.lowest - 0.5);
    this.backdrop.finish();
    aimCamera(this.cameras.main, centre, rig.pixelsPerMetre);
  }

  private drawGuides(pixel: number): void {
    const { match, shown, rig, preview, controller } = this.context;
    const { guides } = this;
    const { guns, pointer, drag } = controller;
    if (preview.target) drawHighlight(guides, shown, preview.target, preview.plan ? BAD : WHITE);
    if (preview.plan) drawGhost(guides, shown, match.facing, preview.plan, preview.forecast?.fresh ?? []);
    if (drag?.kind === 'sweep' && drag.hasMoved && pointer && !whyCommandsBlocked(match))
      guides.spot('ring', rig.toWorld(pointer), 2 * REPAIR_SWEEP_METRES, GOOD);
    for (const row of match.isOver ? [] : guns.rows) {
      drawHighlight(guides, shown, { kind: 'device', row }, ACCENT);
      drawLastShot(guides, shown, row, pixel);
    }
    for (const [gun, gunAim] of preview.aims) {
      const row = rowWithId(match.world.devices, gun);
      if (row !== NO_ROW)
        drawAim(guides, shown, row, gunAim, !guns.whyCannotFire(row, gunAim.elevation), pixel);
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
    aimCamera(this.insetCamera, inset.centre, inset.pixelsPerMetre);
  }
}
