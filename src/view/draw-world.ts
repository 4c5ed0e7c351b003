import type { Aim, Id } from '../sim';
import type { Brush } from './brush';
import { drawDevices, drawDeviceStates } from './draw-devices';
import { drawLandmarks, drawScenery } from './draw-land';
import { drawProjectiles } from './draw-shots';
import { drawJoints, drawStruts, drawStrutStates } from './draw-struts';
import type { Effects } from './effects/effects';
import { drawPlaces, drawUnits } from './field/draw-field';
import type { Presentation } from './presentation';
import { drawWalls } from './walls';

/** What the player is trying out: stresses and elevations, by id, to show in place of the present ones. */
interface Trial {
  readonly stresses?: ReadonlyMap<Id, number>;
  readonly aims?: ReadonlyMap<Id, Aim>;
}

/** Both forts, from the back to the front. */
export function drawForts(brush: Brush, shown: Presentation, { stresses, aims }: Trial = {}): void {
  drawWalls(brush, shown);
  drawStruts(brush, shown, false, stresses);
  drawDevices(brush, shown, aims);
  drawStruts(brush, shown, true, stresses);
  drawJoints(brush, shown);
}

/** All that stands, moves or flies over the land. */
export function drawWorld(
  brush: Brush,
  shown: Presentation,
  effects: Effects,
  elapsedSeconds: number,
  trial?: Trial,
): void {
  drawScenery(brush, shown.rules.map);
  drawLandmarks(brush, shown.rules.map, shown.seconds);
  drawPlaces(brush, shown);
  effects.drawBehind(brush, elapsedSeconds);
  drawForts(brush, shown, trial);
  drawUnits(brush, shown);
  drawStrutStates(brush, shown);
  drawProjectiles(brush, shown);
  effects.particles.draw(brush, elapsedSeconds);
  drawDeviceStates(brush, shown);
}
