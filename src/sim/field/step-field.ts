import { detonate } from '../combat/impact';
import type { EventSink } from '../events';
import { NEUTRAL, NEUTRAL_FORT, PLAYERS } from '../owners';
import type { Rules } from '../rules';
import { NO_ID } from '../state/ids';
import { OUTCOME } from '../state/layout';
import { addRow, keepRows, NO_ROW, rowWhere } from '../state/rows';
import type { World } from '../state/world';
import { vehicleRiddenBy } from '../vehicles/context';
import { updateCharges } from './charges';
import { swingPicks } from './digging';
import { claimOutposts } from './outposts';
import { WorldSurroundings } from './world-surroundings';
import { moveVehicles } from './riders';
import { addSappers, healOrRespawnSapper } from './sappers';
import { layOutProps } from './scatter';
import { walkSapper } from './walking';

/** The field at tick 0. Call once the forts stand, since no rock may blind their guns. */
export function createField(world: World, rules: Rules): void {
  layOutProps(world, rules);
  addSappers(world, rules, new WorldSurroundings(world, rules));
  while (world.outposts.count < rules.map.outposts.length) addRow(world.outposts, { team: NEUTRAL });
}

/** After the shots have landed, so that a gap which one opens can be walked into on the same tick. */
export function stepField(world: World, rules: Rules, events: EventSink): void {
  const shore = new WorldSurroundings(world, rules);
  if (world.match.outcome[0] !== OUTCOME.undecided) standDown(world);
  swingPicks(world, rules, events);
  for (const player of PLAYERS) {
    healOrRespawnSapper(world, rules, shore, player, events);
    if (world.sappers.hp[player] > 0 && vehicleRiddenBy(world, player) === NO_ROW)
      walkSapper(world, rules, shore, player, events);
  }
  moveVehicles(world, rules, events);
  claimOutposts(world, rules, events);
  updateCharges(world, rules, events);
  clearBrokenProps(world, rules, events);
}

/** A decided match takes no commands, so nothing could let go of a key. */
function standDown({ sappers }: World): void {
  for (const player of PLAYERS) {
    sappers.heldDirection[player] = sappers.isSent[player] = 0;
    sappers.quarry[player] = NO_ID;
  }
}

function clearBrokenProps(world: World, rules: Rules, events: EventSink): void {
  const { props } = world;
  if (rowWhere(props, props.hitsLeft, 0) === NO_ROW) return;
  for (let row = 0; row < props.count; row++) {
    if (props.hitsLeft[row] > 0 || props.isExplosive[row] === 0) continue;
    const blast = { id: props.id[row], fort: NEUTRAL_FORT, kind: rules.field.explosiveBlast };
    detonate(world, rules, blast, { x: props.x[row], y: props.y[row] }, events);
  }
  keepRows(props, (row) => props.hitsLeft[row] > 0);
  world.propBreakers.length = 0;
}
