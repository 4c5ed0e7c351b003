import type { Aim, Id } from '../sim';
import type { SpriteBatch } from './sprite-batch';
import { drawDevices, drawDeviceStatus } from './draw-devices';
import { drawOreAndBorders, drawScenery } from './draw-land';
import { drawProjectiles } from './draw-shots';
import { drawJoints, drawStruts, drawStrutStatus } from './draw-struts';
import type { VisualEffects } from './effects/visual-effects';
import { drawUnits } from './field/draw-field';
import { drawFieldBuildingsAndProps } from './field/draw-sites';
import type { MatchPresentation } from './presentation';
import { drawWallPanels } from './wall-panels';

/** What the player is trying out: stresses and elevations, by id, to show in place of the present ones. */
interface Preview {
  readonly stresses?: ReadonlyMap<Id, number>;
  readonly aims?: ReadonlyMap<Id, Aim>;
}

/** Draws all the forts, from the back to the front. */
export function drawForts(batch: SpriteBatch, presentation: MatchPresentation, preview: Preview = {}): void {
  const { stresses, aims } = preview;
  drawWallPanels(batch, presentation);
  drawStruts(batch, presentation, false, stresses);
  drawDevices(batch, presentation, aims);
  drawStruts(batch, presentation, true, stresses);
  drawJoints(batch, presentation);
}

/** Draws everything in a match but the terrain and the backdrop. */
export function drawWorld(
  batch: SpriteBatch,
  presentation: MatchPresentation,
  effects: VisualEffects,
  elapsedSeconds: number,
  preview?: Preview,
): void {
  drawScenery(batch, presentation.rules.map);
  drawOreAndBorders(batch, presentation.rules.map, presentation.seconds);
  drawFieldBuildingsAndProps(batch, presentation);
  effects.drawBehind(batch, elapsedSeconds);
  drawForts(batch, presentation, preview);
  drawUnits(batch, presentation);
  drawStrutStatus(batch, presentation);
  drawProjectiles(batch, presentation);
  effects.particles.draw(batch, elapsedSeconds);
  drawDeviceStatus(batch, presentation);
}
