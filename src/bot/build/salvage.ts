// Clears away what is of no more use, so that it can be built again where it belongs.
import { span } from '../../fixed';
import { deviceOf, issuerOf, SCENARIO_ISSUER, serialOf, whyGunIsIdle } from '../../sim';
import type { Command, Id } from '../../sim';
import type { Fort } from './fort';
import { devicesIn, type Lane } from './lanes';

function recycleFirst({ sight }: Fort, pieces: readonly Id[]): Command | undefined {
  return pieces
    .map((piece): Command => ({ kind: 'recycle', piece }))
    .find((command) => !sight.plan(command).refusal);
}

/** A joint that has swung away from its spot, or from wherever the map put it. */
function isAstray(fort: Fort, node: number): boolean {
  const {
    world: { nodes },
    rules,
  } = fort.sight;
  if (fort.isOnGrid(node) || nodes.foundation[node] !== 0) return false;
  if (issuerOf(nodes.id[node]) !== SCENARIO_ISSUER) return true;
  const { x, y } = rules.scenario.nodes[serialOf(nodes.id[node])];
  return 3 * span(nodes.x[node] - x, nodes.y[node] - y) > fort.grid.cell;
}

/** A strut of a part that has folded, unless the reactor may be hanging from it. */
export function clearWreck(fort: Fort): Command | undefined {
  const { sight } = fort;
  const { struts, devices } = sight.world;
  const isWrecked = (strut: number) => isAstray(fort, struts.a[strut]) || isAstray(fort, struts.b[strut]);
  const platforms = sight.ownWith('reactor').map((reactor) => devices.strut[reactor]);
  if (platforms.some((platform) => platform >= 0 && isWrecked(platform))) return undefined;
  const wreck: Id[] = [];
  for (let strut = 0; strut < struts.count; strut++) {
    if (struts.team[strut] === sight.side && isWrecked(strut)) wreck.push(struts.id[strut]);
  }
  // What rides on a wreck is sold before it falls.
  const riders = fort.tenants.filter(({ device }) => isWrecked(devices.strut[device]));
  return recycleFirst(fort, [...riders.map(({ device }) => devices.id[device]), ...wreck]);
}

/** A gun that leans too far to fire, or that faces its own side's devices and cannot shoot over them. */
export function scrapUselessGun(fort: Fort, lanes: readonly Lane[]): Command | undefined {
  const { sight } = fort;
  const { world, rules } = sight;
  const useless = fort.tenants.filter(({ device: gun, room }) => {
    const { weapon } = deviceOf(world, rules, gun);
    if (!weapon) return false;
    if (whyGunIsIdle(world, rules, gun) === 'tilted') return true;
    if (weapon.interceptRange > 0 && room.floor >= fort.roofOf(room.column)) return false;
    return lanes.every(
      (lane) => lane.gun !== gun || devicesIn(sight, lane.line).some((other) => other !== gun),
    );
  });
  return recycleFirst(
    fort,
    useless.map(({ device }) => world.devices.id[device]),
  );
}
