import type { Amount, Distance, SpeedPerTick, Ticks, Velocity } from '../../fixed';
import { FIELD_CAPACITY } from '../limits';
import { ALL_PLAYERS, type Player, type Team } from '../owners';
import type { HayAmount } from '../rules';
import { createStateTable } from './table';

export const JOINTS_IN_A_HULL = 5;

/** A player has at most one vehicle of each kind. */
const MAX_VEHICLES = ALL_PLAYERS.length * FIELD_CAPACITY.vehicleKinds;

/** The field's tables. A direction or a facing is the sign of x. */
export function createFieldTables() {
  return {
    /** A row for each player. */
    sappers: createStateTable(ALL_PLAYERS.length, (column) => ({
      id: column(),
      /** The position of the sapper's feet or, while it rides, of its seat. */
      x: column<Distance>(),
      y: column<Distance>(),
      facing: column(),
      /** 0 while the sapper is dead, which lasts until `returnTick`. */
      hp: column<Amount>(),
      returnTick: column<Ticks>(),
      /** The movement keys as last reported. They count as held until another `steer` command arrives. */
      heldDirection: column(),
      heldGallop: column(),
      /** Whether a `send` command has set the sapper going to `goalX`. */
      isSent: column(),
      goalX: column<Distance>(),
      stuckTicks: column<Ticks>(),
      /** The id of the prop or enemy sapper that the pick is being swung at, or NO_ID. */
      quarry: column(),
      nextSwingTick: column<Ticks>(),
    })),
    props: createStateTable(FIELD_CAPACITY.props, (column) => ({
      id: column(),
      kind: column(),
      /** The prop's centre, which lies on the ground. */
      x: column<Distance>(),
      y: column<Distance>(),
      /** 0 once broken; the row goes at the end of the tick. */
      hitsLeft: column(),
      isExplosive: column(),
    })),
    /** A row for each of `map.outposts`. */
    outposts: createStateTable(FIELD_CAPACITY.outposts, (column) => ({
      team: column<Team>(),
      /** Progress towards capture: positive for the left team, and negative for the right. */
      claimTicks: column<Ticks>(),
    })),
    /** The planted charges: at most one for each player. */
    charges: createStateTable(ALL_PLAYERS.length, (column) => ({
      id: column(),
      /** The player who planted the charge. */
      player: column<Player>(),
      /** The id of the foundation that the charge is on. */
      joint: column(),
      x: column<Distance>(),
      y: column<Distance>(),
      blastTick: column<Ticks>(),
      /** How long the charge has been under defusing; 0 if it is not. */
      defuseTicks: column<Ticks>(),
    })),
    vehicles: createStateTable(MAX_VEHICLES, (column) => ({
      id: column(),
      /** The owner, whose sapper alone may ride the vehicle. */
      player: column<Player>(),
      kind: column(),
      /** The ground under a horse's middle, or the middle of a boat's keel. */
      x: column<Distance>(),
      y: column<Distance>(),
      facing: column(),
      /** The distance really covered in the last tick, negative if backwards. */
      speed: column<SpeedPerTick>(),
      /** How long the vehicle has been steered against its facing. */
      turnTicks: column<Ticks>(),
      /** 0 once lost; the row goes at the end of the tick. */
      hp: column<Amount>(),
      isRidden: column(),
      /** Where the vehicle was last tied or moored. */
      mooringX: column<Distance>(),
      stamina: column<Amount>(),
      hay: column<HayAmount>(),
      /** A boat emits no further 'swell' event before this tick. */
      nextSwellTick: column<Ticks>(),
    })),
    /** The joints of each boat in turn. They are kept apart from `nodes`, so no rule for forts sees them. */
    hulls: createStateTable(MAX_VEHICLES * JOINTS_IN_A_HULL, (column) => ({
      /** The id of the vehicle that this joint belongs to. */
      boat: column(),
      x: column<Distance>(),
      y: column<Distance>(),
      vx: column<Velocity>(),
      vy: column<Velocity>(),
    })),
  };
}
