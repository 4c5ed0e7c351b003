import { METRE } from '../fixed';
import type { Fort } from '../sim';
import { shotFrame } from './art/effect-art';
import type { Brush } from './brush';
import { BAD, WHITE } from './palette';
import type { Presentation } from './presentation';
import { moved, toMetres } from './space';

/** A shell stays visible however far out the view is. */
export function drawProjectiles(brush: Brush, shown: Presentation): void {
  const { projectiles } = shown.world;
  shown.projectiles.at.forEach((at, row) => {
    const kind = shown.rules.projectiles[projectiles.kind[row]];
    const { colour, radius } = kind;
    const [vx, vy] = [projectiles.vx[row], projectiles.vy[row]];
    const heading = Math.atan2(vy, vx);
    const size = Math.max((2.6 * radius) / METRE, 11 * brush.pixel);
    const trail = (Math.hypot(vx, vy) / METRE) * Math.min(projectiles.ageTicks[row], 4);
    brush.stamp('glow', moved(at, heading, -trail / 2), trail + size, size * 0.8, colour, 0.9, heading);
    if (kind.picture === undefined) brush.stamp(shotFrame(kind), at, size, size / 2, colour, 1, heading);
    // Flying left, it is mirrored and not upside down.
    else brush.stamp(shotFrame(kind), at, 1.5 * size, (vx < 0 ? -1.5 : 1.5) * size, WHITE, 1, heading);
  });
}

export function drawPaintedTarget(
  brush: Brush,
  { world, seconds }: Presentation,
  fort: Fort,
  pixel: number,
): void {
  const { paintX, paintY, paintEndTick } = world.forts;
  if (world.tick >= paintEndTick[fort]) return;
  const at = toMetres({ x: paintX[fort], y: paintY[fort] });
  brush.spot('crosshair', at, Math.max(0.6, 16 * pixel), BAD, 0.8, seconds);
}
