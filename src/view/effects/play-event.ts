import type { Rules, SimEvent } from '../../sim';
import { toMetres } from '../space';
import { FIRE, flash, puffs, SMOKE, sparks } from './bits';
import type { Effects } from './effects';
import { playFieldEvent } from './field-effects';
import { breakStrut, wreckDevice } from './breaks';
import { flashMuzzle, streak } from './gunfire';
import { explode } from './blasts';

export function playEvent(effects: Effects, rules: Rules, event: SimEvent): void {
  const { particles } = effects;
  switch (event.kind) {
    case 'strut-lost':
      return breakStrut(effects, rules, event);
    case 'device-lost':
      return wreckDevice(effects, rules, event);
    case 'fired':
      return flashMuzzle(effects, rules, event);
    case 'traced':
      return streak(particles, rules.projectiles[event.projectile], event);
    case 'burst':
      return explode(effects, rules.map, rules.projectiles[event.projectile], toMetres(event.at));
    case 'shot-down':
      puffs(particles, 3, toMetres(event.at), 0.5, SMOKE);
      sparks(particles, 8, toMetres(event.at), 7, rules.projectiles[event.projectile].colour);
      return flash(particles, toMetres(event.at), 1);
    case 'ignited':
      return sparks(particles, 5, toMetres(event.at), 3, FIRE);
    case 'carried-out':
    case 'refused':
      return;
    default:
      return playFieldEvent(particles, rules, event);
  }
}
