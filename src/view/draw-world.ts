import type { Aim, Id } from '../sim';
import type { Brush } from './brush';
import { drawDevices, drawDeviceStatus } from './draw-devices';
import { drawLandmarks, drawScenery } from './draw-land';
import { drawProjectiles } from './draw-shots';
import { drawJoints, drawStruts, drawStrutStatus } from './draw-struts';
import type { Effects } from './effects/effects';
import { drawUnits } from './field/draw-field';
import { drawFieldSites } from './field/draw-places';
import type { Presentation } from './presentation';
import { drawWallPanels } from './wall-panels';

/** What the player is trying out: stresses and elevations, by id, to show in place of the present ones. */
interface Preview {
  readonly stresses?: ReadonlyMap<Id, number>;
  readonly aims?: ReadonlyMap<Id, Aim>;
}

/** Draws all the forts, from the back to the front. */
export function drawForts(batch: Brush, presentation: Presentation, preview: Preview = {}): void {
  const { stresses, aims } = preview;
  drawWallPanels(batch, presentation);
  drawStruts(batch, presentation, false, stresses);
  drawDevices(batch, presentation, aims);
  drawStruts(batch, presentation, true, stresses);
  drawJoints(batch, presentation);
}

/** Draws everything in a match but the terrain and the backdrop. */
export function drawWorld(
  batch: Brush,
  presentation: Presentation,
  effects: Effects,
  elapsedSeconds: number,
  preview?: Preview,
): void {
  drawScenery(batch, presentation.rules.map);
  drawLandmarks(batch, presentation.rules.map, presentation.seconds);
  drawFieldSites(batch, presentation);
  effects.drawBehind(batch, elapsedSeconds);
  drawForts(batch, presentation, preview);
  drawUnits(batch, presentation);
  drawStrutStatus(batch, presentation);
  drawProjectiles(batch, presentation);
  effects.particles.draw(batch, elapsedSeconds);
  drawDeviceStatus(batch, presentation);
}
