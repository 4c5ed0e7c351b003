// Continuous effects: the smoke, sparks and trails of things that burn, fly, gallop or sail.
import { METRE, TICKS_PER_SECOND } from '../../fixed';
import { deviceKindOf, isDeviceWorking, vehicleKindInRow } from '../../sim';
import { DEVICE_ART_RADIUS, deviceArtOf } from '../art/device-art';
import { ENERGY_YELLOW, WHITE } from '../palette';
import type { MatchPresentation } from '../presentation';
import { lerpPoint, polarOffset, pointAbove, type Vec } from '../space';
import { DUST_TINT, FIRE_TINT, SMOKE_TINTS, STEAM_TINT, type PresetParticles } from './preset-particles';

/** The smoke of a larger fire is thinned to that of this many struts. */
const MAX_SMOKING_STRUTS = 25;
const MAX_TRAILS = 14;
const MAX_STREAK_TICKS = 8;

/** Adds the particles of a frame that lasted this many `seconds`. */
export function emitParticles(
  particles: PresetParticles,
  presentation: MatchPresentation,
  seconds: number,
): void {
  const { world, rules } = presentation;
  const { struts, devices, projectiles, vehicles } = world;
  const isDue = (perSecond: number) => Math.random() < perSecond * seconds;
  const smoke = (at: Vec, width: number, tint: number | readonly number[], lifeSeconds: number) =>
    particles.scatter(1, at, 0.6, {
      frame: 'billow',
      width,
      tint,
      alpha: 0.5,
      motion: 'floats',
      spin: 0.6,
      growth: 3.4,
      lifeSeconds,
    });

  const burning = struts.burnTicks
    .subarray(0, struts.count)
    .reduce((count, ticks) => count + Math.sign(ticks), 0);
  const somewhereOn = (strut: number) => lerpPoint(...presentation.strutEnds(strut), Math.random());
  const share = Math.min(MAX_SMOKING_STRUTS / burning, 1);
  for (let strut = 0; strut < struts.count; strut++) {
    if (struts.repairTicks[strut] > 0 && isDue(2))
      particles.addSparks(2, somewhereOn(strut), 2, ENERGY_YELLOW);
    if (struts.burnTicks[strut] === 0) continue;
    if (isDue(2 * share)) smoke(pointAbove(somewhereOn(strut), 0.6), 0.5, SMOKE_TINTS, 3);
    if (isDue(2 * share))
      particles.scatter(1, somewhereOn(strut), 3, {
        frame: 'dot',
        width: 0.09,
        tint: [ENERGY_YELLOW, FIRE_TINT],
        vy: 4,
        motion: 'floats',
        lifeSeconds: 1.2,
      });
  }

  presentation.devices.at.forEach((at, row) => {
    const device = deviceKindOf(world, rules, row);
    const { hitPoints, radius } = device;
    const health = devices.hp[row] / hitPoints;
    const chimney = isDeviceWorking(world, row) && isDue(2) && deviceArtOf(device).chimney;
    if (chimney) {
      const [right, down] = chimney.map((units) => (units * radius) / METRE / DEVICE_ART_RADIUS);
      smoke({ x: at.x + right * world.facingOf(devices.fort[row]), y: at.y - down }, 0.12, STEAM_TINT, 1.3);
    }
    if (health < 0.6 && isDue(5 * (0.9 - health)))
      smoke(pointAbove(at, radius / METRE / 2), 0.28, SMOKE_TINTS, 2);
  });

  presentation.projectiles.at.forEach((at, row) => {
    const { flight, colour } = rules.projectiles[projectiles.kind[row]];
    const [vx, vy] = [projectiles.vx[row] / METRE, projectiles.vy[row] / METRE];
    // One streak covers the shot's path since the last frame, so a trail has no gaps at any frame rate.
    const frameTicks = seconds * TICKS_PER_SECOND;
    const ticks = Math.min(frameTicks, projectiles.ageTicks[row] - 1, MAX_STREAK_TICKS);
    if (ticks <= 0 || row >= MAX_TRAILS) return;
    const middle = { x: at.x - (vx * ticks) / 2, y: at.y - (vy * ticks) / 2 };
    particles.add(middle, {
      frame: 'line',
      width: Math.hypot(vx, vy) * ticks,
      height: 0.13,
      rotation: Math.atan2(vy, vx),
      tint: [colour, STEAM_TINT, STEAM_TINT, STEAM_TINT],
      alpha: 0.6,
      swell: 3.5,
      lifeSeconds: flight === 'guided' ? 0.5 : 0.4,
    });
  });

  presentation.vehicles.at.forEach((at, row) => {
    const { velocity } = presentation.walkCycles.of(vehicles.id[row]);
    const { travels, radius } = vehicleKindInRow(world, rules, row);
    const stern = polarOffset(at, 0, (-0.8 * Math.sign(velocity) * radius) / METRE);
    if (travels === 'land') {
      if (isDue(3 * (Math.abs(velocity) - 4))) smoke(pointAbove(stern, 0.1), 0.22, DUST_TINT, 0.7);
    } else if (isDue(4 * Math.abs(velocity))) {
      const surface = { x: stern.x, y: (rules.map.waterLevel ?? 0) / METRE + 0.08 };
      particles.add(surface, {
        frame: 'billow',
        width: 0.4,
        height: 0.16,
        tint: WHITE,
        alpha: 0.9,
        growth: 2,
        lifeSeconds: 1.4,
      });
    }
  });
}
