import { POINT } from '../../fixed';
import type { FieldEvent, Rules, Team } from '../../sim';
import { SAPPER } from '../art/sapper-art';
import { ENERGY, METAL, TEAM_COLOURS, WHITE } from '../palette';
import { above, toMetres } from '../space';
import { chips, DUST, flash, FLASH, puffs, shock, sparks, splash, STEAM } from './bits';
import { randomBetween, type Particles } from './particles';

export function playFieldEvent(
  particles: Particles,
  { field }: Rules,
  event: FieldEvent & { team: Team },
): void {
  const at = toMetres(event.at);
  const [chest, colour] = [above(at, 0.5), TEAM_COLOURS[event.team]];
  switch (event.kind) {
    case 'chipped': {
      const isBroken = event.hitsLeft === 0;
      chips(particles, isBroken ? 14 : 4, chest, isBroken ? 0.34 : 0.22, field.props[event.prop].colour);
      puffs(particles, isBroken ? 6 : 1, chest, isBroken ? 0.7 : 0.4, DUST);
      sparks(particles, 3, chest, 4, FLASH);
      if (event.metal >= POINT)
        particles.add(above(at, 0.9), { frame: 'ingot', width: 0.5, tint: METAL, vy: 1.4, lifeSeconds: 0.9 });
      return;
    }
    case 'sapper-struck':
      return flash(particles, chest, 0.7, WHITE);
    case 'sapper-lost':
      puffs(particles, 4, chest, 0.5, DUST);
      return particles.add(above(at, 1), {
        frame: SAPPER.helmet.name,
        width: 0.52,
        height: 0.29,
        tint: colour,
        vx: randomBetween(-2, 2),
        vy: 5,
        motion: 'falls',
        spin: 11,
        lifeSeconds: 3,
      });
    case 'sapper-returned':
    case 'called':
      return puffs(particles, 6, chest, 0.6, STEAM);
    case 'nudged':
    case 'mounted':
    case 'dismounted':
      return puffs(particles, 2, at, 0.35, DUST);
    case 'too-deep':
    case 'no-landing':
    case 'swell':
      return splash(particles, chest, event.kind === 'swell' ? 1.2 : 0.4);
    case 'outpost-taken':
      shock(particles, above(at, 2), 3, colour);
      return particles.scatter(24, above(at, 3.4), 4, {
        frame: 'twinkle',
        width: 0.4,
        tint: [WHITE, colour, colour],
        vy: 3,
        motion: 'falls',
        spin: 8,
        lifeSeconds: 1.3,
      });
    case 'outpost-lost':
      return puffs(particles, 3, above(at, 2.4), 0.6, STEAM);
    case 'charge-planted':
      return sparks(particles, 8, chest, 3, ENERGY);
    case 'charge-defused':
      return puffs(particles, 4, chest, 0.4, STEAM);
    case 'smashed':
      flash(particles, chest, 1.4, WHITE);
      return puffs(particles, 5, chest, 0.7, DUST);
    case 'fed':
      return chips(particles, 10, above(at, 1), 0.25, ENERGY, 'splinter');
    case 'hungry':
      return puffs(particles, 1, above(at, 1.3), 0.3, STEAM);
    case 'vehicle-lost': {
      const kind = field.vehicles[event.vehicle];
      if (kind.travels === 'land') return puffs(particles, 9, chest, 0.9, DUST);
      chips(particles, 14, chest, 0.7, kind.colour, 'splinter');
      return splash(particles, chest, 1.6);
    }
  }
}
