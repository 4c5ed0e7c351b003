import { bitsBelow, chainHash, ONE, randomBits, type Fraction, type Ticks } from '../../fixed';
import { NEUTRAL_FORT, PLAYERS, teamDirection, type Fort, type Player, type Team } from '../owners';
import type { Topology } from '../structure/topology-types';
import { createTables, type StateTable, type TableName, type StateTables } from './layout';

export class World {
  readonly match: StateTables['match'];
  readonly players: StateTables['players'];
  readonly forts: StateTables['forts'];
  readonly teams: StateTables['teams'];
  readonly nodes: StateTables['nodes'];
  readonly struts: StateTables['struts'];
  readonly devices: StateTables['devices'];
  readonly openings: StateTables['openings'];
  readonly projectiles: StateTables['projectiles'];
  readonly sappers: StateTables['sappers'];
  readonly props: StateTables['props'];
  readonly outposts: StateTables['outposts'];
  readonly charges: StateTables['charges'];
  readonly vehicles: StateTables['vehicles'];
  readonly hulls: StateTables['hulls'];

  /** The same tables in snapshot order. */
  readonly layout: readonly { name: TableName; table: StateTable; fields: string[]; columns: Int32Array[] }[];

  /**
   * Stands for the present arrangement of joints, struts and loads. A snapshot carries it along, so that
   * restoring one rebuilds `frame` only if the arrangement was another.
   */
  structureStamp: object = {};

  /** Derived from the state; read it through `frameOf`. */
  topology: Topology | undefined = undefined;

  /** Where the joints were before this tick's motion. It means nothing between ticks, so it is not state. */
  readonly jointsBefore: { readonly x: Int32Array; readonly y: Int32Array };

  /** Who has been paid for the last hit on which prop during this tick. It is empty between ticks. */
  readonly propBreakers: { readonly prop: number; readonly fort: Fort }[] = [];

  constructor() {
    const tables = createTables();
    this.jointsBefore = { x: tables.nodes.x.slice(), y: tables.nodes.y.slice() };
    this.match = tables.match;
    this.players = tables.players;
    this.forts = tables.forts;
    this.teams = tables.teams;
    this.nodes = tables.nodes;
    this.struts = tables.struts;
    this.devices = tables.devices;
    this.openings = tables.openings;
    this.projectiles = tables.projectiles;
    this.sappers = tables.sappers;
    this.props = tables.props;
    this.outposts = tables.outposts;
    this.charges = tables.charges;
    this.vehicles = tables.vehicles;
    this.hulls = tables.hulls;
    this.layout = Object.entries(tables).map(([name, table]) => ({
      name: name as TableName,
      table,
      fields: [...table.columns.keys()],
      columns: [...table.columns.values()],
    }));
  }

  get tick(): Ticks {
    return this.match.tick[0];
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

  /** The sign of x towards the enemy. Aims are elevations from it, so mirrored forts share their numbers. */
  facingOf(fort: Fort): 1 | -1 {
    return teamDirection(this.teamOf(fort));
  }

  /** A fort is its own ally. */
  areAllied(fort: Fort, other: Fort): boolean {
    return this.teamOf(fort) === this.teamOf(other);
  }

  /** The neutral fort is hostile to nobody. */
  areHostile(fort: Fort, other: Fort): boolean {
    return fort !== NEUTRAL_FORT && other !== NEUTRAL_FORT && !this.areAllied(fort, other);
  }

  firstPlayerOf(team: Team): Player {
    return PLAYERS.findIndex((player) => this.teamOfPlayer(player) === team);
  }

  firstFortOf(team: Team): Fort {
    return this.forts.team.indexOf(team);
  }

  /** Call after changing anything that `frameOf` reads, other than motion. */
  structureChanged(): void {
    this.structureStamp = {};
  }

  /** The next integer from 0 to bound - 1 in a fort's random stream. */
  randomBelow(fort: Fort, bound: number): number {
    return bitsBelow(
      randomBits(chainHash(this.match.seed[0], fort), this.forts.randomPosition[fort]++),
      bound,
    );
  }

  rollChance(fort: Fort, chance: Fraction): boolean {
    return chance > 0 && this.randomBelow(fort, ONE) < chance;
  }
}
