import { fractionOf, hypot, ONE, type Fraction, type SeededRandom } from '../fixed';
import { deviceCentre, hostileCharges, NO_ID, fortRows, strutLine, type Id } from '../sim';
import type { BotView } from './bot-view';
import { randomBotDelayTicks, type BotSkill } from './levels';

/** Damage below this share of a piece's hit points is ignored, since each check repairs only a few pieces. */
const MIN_REPAIRED_DAMAGE: Fraction = ONE / 16;

/** The pieces that need repair, most urgent first: fires, then the worst damage, nearest the reactor first. */
export function listPiecesToRepair(view: BotView): Id[] {
  const { world, fort } = view;
  const { struts, devices } = world;
  const [reactor] = view.ownWith('reactor');
  const needs: { piece: Id; urgency: number }[] = [];

  for (const strut of fortRows(struts, fort)) {
    if (struts.repairTicks[strut] > 0) continue;
    const harm = ONE - fractionOf(struts.hp[strut], view.materialOf(strut).hitPoints);
    const isBurning = struts.burnTicks[strut] > 0;
    if (harm < MIN_REPAIRED_DAMAGE && !isBurning) continue;
    const { ax, ay } = strutLine(world, strut);
    const centre = reactor === undefined ? { x: ax, y: ay } : deviceCentre(world, reactor);
    // Every 16 m from the reactor lowers the urgency by as much as total damage raises it.
    const remoteness = hypot(ax - centre.x, ay - centre.y) >> 10;
    needs.push({ piece: struts.id[strut], urgency: harm + (isBurning ? ONE : 0) - remoteness });
  }
  for (const device of view.ownDevices) {
    const { hitPoints, reactor: isBeyondRepair } = view.deviceOf(device);
    const harm = ONE - fractionOf(devices.hp[device], hitPoints);
    if (harm < MIN_REPAIRED_DAMAGE || isBeyondRepair || devices.repairTicks[device] > 0) continue;
    needs.push({ piece: devices.id[device], urgency: 2 * harm });
  }
  return needs.toSorted((a, b) => b.urgency - a.urgency).map(({ piece }) => piece);
}

/** Notices an enemy charge on the bot's fort after a delay, which doubles while there is other damage to repair. */
export class PlantedChargeDetector {
  private alarm = { charge: NO_ID, noticedAt: 0 };

  constructor(
    private readonly skill: BotSkill,
    private readonly random: SeededRandom,
  ) {}

  /** The id of a charge that the bot has noticed and that is not being defused. */
  findCharge({ world, fort }: BotView, now: number, isBusy: boolean): Id | undefined {
    const { id, defuseTicks } = world.charges;
    const row = hostileCharges(world, fort).at(0);
    if (row === undefined || defuseTicks[row] > 0) return undefined;
    if (this.alarm.charge !== id[row]) {
      const usual = this.skill.alarmTicks * (isBusy ? 2 : 1);
      this.alarm = { charge: id[row], noticedAt: now + randomBotDelayTicks(this.random, usual) };
    }
    return now >= this.alarm.noticedAt ? id[row] : undefined;
  }
}
