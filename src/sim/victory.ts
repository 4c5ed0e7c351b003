import { fractionOf, type Amount, type Fraction, type Ticks } from '../fixed';
import { LOSS_CAUSES, type LossCause } from './events';
import { LEFT, opposingTeam, RIGHT, TEAMS, type Team } from './owners';
import type { Rules } from './rules';
import { OUTCOME } from './state/layout';
import type { World } from './state/world';

export interface MatchResult {
  /** Null for a draw. */
  readonly winner: Team | null;
  /** How the loser lost; in a draw, how the left team did. */
  readonly cause: LossCause;
  readonly tick: Ticks;
}

export function matchResultOf({ match, teams }: World): MatchResult | undefined {
  const outcome = match.outcome[0];
  if (outcome === OUTCOME.undecided) return undefined;
  const winner = outcome === OUTCOME.draw ? null : outcome === OUTCOME.leftWins ? LEFT : RIGHT;
  return {
    winner,
    cause: LOSS_CAUSES[teams.lossCause[winner === null ? LEFT : opposingTeam(winner)]],
    tick: match.endTick[0],
  };
}

/** The health of a team's soundest reactor; 0 only when it has none. */
export function reactorHealth(world: World, rules: Rules, team: Team): Fraction {
  const { devices } = world;
  let health = 0;
  for (let row = 0; row < devices.count; row++) {
    const { reactor, hitPoints } = rules.devices[devices.kind[row]];
    const hp: Amount = devices.hp[row];
    if (reactor && hp > 0 && world.teamOf(devices.fort[row]) === team)
      health = Math.max(health, fractionOf(hp, hitPoints), 1);
  }
  return health;
}

const SURRENDER = LOSS_CAUSES.indexOf('surrender');

/** Judged at the end of the tick, so that both teams giving up at once is a draw. */
export function concede({ teams }: World, team: Team): void {
  teams.hasConceded[team] = 1;
}

/** Above 0 while a team is still in the match. */
function standingOf(world: World, rules: Rules, team: Team): Fraction {
  if (world.teams.hasConceded[team] === 0) return rules.map.victory ? reactorHealth(world, rules, team) : 1;
  world.teams.lossCause[team] = SURRENDER;
  return 0;
}

export function decideWinner(world: World, rules: Rules): void {
  const { match, teams } = world;
  if (match.outcome[0] !== OUTCOME.undecided) return;
  const left = standingOf(world, rules, LEFT);
  const right = standingOf(world, rules, RIGHT);
  if (left > 0 && right > 0) {
    if (match.timeLimitTick[0] === 0 || world.tick < match.timeLimitTick[0]) return;
    for (const team of TEAMS) teams.lossCause[team] = LOSS_CAUSES.indexOf('time');
  }
  match.endTick[0] = world.tick;
  match.outcome[0] = left === right ? OUTCOME.draw : left > right ? OUTCOME.leftWins : OUTCOME.rightWins;
}
