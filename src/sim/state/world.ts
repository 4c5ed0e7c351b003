import { chainHash, ONE, randomBits, type Fraction, type Ticks } from '../../fixed';
import { NEUTRAL_FORT, ALL_PLAYERS, teamDirection, type Fort, type Player, type Team } from '../owners';
import type { Topology } from '../structure/topology-types';
import { createTables, MATCH_OUTCOME, type StateTableName } from './layout';

/** The whole state of a match, as tables of int32 columns, with what is derived from it. */
export class World {
  readonly #tables = createTables();
  readonly match = this.#tables.match;
  readonly players = this.#tables.players;
  readonly forts = this.#tables.forts;
  readonly teams = this.#tables.teams;
  readonly nodes = this.#tables.nodes;
  readonly struts = this.#tables.struts;
  readonly devices = this.#tables.devices;
  readonly openings = this.#tables.openings;
  readonly projectiles = this.#tables.projectiles;
  readonly sappers = this.#tables.sappers;
  readonly props = this.#tables.props;
  readonly outposts = this.#tables.outposts;
  readonly charges = this.#tables.charges;
  readonly vehicles = this.#tables.vehicles;
  readonly hulls = this.#tables.hulls;

  /** The same tables in snapshot order. */
  readonly layout = Object.entries(this.#tables).map(([name, table]) => ({
    name: name as StateTableName,
    table,
    fields: [...table.columns.keys()],
    columns: [...table.columns.values()],
  }));

  /**
   * An identity for the present arrangement of joints, struts and loads. A snapshot carries the stamp, so restoring
   * one rebuilds `topology` only if the arrangement has changed.
   */
  structureStamp: object = {};

  /** A cache derived from the state. Read it through `topologyOf`. */
  topology: Topology | undefined = undefined;

  /** Where the joints were before this tick's motion. It means nothing between ticks, so it is not state. */
  readonly jointsBefore = { x: this.nodes.x.slice(), y: this.nodes.y.slice() };

  /** The forts that have been paid for a prop's last hit during this tick. The list is empty between ticks. */
  readonly propBreakers: { readonly prop: number; readonly fort: Fort }[] = [];

  get tick(): Ticks {
    return this.match.tick[0];
  }

  get isMatchOver(): boolean {
    return this.match.outcome[0] !== MATCH_OUTCOME.undecided;
  }

  get isTruce(): boolean {
    return this.tick < this.match.truceEndTick[0];
  }

  fortOf(player: Player): Fort {
    return this.players.fort[player];
  }

  teamOf(fort: Fort): Team {
    return this.forts.team[fort];
  }

  teamOfPlayer(player: Player): Team {
    return this.teamOf(this.fortOf(player));
  }

  /** The sign of x towards the enemy. Aims are elevations from this facing, so mirrored forts share their numbers. */
  facingOf(fort: Fort): 1 | -1 {
    return teamDirection(this.teamOf(fort));
  }

  /** Whether two forts are on one team. A fort is its own ally. */
  areAllied(fort: Fort, other: Fort): boolean {
    return this.teamOf(fort) === this.teamOf(other);
  }

  /** Whether two forts are enemies. The neutral fort is hostile to nobody. */
  areHostile(fort: Fort, other: Fort): boolean {
    return fort !== NEUTRAL_FORT && other !== NEUTRAL_FORT && !this.areAllied(fort, other);
  }

  firstPlayerOf(team: Team): Player {
    return ALL_PLAYERS.findIndex((player) => this.teamOfPlayer(player) === team);
  }

  firstFortOf(team: Team): Fort {
    return this.forts.team.indexOf(team);
  }

  /** Invalidates the cached topology. Call after changing anything that `topologyOf` reads, other than motion. */
  structureChanged(): void {
    this.structureStamp = {};
  }

  /** The next integer from 0 to bound - 1 in a fort's random stream. */
  randomBelow(fort: Fort, bound: number): number {
    return randomBits(chainHash(this.match.seed[0], fort), this.forts.randomPosition[fort]++) % bound;
  }

  rollChance(fort: Fort, chance: Fraction): boolean {
    return chance > 0 && this.randomBelow(fort, ONE) < chance;
  }
}
