import { KILOGRAM, METRE, POINT } from '../../fixed';
import type { Rules } from '../../sim';

const RICH_STOCK = 200_000 * POINT;
const BUILDING_SPEEDUP = 20;
const RELOADING_SPEEDUP = 3;
const FIELD_SPEEDUP = 4;
const REACTOR_TOUGHNESS = 30;
const MAX_HIT_POINTS = 1_000_000 * POINT;

/**
 * The same game with deep stocks and quick devices and sappers, so that one minute reaches the last tier and
 * the far side of the field.
 * Reactors are tougher, to outlast the heavy guns. Starting joints carry a little load, as no command adds any.
 */
export function speedUpRulesForDesyncTest(rules: Rules): Rules {
  const { constants, devices, scenario, field } = rules;
  const stock = Math.max(RICH_STOCK, constants.metalCap, constants.energyCap);
  return {
    ...rules,
    constants: { ...constants, startMetal: stock, startEnergy: stock, metalCap: stock, energyCap: stock },
    devices: devices.map(({ weapon, ...device }) => ({
      ...device,
      buildTicks: Math.ceil(device.buildTicks / BUILDING_SPEEDUP),
      hitPoints: Math.min(device.hitPoints * (device.reactor ? REACTOR_TOUGHNESS : 1), MAX_HIT_POINTS),
      weapon: weapon && { ...weapon, reloadTicks: Math.ceil(weapon.reloadTicks / RELOADING_SPEEDUP) },
    })),
    field: {
      ...field,
      fuseTicks: Math.ceil(field.fuseTicks / FIELD_SPEEDUP),
      captureTicks: Math.ceil(field.captureTicks / FIELD_SPEEDUP),
      sapper: {
        ...field.sapper,
        walkSpeed: Math.min(field.sapper.walkSpeed * FIELD_SPEEDUP, METRE),
        swingTicks: Math.ceil(field.sapper.swingTicks / FIELD_SPEEDUP),
        returnTicks: Math.ceil(field.sapper.returnTicks / BUILDING_SPEEDUP),
      },
    },
    scenario: { ...scenario, nodes: scenario.nodes.map(addLoad) },
  };
}

function addLoad(node: Rules['scenario']['nodes'][number]) {
  return node.foundation ? node : { ...node, load: node.load + KILOGRAM };
}
