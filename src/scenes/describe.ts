import { METRE, ONE, POINT, TURN } from '../fixed';
import {
  deviceOf,
  HAY,
  materialOf,
  propOf,
  rowsOf,
  stressOf,
  strutLine,
  TEAM_NAMES,
  vehicleOf,
} from '../sim';
import type { Rules, World } from '../sim';
import { endsOf, toMetres } from '../view/space';
import type { StageContext } from './context';

/** A copy of what is on the stage, in plain units, for scripts that play through the mouse and keys. */
export function describeStage({ match, rig, controller, hudRegions, inset }: StageContext, words: string[]) {
  const { world, rules, fort, team } = match;
  const { struts, devices, forts, tick } = world;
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
    ore: rules.map.ore.map((x) => x / METRE),
    struts: rowsOf(struts).map((row) => ({
      id: struts.id[row],
      team: TEAM_NAMES[world.teamOf(struts.fort[row])],
      material: materialOf(world, rules, row).saveName,
      ends: endsOf(strutLine(world, row)),
      hp: struts.hp[row] / POINT,
      stress: stressOf(world, rules, row) / ONE,
      isFinished: tick >= struts.readyTick[row],
      isBurning: struts.burnTicks[row] > 0,
    })),
    devices: rowsOf(devices).map((row) => ({
      id: devices.id[row],
      team: TEAM_NAMES[world.teamOf(devices.fort[row])],
      kind: deviceOf(world, rules, row).saveName,
      ...toMetres({ x: devices.x[row], y: devices.y[row] }),
      hp: devices.hp[row] / POINT,
      isFinished: tick >= devices.readyTick[row],
      elevationDegrees: (devices.elevation[row] * 360) / TURN,
      power: devices.power[row] / ONE,
      reloadedTick: devices.reloadedTick[row],
      keepsFiring: devices.keepsFiring[row] !== 0,
    })),
    ...describeField(world, rules),
  };
}

function describeField(world: World, rules: Rules) {
  const { sappers, vehicles, props, outposts, charges } = world;
  const placeOf = ({ x, y }: World['sappers' | 'vehicles' | 'props' | 'charges'], row: number) =>
    toMetres({ x: x[row], y: y[row] });
  return {
    troughs: rules.map.troughs.map((x) => x / METRE),
    piers: rules.map.piers.map((x) => x / METRE),
    sappers: rowsOf(sappers).map((row) => ({
      team: TEAM_NAMES[world.teamOfPlayer(row)],
      ...placeOf(sappers, row),
      hp: sappers.hp[row] / POINT,
      heldDirection: sappers.heldDirection[row],
      isSent: sappers.isSent[row] !== 0,
    })),
    vehicles: rowsOf(vehicles).map((row) => ({
      team: TEAM_NAMES[world.teamOfPlayer(vehicles.player[row])],
      kind: vehicleOf(world, rules, row).saveName,
      ...placeOf(vehicles, row),
      hp: vehicles.hp[row] / POINT,
      isRidden: vehicles.isRidden[row] !== 0,
      stamina: vehicles.stamina[row] / POINT,
      hay: vehicles.hay[row] / HAY,
    })),
    props: rowsOf(props).map((row) => ({
      kind: propOf(world, rules, row).saveName,
      ...placeOf(props, row),
      hitsLeft: props.hitsLeft[row],
      isExplosive: props.isExplosive[row] !== 0,
    })),
    outposts: rowsOf(outposts).map((row) => ({
      team: TEAM_NAMES[outposts.team[row]],
      x: rules.map.outposts[row] / METRE,
    })),
    charges: rowsOf(charges).map((row) => ({
      team: TEAM_NAMES[world.teamOfPlayer(charges.player[row])],
      ...placeOf(charges, row),
    })),
  };
}
