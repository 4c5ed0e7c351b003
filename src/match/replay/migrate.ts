// How this game reads what an earlier one stored. Most changes need no entry here:
// - A new state column reads as zeros, a new table as empty, and a new command field as 0.
// - A column, table or command that has gone is dropped.
// - A new field of the rules that is optional takes its default.
// For anything else, such as a renamed column or a rule with no default, append a migration. Append an
// empty one when only the simulation has changed: it tells earlier recordings, which cannot be rerun, from damaged ones.
import { clamp } from '../../fixed';
import { MAX_COORDINATE, isInsideWorld } from '../../sim';
import type { NamedState } from '../../sim/state/named';
import { NEWER_VERSION_MESSAGE, ReplayError } from './replay-error';

export type UnmigratedCommand = { kind: string } & Record<string, string | number>;

/** Upgrades stored data by one revision. Each method edits untrusted data in place; the result is checked afterwards. */
interface Migration {
  ruleset?(ruleset: Record<string, unknown>): void;
  state?(state: NamedState): void;
  command?(command: UnmigratedCommand): void;
}

/** Only append to this list: every block stores the list's length when it was written, as its revision. */
export const REPLAY_MIGRATIONS: Migration[] = [{ state: clampPositions }, { state: splitTeams }];

/** Version 0.1.0 stored positions beyond the world's edge, and wrapped those past 512 m round to the opposite edge. */
function clampPositions(state: NamedState) {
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
function splitTeams(state: NamedState) {
  // Both new columns are added. Loading drops the one that a table does not have.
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

/** The migrations that a block of this revision still needs. */
export function migrationsSince(revision: number): Migration[] {
  if (revision > REPLAY_MIGRATIONS.length)
    throw new ReplayError(`its revision, ${revision}, is from a newer game`, NEWER_VERSION_MESSAGE);
  return REPLAY_MIGRATIONS.slice(revision);
}
