import { detonate } from '../combat/impact';
import { NEUTRAL_TEAM, NEUTRAL_FORT, NO_ID, ALL_PLAYERS } from '../model';
import type { EventSink, Rules, World } from '../model';
import { addRow, retainRows, NO_ROW, positionOfRow, rowWhere } from '../state/table';
import { vehicleRiddenBy } from '../vehicles/context';
import { updateCharges } from './charges';
import { claimOutposts } from './outposts';
import { swingPickaxes } from './pick';
import { moveVehicles } from './riders';
import { addSappers, healOrRespawnSapper, walkSapper } from './sappers';
import { layOutProps } from './scatter';
import { WorldSurroundings } from './world-surroundings';

/** Sets up the field at tick 0. Call once the forts stand, since no rock may block their guns' view. */
export function createField(world: World, rules: Rules): void {
  layOutProps(world, rules);
  addSappers(new WorldSurroundings(world, rules));
  while (world.outposts.count < rules.map.outposts.length) addRow(world.outposts, { team: NEUTRAL_TEAM });
}

/** One tick of the field. It runs after the shots have landed, so a gap that one opens can be walked into at once. */
export function stepField(world: World, rules: Rules, events: EventSink): void {
  const env = new WorldSurroundings(world, rules);
  if (world.isMatchOver) releaseControls(world);
  swingPickaxes(world, rules, events);
  for (const player of ALL_PLAYERS) {
    healOrRespawnSapper(env, player, events);
    if (world.sappers.hp[player] > 0 && vehicleRiddenBy(world, player) === NO_ROW)
      walkSapper(env, player, events);
  }
  moveVehicles(world, rules, events);
  claimOutposts(world, rules, events);
  updateCharges(world, rules, events);
  clearBrokenProps(world, rules, events);
}

/** Stops every sapper. A decided match takes no commands, so a held key could never be released. */
function releaseControls({ sappers }: World) {
  for (const player of ALL_PLAYERS) {
    sappers.heldDirection[player] = sappers.isSent[player] = 0;
    sappers.quarry[player] = NO_ID;
  }
}

function clearBrokenProps(world: World, rules: Rules, events: EventSink) {
  const { props } = world;
  if (rowWhere(props, props.hitsLeft, 0) === NO_ROW) return;
  for (let row = 0; row < props.count; row++) {
    if (props.hitsLeft[row] > 0 || props.isExplosive[row] === 0) continue;
    const blast = { id: props.id[row], fort: NEUTRAL_FORT, kind: rules.field.explosiveBlast };
    detonate(world, rules, blast, positionOfRow(props, row), events);
  }
  retainRows(props, (row) => props.hitsLeft[row] > 0);
  world.propBreakers.length = 0;
}
