import { POINT } from '../../fixed';
import type { FieldEvent, Rules, Team } from '../../sim';
import { SAPPER_ART } from '../art/sapper-art';
import { ENERGY_YELLOW, METAL_GREY, TEAM_COLOURS, WHITE } from '../palette';
import { pointAbove, pointToMetres } from '../space';
import { randomBetween } from './particles';
import { DUST_TINT, FLASH_TINT, STEAM_TINT, type PresetParticles } from './preset-particles';

type TeamEvent = FieldEvent & { team: Team };

export function addFieldEffects(particles: PresetParticles, { field }: Rules, event: TeamEvent): void {
  const at = pointToMetres(event.at);
  const [chest, colour] = [pointAbove(at, 0.5), TEAM_COLOURS[event.team]];
  switch (event.kind) {
    case 'chipped': {
      const isBroken = event.hitsLeft === 0;
      particles.addChips(isBroken ? 14 : 4, chest, isBroken ? 0.34 : 0.22, field.props[event.prop].colour);
      particles.addPuffs(isBroken ? 6 : 1, chest, isBroken ? 0.7 : 0.4, DUST_TINT);
      particles.addSparks(3, chest, 4, FLASH_TINT);
      const ingot = { frame: 'ingot', width: 0.5, tint: METAL_GREY, vy: 1.4, lifeSeconds: 0.9 };
      if (event.metal >= POINT) particles.add(pointAbove(at, 0.9), ingot);
      return;
    }
    case 'sapper-struck':
      return particles.addFlash(chest, 0.7, WHITE);
    case 'sapper-lost':
      particles.addPuffs(4, chest, 0.5, DUST_TINT);
      return particles.add(pointAbove(at, 1), {
        frame: SAPPER_ART.helmet.name,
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
      return particles.addPuffs(6, chest, 0.6, STEAM_TINT);
    case 'nudged':
    case 'mounted':
    case 'dismounted':
      return particles.addPuffs(2, at, 0.35, DUST_TINT);
    case 'too-deep':
    case 'no-landing':
      return particles.addSplash(chest, 0.4);
    case 'swell':
      return particles.addSplash(chest, 1.2);
    case 'outpost-taken':
      particles.addShock(pointAbove(at, 2), 3, colour);
      return particles.scatter(24, pointAbove(at, 3.4), 4, {
        frame: 'twinkle',
        width: 0.4,
        tint: [WHITE, colour, colour],
        vy: 3,
        motion: 'falls',
        spin: 8,
        lifeSeconds: 1.3,
      });
    case 'outpost-lost':
      return particles.addPuffs(3, pointAbove(at, 2.4), 0.6, STEAM_TINT);
    case 'charge-planted':
      return particles.addSparks(8, chest, 3, ENERGY_YELLOW);
    case 'charge-defused':
      return particles.addPuffs(4, chest, 0.4, STEAM_TINT);
    case 'smashed':
      particles.addFlash(chest, 1.4, WHITE);
      return particles.addPuffs(5, chest, 0.7, DUST_TINT);
    case 'fed':
      return particles.addChips(10, pointAbove(at, 1), 0.25, ENERGY_YELLOW, 'splinter');
    case 'hungry':
      return particles.addPuffs(1, pointAbove(at, 1.3), 0.3, STEAM_TINT);
    case 'vehicle-lost': {
      const kind = field.vehicles[event.vehicle];
      if (kind.travels === 'land') return particles.addPuffs(9, chest, 0.9, DUST_TINT);
      particles.addChips(14, chest, 0.7, kind.colour, 'splinter');
      return particles.addSplash(chest, 1.6);
    }
  }
}
