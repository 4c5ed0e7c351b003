import { readFileSync } from 'node:fs';
import { Bot } from '../../src/bot';
import { TICKS_PER_SECOND } from '../../src/fixed';
import {
  createWorld,
  DEFAULT_MATCH_OPTIONS,
  deviceKindOf,
  LEFT_TEAM,
  materialOf,
  matchResultOf,
  step,
} from '../../src/sim';
import { rulesWith } from '../support/content';

/** Large stocks and fast building, so that a whole fort goes up in a minute or so. */
export const PLENTY = {
  'constants.lua': `
    Rules.StartMetal, Rules.MetalCap = 30000, 30000
    Rules.StartEnergy, Rules.EnergyCap = 200000, 200000`,
  'devices.lua': 'for _, device in ipairs(Devices) do device.BuildSeconds = 1 end',
  'weapons.lua': 'for _, weapon in ipairs(Weapons) do weapon.BuildSeconds = 1 end',
};

export const PEACE = { truceTicks: 1_000_000 };

export const meadow = (files = {}) => rulesWith(files, 'meadow');

/** The meadow's forts, on other ground. */
export function onGround(heightAt, files = {}, changes = {}) {
  const map = JSON.parse(readFileSync('data/maps/meadow.json', 'utf8'));
  const heights = map.terrain.heights.map((_, at) => heightAt(map.terrain.left + at));
  const ground = (x) => {
    const at = Math.floor(x - map.terrain.left);
    return heights[at] + (heights[at + 1] - heights[at]) * (x - Math.floor(x));
  };
  for (const { nodes } of map.forts) {
    const base = ground((nodes[0].x + nodes[nodes.length - 1].x) / 2);
    for (const node of nodes) node.y = node.foundation ? ground(node.x) : node.y + base;
  }
  const file = JSON.stringify({ ...map, terrain: { ...map.terrain, heights }, ...changes });
  return rulesWith({ ...files, 'maps/custom.json': file }, 'custom');
}

/**
 * A bot against a player who does only what `opponent` says. The bot's commands arrive `delay` ticks late. Pass a
 * `world` for it to take over.
 */
export function arena(rules, settings = {}) {
  const { level, seed, side, delay, options, opponent, botOptions } = {
    level: 'hard',
    seed: 1,
    side: LEFT_TEAM,
    delay: 0,
    options: {},
    opponent: () => [],
    botOptions: {},
    ...settings,
  };
  const world = settings.world ?? createWorld(rules, { ...DEFAULT_MATCH_OPTIONS, seed, ...options });
  const bot = new Bot(rules, side, level, seed, botOptions);
  const events = [];
  const inFlight = Array.from({ length: delay }, () => []);
  const rowsOf = (table, team) => [...Array(table.count).keys()].filter((row) => table.fort[row] === team);
  return {
    world,
    bot,
    play(seconds) {
      for (let left = seconds * TICKS_PER_SECOND; left > 0 && !matchResultOf(world); left--) {
        inFlight.push(bot.think(world));
        const commands = [inFlight.shift(), opponent(world)];
        step(world, rules, side === LEFT_TEAM ? commands : commands.toReversed(), (event) =>
          events.push({ ...event, tick: world.tick }),
        );
      }
      return this;
    },
    /** Plays until the team has another event of that kind, and returns whether that happened in time. */
    playUntil(kind, seconds, team = side) {
      const before = this.events(kind, team).length;
      for (let left = seconds; left > 0 && this.events(kind, team).length === before; left--) this.play(1);
      return this.events(kind, team).length > before;
    },
    events: (kind, team = side) => events.filter((event) => event.kind === kind && event.team === team),
    devices: (name, team = side) =>
      rowsOf(world.devices, team).filter((row) => !name || deviceKindOf(world, rules, row).saveName === name),
    struts: (name, team = side) =>
      rowsOf(world.struts, team).filter((row) => !name || materialOf(world, rules, row).saveName === name),
  };
}

/** Lua that gives the right side a row of guns on the ground before its fort, with no need of a workshop. */
export function enemyGuns(...names) {
  return names
    .map(
      (name, at) => `
        local back = AddNode(${31 - 2 * at}, ${0.5 + 1.5 * at}, { Team = "right", Foundation = true })
        local front = AddNode(${29.5 - 2 * at}, ${0.5 + 1.5 * at}, { Team = "right", Foundation = true })
        AddDevice(AddStrut(front, back, "wood"), "${name}")`,
    )
    .join('\n');
}
