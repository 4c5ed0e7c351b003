// A click sets a gun's direction and power, so only a shot that flies straight lands where the click was.
import { deviceOf, isHitscan, type Rules, type Weapon } from '../../sim';
import type { Advice, Tip } from './advice';

type Aiming = 'look' | 'aim-above' | 'lob' | 'guide';

/** The words follow the gun's name. */
const ADVICE: Record<Aiming, Advice & { readonly title: string }> = {
  look: {
    title: 'See the enemy',
    words: 'shoots straight. Press {key} to see their fort, and click what you want to hit.',
    key: 'view-enemy',
  },
  'aim-above': {
    title: 'Aim high',
    words: 'fires a shot that drops. Press {key} to see their fort, and aim above what you want to hit.',
    key: 'view-enemy',
  },
  lob: {
    title: 'Find the range',
    words:
      'fires harder the further from it you aim. Aim near the gun, see where the shot lands, and correct.',
  },
  guide: {
    title: 'Paint a target',
    words: 'will steer to the painted target, so just aim clear of your own fort.',
  },
};

/** Undefined for a gun whose shells burst in the air, which is left to aim itself. */
function aimingOf({ projectiles }: Rules, weapon: Weapon): Aiming | undefined {
  const projectile = projectiles[weapon.projectile];
  if (projectile.flight === 'guided') return 'guide';
  if (projectile.fuseRadius > 0) return undefined;
  if (isHitscan(projectile) || projectile.gravity === 0) return 'look';
  return weapon.minSpeed === weapon.maxSpeed ? 'aim-above' : 'lob';
}

/** One for each way of aiming, so that what was said of one gun is not left to stand for another. */
export const AIMING_TIPS: readonly Tip[] = Object.entries(ADVICE).map(([name, { title, words, key }]) => ({
  name,
  title,
  advise({ world, rules }, { mode, crew, isTouch }) {
    if (mode !== 'aiming' || (isTouch && key)) return false;
    const gun = deviceOf(world, rules, crew.rows[0]);
    return aimingOf(rules, gun.weapon!) === name && { words: `The ${gun.name.toLowerCase()} ${words}`, key };
  },
}));
