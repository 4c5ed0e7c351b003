import { METRE, ONE, POINT, TURN } from '../fixed';
import { deviceOf, materialOf, rowsOf, stressOf, strutLine, TEAM_NAMES } from '../sim';
import { endsOf, toMetres } from '../view/space';
import type { StageContext } from './context';

/** A copy of what is on the stage, in plain units, for scripts that play through the mouse and keys. */
export function describeStage({ match, rig, controller, hudRegions, inset }: StageContext, words: string[]) {
  const { world, rules, side } = match;
  const { struts, devices, teams, tick } = world;
  return {
    side: TEAM_NAMES[side],
    mode: controller.mode,
    camera: { centre: rig.centre, pixelsPerMetre: rig.pixelsPerMetre, ...rig.size, isGliding: rig.isGliding },
    words,
    regions: hudRegions.map(({ name, x, y, width, height }) => ({ name, x, y, width, height })),
    hasInset: inset !== undefined,
    metal: teams.metal[side] / POINT,
    energy: teams.energy[side] / POINT,
    ore: rules.map.ore.map((x) => x / METRE),
    struts: rowsOf(struts).map((row) => ({
      id: struts.id[row],
      team: TEAM_NAMES[struts.team[row]],
      material: materialOf(world, rules, row).saveName,
      ends: endsOf(strutLine(world, row)),
      hp: struts.hp[row] / POINT,
      stress: stressOf(world, rules, row) / ONE,
      isFinished: tick >= struts.readyTick[row],
      isBurning: struts.burnTicks[row] > 0,
    })),
    devices: rowsOf(devices).map((row) => ({
      id: devices.id[row],
      team: TEAM_NAMES[devices.team[row]],
      kind: deviceOf(world, rules, row).saveName,
      ...toMetres({ x: devices.x[row], y: devices.y[row] }),
      hp: devices.hp[row] / POINT,
      isFinished: tick >= devices.readyTick[row],
      elevationDegrees: (devices.elevation[row] * 360) / TURN,
      power: devices.power[row] / ONE,
      reloadedTick: devices.reloadedTick[row],
      keepsFiring: devices.keepsFiring[row] !== 0,
    })),
  };
}
