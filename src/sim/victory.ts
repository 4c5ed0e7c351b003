import { fractionOf, type Fraction, type Ticks } from '../fixed';
import { LEFT_TEAM, LOSS_CAUSES, MATCH_OUTCOME, opposingTeam, RIGHT_TEAM, TEAMS } from './model';
import type { LossCause, Rules, Team, World } from './model';

export interface MatchResult {
  /** The winning team, or null for a draw. */
  readonly winner: Team | null;
  /** How the loser lost; in a draw, how the left team did. */
  readonly cause: LossCause;
  readonly tick: Ticks;
}

export function matchResultOf({ match, teams }: World): MatchResult | undefined {
  const outcome = match.outcome[0];
  if (outcome === MATCH_OUTCOME.undecided) return undefined;
  const winner =
    outcome === MATCH_OUTCOME.draw ? null : outcome === MATCH_OUTCOME.leftWins ? LEFT_TEAM : RIGHT_TEAM;
  return {
    winner,
    cause: LOSS_CAUSES[teams.lossCause[winner === null ? LEFT_TEAM : opposingTeam(winner)]],
    tick: match.endTick[0],
  };
}

/** The health of a team's least damaged reactor; 0 only when the team has none. */
export function teamBestReactorHealth(world: World, rules: Rules, team: Team): Fraction {
  const { devices } = world;
  let health = 0;
  for (let row = 0; row < devices.count; row++) {
    const { reactor, hitPoints } = rules.devices[devices.kind[row]];
    const hp = devices.hp[row];
    if (reactor && hp > 0 && world.teamOf(devices.fort[row]) === team)
      health = Math.max(health, fractionOf(hp, hitPoints), 1);
  }
  return health;
}

/** Marks a team as having given up. The result is decided at the tick's end, so both giving up at once is a draw. */
export function concedeMatch({ teams }: World, team: Team): void {
  teams.hasConceded[team] = 1;
}

/** A score to compare the teams by. It is above 0 while the team is still in the match. */
function standingOf(world: World, rules: Rules, team: Team): Fraction {
  if (world.teams.hasConceded[team] === 0)
    return rules.map.victory ? teamBestReactorHealth(world, rules, team) : 1;
  world.teams.lossCause[team] = LOSS_CAUSES.indexOf('surrender');
  return 0;
}

export function decideWinner(world: World, rules: Rules): void {
  const { match, teams } = world;
  if (world.isMatchOver) return;
  const left = standingOf(world, rules, LEFT_TEAM);
  const right = standingOf(world, rules, RIGHT_TEAM);
  if (left > 0 && right > 0) {
    if (match.timeLimitTick[0] === 0 || world.tick < match.timeLimitTick[0]) return;
    for (const team of TEAMS) teams.lossCause[team] = LOSS_CAUSES.indexOf('time');
  }
  match.endTick[0] = world.tick;
  match.outcome[0] =
    left === right ? MATCH_OUTCOME.draw : left > right ? MATCH_OUTCOME.leftWins : MATCH_OUTCOME.rightWins;
}
