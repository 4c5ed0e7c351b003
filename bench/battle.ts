// The battle: two forts shell each other, burn and break, while both sappers run about. The battle is a mod and
// a stream of ordinary commands, so it plays wherever a match does.
import type { ContentPack } from '../src/content/content-pack';
import { METRE, ONE, hypot, TICKS_PER_SECOND, TURN } from '../src/fixed';
import {
  createWorld,
  deviceKindOf,
  ignoreEvents,
  ALL_PLAYERS,
  predictShot,
  fortRows,
  step,
} from '../src/sim';
import type { Command, Player, Rules, TickCommands, World } from '../src/sim';

export interface BattleSize {
  /** Each fort's width in one-metre cells. A fort is 10 cells high, so a column is 30 struts. */
  readonly columns: number;
  /** Mortar shells in the air, if none were shot down. */
  readonly shells: number;
  /** A factor on the materials' hit points. A long battle needs a higher one. */
  readonly toughness: number;
}

/** From `WARM_UP_TICKS` on, for `MEASURED_TICKS`, this battle averages over 1,000 struts and 100 projectiles. */
export const STANDARD_BATTLE: BattleSize = { columns: 18, shells: 92, toughness: 3 };
/** A battle with as many struts as a fort may have. Forts this wide need the map `empty`. */
export const FULL_CAPACITY: BattleSize = { ...STANDARD_BATTLE, columns: 133 };
export const BATTLE_MAP = 'plain';
export const WARM_UP_TICKS = 10 * TICKS_PER_SECOND;
export const MEASURED_TICKS = 10 * TICKS_PER_SECOND;

const FRONT_METRES = 52;
const FLOORS = 10;
const MORTARS_PER_FORT = 8;
const SHELL_FLIGHT_SECONDS = 6;
const SAPPER_LEG_TICKS = 4 * TICKS_PER_SECOND;

export function battleMod({ columns, shells, toughness }: BattleSize = STANDARD_BATTLE): ContentPack {
  const materials = `
for _, material in ipairs(Materials) do material.HitPoints = math.min(material.HitPoints * ${toughness}, 1000000) end
local deck = DeepCopy(FindMaterial("wood"))
deck.SaveName, deck.HitPoints = "deck", 1000000
table.insert(Materials, deck)`;
  const weapons = `
for _, weapon in ipairs(Weapons) do weapon.ShotMetal, weapon.ShotEnergy, weapon.HitPoints = 0, 0, 1000000 end
local mortar = FindWeapon("mortar")
mortar.ReloadSeconds = ${(2 * MORTARS_PER_FORT * SHELL_FLIGHT_SECONDS) / shells}
mortar.Recoil = ${Math.round(20_000 / shells)}
FindWeapon("cannon").ReloadSeconds = 3
FindDevice("reactor").HitPoints = 1000000`;
  const scenario = `
local roofGuns = { "machine-gun", "flak", "swarm" }
local wallGuns = { [4] = "cannon", [6] = "sniper", [8] = "cannon" }
for _, fort in ipairs({ { team = "left", back = -1 }, { team = "right", back = 1 } }) do
  RemoveFort(fort.team)
  local below
  for floor = 0, ${FLOORS} do
    local joints = {}
    for line = 0, ${columns} do
      joints[line] = AddNode(fort.back * (${FRONT_METRES} + line), floor, { Team = fort.team, Foundation = floor == 0 })
      if below then
        local isDoor = line == 0 and wallGuns[floor - 1]
        AddStrut(below[line], joints[line], isDoor and "door" or floor == ${FLOORS} and "deck" or "wood")
      end
      if below and line > 0 then
        local device = line == 1 and wallGuns[floor]
          or floor == ${FLOORS} and (roofGuns[line] or line <= #roofGuns + ${MORTARS_PER_FORT} and "mortar")
          or floor == 1 and line == ${columns} - 1 and "reactor"
        local beam = AddStrut(joints[line - 1], joints[line], (device or floor == ${FLOORS}) and "deck" or "wood")
        if device then AddDevice(beam, device) end
        local rises = (line + floor) % 2
        AddStrut(below[line - rises], joints[line - 1 + rises], "bracing")
      end
    end
    below = joints
  end
end`;
  return {
    folder: 'battle',
    files: {
      'materials.lua': materials,
      'weapons.lua': weapons,
      'field.lua': 'Sapper.HitPoints = 100000',
      'scenario.lua': scenario,
    },
  };
}

const LOB_ELEVATION = Math.round(TURN / 6);
const AIMS_TRIED = 64;

/** Sets a gun firing at its own spot on the enemy's roof or front wall. Defensive guns get no command. */
function openFire(world: World, rules: Rules, player: Player, gun: number): Command[] {
  const { weapon } = deviceKindOf(world, rules, gun);
  if (!weapon || weapon.interceptRange > 0) return [];
  const lobs = weapon.minAngle > 0;
  const metresIn = lobs ? ((gun * 5) % 12) - 2 : 0;
  const x = world.facingOf(world.fortOf(player)) * (FRONT_METRES + Math.max(metresIn, 0)) * METRE;
  const y = (metresIn > 0 ? FLOORS : 2 + (gun % 7)) * METRE;
  const [{ aim }] = Array.from({ length: AIMS_TRIED }, (_, at) => {
    const tried = lobs
      ? { elevation: LOB_ELEVATION, power: (at * ONE) / AIMS_TRIED }
      : { elevation: (at * TURN) / AIMS_TRIED / 16, power: ONE };
    const end = predictShot(world, rules, gun, tried, Infinity).points.at(-1)!;
    return { aim: tried, miss: hypot(end.x - x, end.y - y) };
  }).toSorted((first, second) => first.miss - second.miss);
  const id = world.devices.id[gun];
  return [
    { kind: 'aim', gun: id, ...aim },
    { kind: 'keepFiring', gun: id, on: 1 },
  ];
}

function commandsOf(world: World, rules: Rules, player: Player): Command[] {
  const { tick } = world;
  // One gun opens fire every few ticks, so that the shells come in a stream.
  if (tick % 7 === 1 && tick < WARM_UP_TICKS) {
    const gun = fortRows(world.devices, world.fortOf(player)).at(Math.floor(tick / 7));
    return gun === undefined ? [] : openFire(world, rules, player, gun);
  }
  if (tick % SAPPER_LEG_TICKS !== 0) return [];
  const isReturning = tick > 0 && (tick / SAPPER_LEG_TICKS) % 2 === 0;
  return [
    { kind: 'steer', direction: world.facingOf(world.fortOf(player)) * (isReturning ? -1 : 1), gallop: 0 },
  ];
}

/** Both players' commands for the world's present tick. */
export function battleCommands(world: World, rules: Rules): TickCommands {
  return [commandsOf(world, rules, ALL_PLAYERS[0]), commandsOf(world, rules, ALL_PLAYERS[1])];
}

/** Returns a world that has played the battle's warm-up. */
export function startBattle(rules: Rules): World {
  const world = createWorld(rules);
  while (world.tick < WARM_UP_TICKS) step(world, rules, battleCommands(world, rules), ignoreEvents);
  return world;
}
