import { chainHash } from '../../fixed';
import type { Player } from '../owners';

/**
 * A thing's id: its issuer, the issuer's serial number, and a role within that number. No rollback can shift an id,
 * since a player's command number is used up even when the command is refused. Never 0.
 */
export type Id = number;
export const NO_ID: Id = 0;

/** The issuer of sappers and props. */
export const FIELD_ID_ISSUER = 2;
/** The issuer of the pieces that stand at tick 0. */
export const SCENARIO_ID_ISSUER = 3;

/** An id's low bits, which tell apart what one command makes: at most two joints, four struts and a device. */
export const ID_ROLE_OFFSETS = { joint: 0, strut: 2, device: 6, sapper: 6, prop: 7 } as const;

// From its low end an id holds the role, two bits of the issuer, the serial + 1, and two more bits of the issuer. The
// issuer is split so that the ids in stored matches, which have only its low bits, stay valid.
const ROLE_BITS = 3;
const SERIAL_SHIFT = ROLE_BITS + 2;
const HIGH_ISSUER_SHIFT = 29;
const SERIAL_MASK = (1 << (HIGH_ISSUER_SHIFT - SERIAL_SHIFT)) - 1;

export function packEntityId(issuer: number, serial: number, role = 0): Id {
  return (
    ((issuer >> 2) << HIGH_ISSUER_SHIFT) | ((serial + 1) << SERIAL_SHIFT) | ((issuer & 3) << ROLE_BITS) | role
  );
}

/** A player's issuer number, which skips those of the field and the scenario. */
export function idIssuerOfPlayer(player: Player): number {
  return player < FIELD_ID_ISSUER ? player : player + 2;
}

/** A shot's id comes from its gun and that gun's count of rounds, so another gun's late shot cannot change it. */
export function makeShotId(gun: Id, round: number): Id {
  return packEntityId(issuerOfEntityId(gun), chainHash(gun, round) % SERIAL_MASK);
}

export function issuerOfEntityId(id: Id): number {
  return ((id >> HIGH_ISSUER_SHIFT) << 2) | ((id >> ROLE_BITS) & 3);
}

export function serialOfEntityId(id: Id): number {
  return ((id >> SERIAL_SHIFT) & SERIAL_MASK) - 1;
}

export function areIdsFromSameCommand(first: Id, second: Id): boolean {
  return first >> ROLE_BITS === second >> ROLE_BITS;
}
