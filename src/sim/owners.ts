// Players, forts and teams. A duel has one player and one fort on each team, so their numbers happen to be equal; the
// type tags keep them apart. `World` says which player commands which fort, and which forts are allied.

/** A person or the computer, with a seat, commands and a sapper: a row of `world.players`. */
export type Player = number & { readonly index?: 'player' };
/** What owns pieces, stocks and a build zone: a row of `world.forts`. */
export type Fort = number & { readonly index?: 'fort' };
/** Allied forts, which hold outposts and win or lose together: a row of `world.teams`. */
export type Team = number & { readonly index?: 'team' };

export const PLAYERS: readonly Player[] = [0, 1];

/** The forts that players command. */
export const FORTS: readonly Fort[] = [0, 1];
/** Owns the pieces of a scenario that are nobody's. */
export const NEUTRAL_FORT: Fort = FORTS.length;
export const ALL_FORTS: readonly Fort[] = [...FORTS, NEUTRAL_FORT];

export const LEFT: Team = 0;
export const RIGHT: Team = 1;
export const NEUTRAL: Team = 2;
export const TEAMS: readonly Team[] = [LEFT, RIGHT];
export const TEAM_NAMES = ['left', 'right', 'neutral'] as const;

/** A result's winner as files and scripts name it. */
export function winnerName(winner: Team | null): 'left' | 'right' | null {
  return winner === null ? null : winner === LEFT ? 'left' : 'right';
}

export function opposingTeam(team: Team): Team {
  return team === LEFT ? RIGHT : LEFT;
}

/** The sign of x in which a team advances. */
export function teamDirection(team: Team): 1 | -1 {
  return team === RIGHT ? -1 : 1;
}

/** The opponent in a match of two. */
export function otherPlayer(player: Player): Player {
  return 1 - player;
}

/** A player's team in a match of two, for code that has no world to ask. */
export function duelTeamOf(player: Player): Team {
  return player === 0 ? LEFT : RIGHT;
}
