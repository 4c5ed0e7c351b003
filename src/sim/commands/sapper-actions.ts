// What a sapper does with its own hands. Each gives no plan where there is nothing at hand.
import { hypot } from '../../fixed';
import { plantedChargeOf } from '../field/charges';
import { findPickTarget } from '../field/digging';
import type { Player } from '../owners';
import type { Rules } from '../rules';
import { ID_ROLE } from '../state/ids';
import { addRow, NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import type { CommandPlan } from './plan';

/** One order, and it swings until the quarry is gone or out of reach. */
export function planPickSwing(world: World, rules: Rules, player: Player): CommandPlan | undefined {
  const { sappers } = world;
  const quarry = findPickTarget(world, rules, player);
  if (!quarry) return undefined;
  return {
    sapperAction: { kind: 'pick', at: { x: quarry.x, y: quarry.y }, quarry: quarry.id },
    carryOut() {
      sappers.quarry[player] = quarry.id;
      sappers.facing[player] = Math.sign(quarry.x - sappers.x[player]) || sappers.facing[player];
    },
  };
}

export function planChargePlanting(world: World, rules: Rules, player: Player): CommandPlan | undefined {
  const { nodes, charges, tick } = world;
  const { chargeMetal, chargeEnergy, fuseTicks } = rules.field;
  const node = nearestEnemyFoundation(world, rules, player);
  if (node === NO_ROW) return undefined;
  const at = { x: nodes.x[node], y: nodes.y[node] };
  const isTruce = tick < world.match.truceEndTick[0];
  return {
    sapperAction: { kind: 'plant', at },
    refusal: isTruce ? 'truce' : plantedChargeOf(world, player) === NO_ROW ? undefined : 'charge-planted',
    price: { metal: chargeMetal, energy: chargeEnergy },
    carryOut(commandId, events) {
      const id = commandId + ID_ROLE.device;
      addRow(charges, { id, player, joint: nodes.id[node], ...at, blastTick: tick + fuseTicks });
      events({ kind: 'charge-planted', id, team: world.teamOfPlayer(player), at });
    },
  };
}

function nearestEnemyFoundation(world: World, rules: Rules, player: Player): number {
  const { nodes, sappers } = world;
  let nearest = NO_ROW;
  let least = rules.field.chargeReach + 1;
  for (let node = 0; node < nodes.count; node++) {
    if (nodes.foundation[node] === 0 || !world.areHostile(nodes.fort[node], world.fortOf(player))) continue;
    const distance = hypot(nodes.x[node] - sappers.x[player], nodes.y[node] - sappers.y[player]);
    if (distance < least) [nearest, least] = [node, distance];
  }
  return nearest;
}
