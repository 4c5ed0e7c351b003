import { clamp } from '../../fixed';
import { groundPointAt } from '../ground/queries';
import { LEFT_TEAM, NEUTRAL_TEAM, ALL_PLAYERS, RIGHT_TEAM, teamDirection } from '../model';
import type { EventSink, Player, Rules, Team, World } from '../model';
import { isSapperExposed } from './bodies';

export function isAtOutpost(world: World, rules: Rules, player: Player, outpost: number): boolean {
  const gap = Math.abs(world.sappers.x[player] - rules.map.outposts[outpost]);
  return gap <= rules.field.outpostRadius && isSapperExposed(world, rules, player);
}

function isTeamAtOutpost(world: World, rules: Rules, team: Team, outpost: number): boolean {
  return ALL_PLAYERS.some(
    (player) => world.teamOfPlayer(player) === team && isAtOutpost(world, rules, player, outpost),
  );
}

/** Moves each outpost's claim towards the team that is alone there. With both it holds; with neither it slips back. */
export function claimOutposts(world: World, rules: Rules, events: EventSink): void {
  const { team, claimTicks, count } = world.outposts;
  const { captureTicks } = rules.field;
  for (let outpost = 0; outpost < count; outpost++) {
    const left = isTeamAtOutpost(world, rules, LEFT_TEAM, outpost);
    const right = isTeamAtOutpost(world, rules, RIGHT_TEAM, outpost);
    const holder = team[outpost];
    const atRest = holder === NEUTRAL_TEAM ? 0 : teamDirection(holder) * captureTicks;
    const pull = left || right ? Number(left) - Number(right) : Math.sign(atRest - claimTicks[outpost]);
    const claim = (claimTicks[outpost] = clamp(claimTicks[outpost] + pull, -captureTicks, captureTicks));

    if (claim === 0) team[outpost] = NEUTRAL_TEAM;
    else if (Math.abs(claim) === captureTicks) team[outpost] = claim > 0 ? LEFT_TEAM : RIGHT_TEAM;
    if (team[outpost] === holder) continue;

    const isLost = team[outpost] === NEUTRAL_TEAM;
    events({
      kind: isLost ? 'outpost-lost' : 'outpost-taken',
      id: outpost,
      team: isLost ? holder : team[outpost],
      at: groundPointAt(rules.map, rules.map.outposts[outpost]),
    });
  }
}
