/** A row of `world.teams`. Neutral pieces come only from a scenario. */
export type Team = 0 | 1 | 2;
export type Side = 0 | 1;

export const LEFT = 0;
export const RIGHT = 1;
export const NEUTRAL = 2;
export const SIDES: readonly Side[] = [LEFT, RIGHT];
export const TEAM_NAMES = ['left', 'right', 'neutral'] as const;

export function opponentOf(side: Side): Side {
  return side === LEFT ? RIGHT : LEFT;
}

/** The sign of x towards the enemy. Aims are elevations from it, so both sides share their numbers. */
export function facingOf(team: number): 1 | -1 {
  return team === RIGHT ? -1 : 1;
}
