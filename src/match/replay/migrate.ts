// How this game reads what an earlier one stored. Most changes need no entry here:
// - A new state column reads as zeros, a new table as empty, and a new command field as 0.
// - A column, table or command that has gone is dropped.
// - A new field of the rules that is optional takes its default.
// For anything else, such as a renamed column or a rule with no default, append a migration. Append an
// empty one when only the simulation has changed: it tells earlier recordings, which cannot be rerun, from damaged ones.
import { clamp } from '../../fixed';
import { MAX_COORDINATE, isInsideWorld } from '../../sim';
import type { NamedState } from '../../sim/state/named';
import { FROM_NEWER_GAME, ReplayError } from './replay-error';

export type StoredCommand = { kind: string } & Record<string, string | number>;

/** Each part edits its argument in place. The argument is untrusted, and is checked afterwards. */
export interface Migration {
  ruleset?(ruleset: Record<string, unknown>): void;
  state?(state: NamedState): void;
  command?(command: StoredCommand): void;
}

/** Only ever appended to: every block stores how many of these its writer knew. */
export const MIGRATIONS: Migration[] = [{ state: bringPlacesIntoWorld }, { state: splitTeams }];

/** Version 0.1.0 stored places beyond the world's edge, and wrapped those past 512 m round to the other side. */
function bringPlacesIntoWorld(state: NamedState): void {
  for (const { columns } of state.values()) {
    for (const name of ['x', 'y', 'targetX', 'targetY', 'mooringX']) {
      columns
        .get(name)
        ?.forEach((place, row, column) => (column[row] = clamp(place, -MAX_COORDINATE, MAX_COORDINATE)));
    }
  }
  const [x, y, endTick] = ['paintX', 'paintY', 'paintEndTick'].map((name) =>
    state.get('teams')?.columns.get(name),
  );
  if (!x || !y || !endTick) return;
  for (const team of x.keys()) if (!isInsideWorld(x[team], y[team])) x[team] = y[team] = endTick[team] = 0;
}

/** Up to version 0.2.0 one number, in a column `team`, stood for a player, their fort and its team. */
function splitTeams(state: NamedState): void {
  // Each table keeps whichever of the two new columns it has now.
  for (const { columns } of state.values()) {
    const owners = columns.get('team');
    if (owners) columns.set('fort', owners).set('player', owners);
  }
  const teams = state.get('teams');
  if (teams?.count !== 3) return;
  const [fort, team] = [Int32Array.of(0, 1), Int32Array.of(0, 1, 2)];
  const commandCount = teams.columns.get('commandCount')?.subarray(0, 2) ?? new Int32Array(2);
  state.set('players', { count: 2, columns: new Map(Object.entries({ fort, commandCount })) });
  state.set('forts', { count: 3, columns: new Map(teams.columns).set('team', team) });
}

/** The migrations that a block of this revision has not had. */
export function migrationsSince(revision: number): Migration[] {
  if (revision > MIGRATIONS.length)
    throw new ReplayError(`its revision, ${revision}, is from a newer game`, FROM_NEWER_GAME);
  return MIGRATIONS.slice(revision);
}
