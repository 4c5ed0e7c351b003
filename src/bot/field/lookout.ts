import type { SeededRandom } from '../../fixed';
import { hostileCharges, NO_ID, NO_ROW, type Id, type Player, type World } from '../../sim';
import type { Skill } from '../levels';

/** Notices a charge on its fort: after a while, and only after twice that if it is busy with other damage. */
export class Lookout {
  private alarm = { charge: NO_ID, heardAt: 0 };

  constructor(
    private readonly skill: Skill,
    private readonly random: SeededRandom,
  ) {}

  /** The charge that it knows of, and that nobody is defusing. */
  findCharge(world: World, player: Player, now: number, isBusy: boolean): Id | undefined {
    const { id, defuseTicks } = world.charges;
    const row = hostileCharges(world, world.fortOf(player)).at(0) ?? NO_ROW;
    if (row === NO_ROW || defuseTicks[row] > 0) return undefined;
    if (this.alarm.charge !== id[row]) {
      const usual = this.skill.alarmTicks * (isBusy ? 2 : 1);
      this.alarm = { charge: id[row], heardAt: now + this.random.between(usual >> 1, usual + (usual >> 1)) };
    }
    return now >= this.alarm.heardAt ? id[row] : undefined;
  }
}
