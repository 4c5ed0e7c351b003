import { METRE, ONE, POINT, TURN } from '../fixed';
import {
  deviceKindOf,
  ONE_HAY,
  materialOf,
  propKindOf,
  rowsOf,
  stressOf,
  strutLine,
  TEAM_NAMES,
  vehicleKindInRow,
} from '../sim';
import type { Fort, Player } from '../sim';
import { segmentEndsInMetres, rowPositionInMetres } from '../view/space';
import type { MatchSceneContext } from './context';

/** A copy of what the match's scenes show, in plain units, for scripts that play through the mouse and keys. */
export function sceneStateForScripts(
  { match, rig, controller, hudRegions, inset }: MatchSceneContext,
  words: string[],
) {
  const { world, rules, fort, team } = match;
  const { struts, devices, forts, tick, sappers, vehicles, props, outposts, charges } = world;
  const teamOfFort = (owner: Fort) => TEAM_NAMES[world.teamOf(owner)];
  const teamOfPlayer = (owner: Player) => teamOfFort(world.fortOf(owner));
  const inMetres = (xs: readonly number[]) => xs.map((x) => x / METRE);
  return {
    side: TEAM_NAMES[team],
    mode: controller.mode,
    camera: {
      centre: rig.centre,
      pixelsPerMetre: rig.pixelsPerMetre,
      ...rig.size,
      isGliding: rig.isGliding,
      isFollowing: rig.isFollowing,
    },
    words,
    regions: hudRegions.map(({ name, x, y, width, height }) => ({ name, x, y, width, height })),
    hasInset: inset !== undefined,
    metal: forts.metal[fort] / POINT,
    energy: forts.energy[fort] / POINT,
    ore: inMetres(rules.map.ore),
    struts: rowsOf(struts).map((row) => ({
      id: struts.id[row],
      team: teamOfFort(struts.fort[row]),
      material: materialOf(world, rules, row).saveName,
      ends: segmentEndsInMetres(strutLine(world, row)),
      hp: struts.hp[row] / POINT,
      stress: stressOf(world, rules, row) / ONE,
      isFinished: tick >= struts.readyTick[row],
      isBurning: struts.burnTicks[row] > 0,
    })),
    devices: rowsOf(devices).map((row) => ({
      id: devices.id[row],
      team: teamOfFort(devices.fort[row]),
      kind: deviceKindOf(world, rules, row).saveName,
      ...rowPositionInMetres(devices, row),
      hp: devices.hp[row] / POINT,
      isFinished: tick >= devices.readyTick[row],
      elevationDegrees: (devices.elevation[row] * 360) / TURN,
      power: devices.power[row] / ONE,
      reloadedTick: devices.reloadedTick[row],
      keepsFiring: devices.keepsFiring[row] !== 0,
    })),
    troughs: inMetres(rules.map.troughs),
    piers: inMetres(rules.map.piers),
    sappers: rowsOf(sappers).map((row) => ({
      team: teamOfPlayer(row),
      ...rowPositionInMetres(sappers, row),
      hp: sappers.hp[row] / POINT,
      heldDirection: sappers.heldDirection[row],
      isSent: sappers.isSent[row] !== 0,
    })),
    vehicles: rowsOf(vehicles).map((row) => ({
      team: teamOfPlayer(vehicles.player[row]),
      kind: vehicleKindInRow(world, rules, row).saveName,
      ...rowPositionInMetres(vehicles, row),
      hp: vehicles.hp[row] / POINT,
      isRidden: vehicles.isRidden[row] !== 0,
      stamina: vehicles.stamina[row] / POINT,
      hay: vehicles.hay[row] / ONE_HAY,
    })),
    props: rowsOf(props).map((row) => ({
      kind: propKindOf(world, rules, row).saveName,
      ...rowPositionInMetres(props, row),
      hitsLeft: props.hitsLeft[row],
      isExplosive: props.isExplosive[row] !== 0,
    })),
    outposts: rowsOf(outposts).map((row) => ({
      team: TEAM_NAMES[outposts.team[row]],
      x: rules.map.outposts[row] / METRE,
    })),
    charges: rowsOf(charges).map((row) => ({
      team: teamOfPlayer(charges.player[row]),
      ...rowPositionInMetres(charges, row),
    })),
  };
}
