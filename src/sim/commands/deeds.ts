// What a sapper does with its own hands. Each gives no plan where there is nothing at hand.
import { span } from '../../fixed';
import { chargeOf } from '../field/charges';
import { findQuarry } from '../field/digging';
import type { Rules } from '../rules';
import { ROLE } from '../state/ids';
import { addRow, NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import { opponentOf, type Side } from '../teams';
import type { Plan } from './plan';

/** One order, and it swings until the quarry is gone or out of reach. */
export function planPick(world: World, rules: Rules, side: Side): Plan | undefined {
  const { sappers } = world;
  const quarry = findQuarry(world, rules, side);
  if (!quarry) return undefined;
  return {
    deed: { kind: 'pick', at: { x: quarry.x, y: quarry.y }, quarry: quarry.id },
    carryOut() {
      sappers.quarry[side] = quarry.id;
      sappers.facing[side] = Math.sign(quarry.x - sappers.x[side]) || sappers.facing[side];
    },
  };
}

export function planPlant(world: World, rules: Rules, side: Side): Plan | undefined {
  const { nodes, charges, tick } = world;
  const { chargeMetal, chargeEnergy, fuseTicks } = rules.field;
  const node = nearestEnemyFoundation(world, rules, side);
  if (node === NO_ROW) return undefined;
  const at = { x: nodes.x[node], y: nodes.y[node] };
  const isTruce = tick < world.match.truceEndTick[0];
  return {
    deed: { kind: 'plant', at },
    refusal: isTruce ? 'truce' : chargeOf(world, side) === NO_ROW ? undefined : 'charge-planted',
    price: { metal: chargeMetal, energy: chargeEnergy },
    carryOut(commandId, events) {
      const id = commandId + ROLE.device;
      addRow(charges, { id, team: side, joint: nodes.id[node], ...at, blastTick: tick + fuseTicks });
      events({ kind: 'charge-planted', id, team: side, at });
    },
  };
}

function nearestEnemyFoundation({ nodes, sappers }: World, rules: Rules, side: Side): number {
  let nearest = NO_ROW;
  let least = rules.field.chargeReach + 1;
  for (let node = 0; node < nodes.count; node++) {
    if (nodes.foundation[node] === 0 || nodes.team[node] !== opponentOf(side)) continue;
    const distance = span(nodes.x[node] - sappers.x[side], nodes.y[node] - sappers.y[side]);
    if (distance < least) [nearest, least] = [node, distance];
  }
  return nearest;
}
