// How this game reads what an earlier one stored. Most changes need no entry here:
// - A new state column reads as zeros, a new table as empty, and a new command field as 0.
// - A column, table or command that has gone is dropped.
// - A new field of the rules that is optional takes its default.
// For anything else, such as a renamed column or a rule with no default, append a migration.
import type { NamedState } from '../../sim/state/named';
import { ReplayError } from './replay-error';

export type StoredCommand = { kind: string } & Record<string, string | number>;

/** Each part edits its argument in place. The argument is untrusted, and is checked afterwards. */
export interface Migration {
  ruleset?(ruleset: Record<string, unknown>): void;
  state?(state: NamedState): void;
  command?(command: StoredCommand): void;
}

/** Only ever appended to: every block stores how many of these its writer knew. */
export const MIGRATIONS: Migration[] = [];

/** The migrations that a block of this revision has not had. */
export function migrationsSince(revision: number): Migration[] {
  if (revision > MIGRATIONS.length) throw new ReplayError(`its revision, ${revision}, is from a newer game`);
  return MIGRATIONS.slice(revision);
}
