import { METRE } from '../fixed';
import type { Side } from '../sim';
import { shotFrame } from './art/part-art';
import type { Brush } from './brush';
import { BAD, WHITE } from './palette';
import type { Particles } from './particles';
import type { Presentation } from './presentation';
import { along, moved, toMetres } from './space';

const SMOKE_PUFFS_PER_SECOND = 1.5;

/** `pixel` is a screen pixel in metres: a shell stays visible however far out the view is. */
export function drawProjectiles(brush: Brush, shown: Presentation, pixel: number): void {
  const { projectiles } = shown.world;
  shown.projectiles.at.forEach((at, row) => {
    const kind = shown.rules.projectiles[projectiles.kind[row]];
    const { colour, radius } = kind;
    const heading = Math.atan2(projectiles.vy[row], projectiles.vx[row]);
    const size = Math.max((2.6 * radius) / METRE, 9 * pixel);
    const trail =
      (Math.hypot(projectiles.vx[row], projectiles.vy[row]) / METRE) * Math.min(projectiles.ageTicks[row], 4);
    brush.stamp('glow', moved(at, heading, -trail / 2), trail + size, size * 0.8, colour, 0.9, heading);
    if (kind.picture === undefined) brush.stamp(shotFrame(kind), at, size, size / 2, colour, 1, heading);
    // Flying left, it is mirrored and not upside down.
    else
      brush.stamp(
        shotFrame(kind),
        at,
        1.5 * size,
        (projectiles.vx[row] < 0 ? -1.5 : 1.5) * size,
        WHITE,
        1,
        heading,
      );
  });
}

export function drawPaintedTarget(
  brush: Brush,
  { world, seconds }: Presentation,
  side: Side,
  pixel: number,
): void {
  const { paintX, paintY, paintEndTick } = world.teams;
  if (world.tick >= paintEndTick[side]) return;
  brush.spot(
    'crosshair',
    toMetres({ x: paintX[side], y: paintY[side] }),
    Math.max(0.6, 16 * pixel),
    BAD,
    0.8,
    seconds,
  );
}

export function emitSmoke(particles: Particles, shown: Presentation, elapsedSeconds: number): void {
  const { struts } = shown.world;
  for (let strut = 0; strut < struts.count; strut++) {
    if (struts.burnTicks[strut] === 0 || Math.random() > SMOKE_PUFFS_PER_SECOND * elapsedSeconds) continue;
    const { x, y } = along(...shown.strutEnds(strut), Math.random());
    particles.add({
      x,
      y: y + 0.5,
      frame: 'puff',
      width: 0.5,
      tint: 0x3c3c42,
      alpha: 0.4,
      vx: 0.4,
      vy: 1.3,
      growth: 3.5,
      lifeSeconds: 2.5,
    });
  }
}
