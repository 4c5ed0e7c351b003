import { isAtOutpost, isInDugout, NO_ID, NO_ROW, vehicleKindInRow, vehicleRiddenBy } from '../../sim';
import type { CommandPlan, Viewpoint } from '../../sim';
import { ACCENT, BAD_RED } from '../../view/palette';
import { describeSapperAction, describeRefusal, formatPrice, formatSeconds } from '../../view/player-text';
import { makeCursorCaption, ticksToCapture, type CursorCaption } from '../input/field-captions';

/** What the player's sapper is doing, in a few words. */
export function sapperStatusText(view: Viewpoint): string {
  const { world, rules, player, team, enemy } = view;
  const { hp, returnTick, quarry, id, isSent } = world.sappers;
  if (hp[player] === 0) return `Back in ${formatSeconds(returnTick[player] - world.tick)}`;
  if (quarry[player] !== NO_ID) return quarry[player] === id[enemy.player] ? 'Fighting' : 'Digging';
  const outpost = rules.map.outposts.findIndex((_, row) => isAtOutpost(world, rules, player, row));
  if (outpost >= 0 && world.outposts.team[outpost] !== team) {
    if (isAtOutpost(world, rules, enemy.player, outpost)) return 'Outpost contested';
    return `Taking the outpost: ${formatSeconds(ticksToCapture(view, outpost))}`;
  }
  const vehicle = vehicleRiddenBy(world, player);
  if (vehicle !== NO_ROW) return `On the ${vehicleKindInRow(world, rules, vehicle).name.toLowerCase()}`;
  if (isSent[player]) return 'On its way';
  return isInDugout(world, rules, player) ? 'Safe in its dugout' : 'On foot';
}

/** Captions for the act key: what it would do, then the price or refusal. Empty if there is nothing to do. */
export function describeSapperPrompt(view: Viewpoint, plan: CommandPlan): CursorCaption[] {
  const { sapperAction, price } = plan;
  if (!sapperAction || sapperAction.targetId === view.world.sappers.quarry[view.player]) return [];
  const detail = plan.refusal
    ? makeCursorCaption(describeRefusal(view, plan), BAD_RED)
    : makeCursorCaption(price ? formatPrice(price) : '', ACCENT);
  return [makeCursorCaption(describeSapperAction(view.rules, sapperAction)), detail].filter(
    ({ text }) => text,
  );
}
