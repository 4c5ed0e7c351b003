// What a sapper does with its own hands. Each gives no plan where there is nothing at hand.
import { span } from '../../fixed';
import { chargeOf } from '../field/charges';
import { findQuarry } from '../field/digging';
import type { Player } from '../owners';
import type { Rules } from '../rules';
import { ROLE } from '../state/ids';
import { addRow, NO_ROW } from '../state/rows';
import type { World } from '../state/world';
import type { Plan } from './plan';

/** One order, and it swings until the quarry is gone or out of reach. */
export function planPick(world: World, rules: Rules, player: Player): Plan | undefined {
  const { sappers } = world;
  const quarry = findQuarry(world, rules, player);
  if (!quarry) return undefined;
  return {
    deed: { kind: 'pick', at: { x: quarry.x, y: quarry.y }, quarry: quarry.id },
    carryOut() {
      sappers.quarry[player] = quarry.id;
      sappers.facing[player] = Math.sign(quarry.x - sappers.x[player]) || sappers.facing[player];
    },
  };
}

export function planPlant(world: World, rules: Rules, player: Player): Plan | undefined {
  const { nodes, charges, tick } = world;
  const { chargeMetal, chargeEnergy, fuseTicks } = rules.field;
  const node = nearestEnemyFoundation(world, rules, player);
  if (node === NO_ROW) return undefined;
  const at = { x: nodes.x[node], y: nodes.y[node] };
  const isTruce = tick < world.match.truceEndTick[0];
  return {
    deed: { kind: 'plant', at },
    refusal: isTruce ? 'truce' : chargeOf(world, player) === NO_ROW ? undefined : 'charge-planted',
    price: { metal: chargeMetal, energy: chargeEnergy },
    carryOut(commandId, events) {
      const id = commandId + ROLE.device;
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
    const distance = span(nodes.x[node] - sappers.x[player], nodes.y[node] - sappers.y[player]);
    if (distance < least) [nearest, least] = [node, distance];
  }
  return nearest;
}
