// Players, forts and teams. A duel has one player and one fort on each team, so their numbers happen to be equal; the
// type tags keep them apart. `World` says which player commands which fort, and which forts are allied.

/** A person or the computer, with a seat, commands and a sapper: a row of `world.players`. */
export type Player = number & { readonly index?: 'player' };
/** What owns pieces, stocks and a build zone: a row of `world.forts`. */
export type Fort = number & { readonly index?: 'fort' };
/** Allied forts, which hold outposts and win or lose together: a row of `world.teams`. */
export type Team = number & { readonly index?: 'team' };

export const ALL_PLAYERS: readonly Player[] = [0, 1];

/** The forts that players command. */
export const PLAYER_FORTS: readonly Fort[] = [0, 1];
/** Owns the pieces of a scenario that are nobody's. */
export const NEUTRAL_FORT: Fort = PLAYER_FORTS.length;
export const FORTS_WITH_NEUTRAL: readonly Fort[] = [...PLAYER_FORTS, NEUTRAL_FORT];

export const LEFT_TEAM: Team = 0;
export const RIGHT_TEAM: Team = 1;
export const NEUTRAL_TEAM: Team = 2;
export const TEAMS: readonly Team[] = [LEFT_TEAM, RIGHT_TEAM];
export const TEAM_NAMES = ['left', 'right', 'neutral'] as const;

/** A result's winner as files and scripts name it. */
export function winnerName(winner: Team | null): 'left' | 'right' | null {
  return winner === null ? null : winner === LEFT_TEAM ? 'left' : 'right';
}

export function opposingTeam(team: Team): Team {
  return team === LEFT_TEAM ? RIGHT_TEAM : LEFT_TEAM;
}

/** The sign of x in which a team advances. */
export function teamDirection(team: Team): 1 | -1 {
  return team === RIGHT_TEAM ? -1 : 1;
}

/** The opponent in a match of two. */
export function otherPlayer(player: Player): Player {
  return 1 - player;
}

/** A player's team in a match of two, for code that has no world to ask. */
export function duelTeamOf(player: Player): Team {
  return player === 0 ? LEFT_TEAM : RIGHT_TEAM;
}
