import { isAtOutpost, isInDugout, NO_ID, NO_ROW, vehicleRiddenBy, vehicleOf, Viewpoint } from '../../sim';
import type { CommandPlan } from '../../sim';
import { ACCENT, BAD, WHITE } from '../../view/palette';
import { describeDeed, describeRefusal, formatPrice, formatSeconds } from '../../view/words';
import { ticksToTake } from '../input/field-captions';
import type { Caption } from '../input/preview';

/** What the player's sapper is about. */
export function describeSapper(viewpoint: Viewpoint): string {
  const { world, rules, player, team, enemy } = viewpoint;
  const { hp, returnTick, quarry, id, isSent } = world.sappers;
  if (hp[player] === 0) return `Back in ${formatSeconds(returnTick[player] - world.tick)}`;
  if (quarry[player] !== NO_ID) return quarry[player] === id[enemy.player] ? 'Fighting' : 'Digging';
  const outpost = rules.map.outposts.findIndex((_, row) => isAtOutpost(world, rules, player, row));
  if (outpost >= 0 && world.outposts.team[outpost] !== team) return describeClaim(viewpoint, outpost);
  const vehicle = vehicleRiddenBy(world, player);
  if (vehicle !== NO_ROW) return `On the ${vehicleOf(world, rules, vehicle).name.toLowerCase()}`;
  if (isSent[player]) return 'On its way';
  return isInDugout(world, rules, player) ? 'Safe in its dugout' : 'On foot';
}

function describeClaim(viewpoint: Viewpoint, outpost: number): string {
  const { world, rules, enemy } = viewpoint;
  if (isAtOutpost(world, rules, enemy.player, outpost)) return 'Outpost contested';
  return `Taking the outpost: ${formatSeconds(ticksToTake(viewpoint, outpost))}`;
}

/** What acting would do, and under that its price or why it cannot be done. Empty if there is nothing to do. */
export function describePrompt(viewpoint: Viewpoint, plan: CommandPlan): Caption[] {
  const { sapperAction, price } = plan;
  if (!sapperAction || sapperAction.quarry === viewpoint.world.sappers.quarry[viewpoint.player]) return [];
  return [
    { words: describeDeed(viewpoint.rules, sapperAction), colour: WHITE },
    plan.refusal
      ? { words: describeRefusal(viewpoint, plan), colour: BAD }
      : { words: price ? formatPrice(price) : '', colour: ACCENT },
  ].filter(({ words }) => words);
}
