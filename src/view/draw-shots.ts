import { METRE } from '../fixed';
import type { Fort } from '../sim';
import { shotSpriteName } from './art/effect-art';
import type { SpriteBatch } from './sprite-batch';
import { BAD_RED, WHITE } from './palette';
import type { MatchPresentation } from './presentation';
import { polarOffset, pointToMetres } from './space';

/** Draws the shots in flight, never too small to see, however far the view is zoomed out. */
export function drawProjectiles(batch: SpriteBatch, presentation: MatchPresentation): void {
  const { projectiles } = presentation.world;
  presentation.projectiles.at.forEach((at, row) => {
    const kind = presentation.rules.projectiles[projectiles.kind[row]];
    const { colour, radius } = kind;
    const [vx, vy] = [projectiles.vx[row], projectiles.vy[row]];
    const heading = Math.atan2(vy, vx);
    const size = Math.max((2.6 * radius) / METRE, 11 * batch.pixel);
    const trail = (Math.hypot(vx, vy) / METRE) * Math.min(projectiles.ageTicks[row], 4);
    batch.stamp('glow', polarOffset(at, heading, -trail / 2), trail + size, size * 0.8, colour, 0.9, heading);
    if (kind.picture === undefined) batch.stamp(shotSpriteName(kind), at, size, size / 2, colour, 1, heading);
    // A mod's picture is mirrored when the shot flies left, so that it is not upside down.
    else batch.stamp(shotSpriteName(kind), at, 1.5 * size, (vx < 0 ? -1.5 : 1.5) * size, WHITE, 1, heading);
  });
}

export function drawPaintedTarget(
  batch: SpriteBatch,
  { world, seconds }: MatchPresentation,
  fort: Fort,
  pixel: number,
): void {
  const { paintX, paintY, paintEndTick } = world.forts;
  if (world.tick >= paintEndTick[fort]) return;
  const at = pointToMetres({ x: paintX[fort], y: paintY[fort] });
  batch.spot('crosshair', at, Math.max(0.6, 16 * pixel), BAD_RED, 0.8, seconds);
}
