import type { Amount, Distance, SpeedPerTick, Ticks, Velocity } from '../../fixed';
import { FIELD_CAPACITY, type Hay } from '../field/rules';
import { PLAYERS, type Player, type Team } from '../owners';
import { createTable } from './table';

export const JOINTS_IN_A_HULL = 5;

/** A player has at most one of each kind. */
const MOST_VEHICLES = PLAYERS.length * FIELD_CAPACITY.vehicleKinds;

/** The field's tables. A direction or a facing is the sign of x. */
export function createFieldTables() {
  return {
    /** A row for each player. */
    sappers: createTable(PLAYERS.length, (column) => ({
      id: column(),
      /** Its feet; in a saddle or a boat, its seat. */
      x: column<Distance>(),
      y: column<Distance>(),
      facing: column(),
      /** 0 while it is dead, which lasts until `returnTick`. */
      hp: column<Amount>(),
      returnTick: column<Ticks>(),
      /** The keys as last reported, so that no news means still held. */
      heldDirection: column(),
      heldGallop: column(),
      /** Whether a click has sent it to `goalX`. */
      isSent: column(),
      goalX: column<Distance>(),
      stuckTicks: column<Ticks>(),
      /** The id of the prop or sapper that it is swinging its pick at, or NO_ID. */
      quarry: column(),
      nextSwingTick: column<Ticks>(),
    })),
    props: createTable(FIELD_CAPACITY.props, (column) => ({
      id: column(),
      kind: column(),
      /** Its centre, on the ground. */
      x: column<Distance>(),
      y: column<Distance>(),
      /** 0 once broken; the row goes at the end of the tick. */
      hitsLeft: column(),
      isExplosive: column(),
    })),
    /** A row for each of `map.outposts`. */
    outposts: createTable(FIELD_CAPACITY.outposts, (column) => ({
      team: column<Team>(),
      /** Towards the left side's holding it if positive, and the right's if negative. */
      claimTicks: column<Ticks>(),
    })),
    /** At most one of each player's. */
    charges: createTable(PLAYERS.length, (column) => ({
      id: column(),
      /** Who planted it. */
      player: column<Player>(),
      /** The id of the foundation that it is on. */
      joint: column(),
      x: column<Distance>(),
      y: column<Distance>(),
      blastTick: column<Ticks>(),
      /** How long it has been under repair; 0 if it is not. */
      defuseTicks: column<Ticks>(),
    })),
    vehicles: createTable(MOST_VEHICLES, (column) => ({
      id: column(),
      /** Its owner, whose sapper alone may ride it. */
      player: column<Player>(),
      kind: column(),
      /** Under a horse's middle, or the middle of a keel. */
      x: column<Distance>(),
      y: column<Distance>(),
      facing: column(),
      /** The Pace that it really moved at, negative if backwards. */
      speed: column<SpeedPerTick>(),
      /** How long it has been steered backwards. */
      turnTicks: column<Ticks>(),
      /** 0 once lost; the row goes at the end of the tick. */
      hp: column<Amount>(),
      isRidden: column(),
      /** Where it was last tied or moored. */
      mooringX: column<Distance>(),
      stamina: column<Amount>(),
      hay: column<Hay>(),
      /** It reports no swell before this tick. */
      nextSwellTick: column<Ticks>(),
    })),
    /** The joints of each boat in turn. They are kept apart from `nodes`, so no rule for forts sees them. */
    hulls: createTable(MOST_VEHICLES * JOINTS_IN_A_HULL, (column) => ({
      /** The id of its vehicle. */
      boat: column(),
      x: column<Distance>(),
      y: column<Distance>(),
      vx: column<Velocity>(),
      vy: column<Velocity>(),
    })),
  };
}

export type FieldTables = ReturnType<typeof createFieldTables>;
