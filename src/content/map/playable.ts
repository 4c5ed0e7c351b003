// What keeps a well-formed map from being a match.
import { METRE, midpoint, TICKS_PER_SECOND, type Distance, type Point } from '../../fixed';
import {
  createWorld,
  groundBounds,
  groundPointAt,
  isWithin,
  MAX_SHOT_RANGE,
  nearestSurface,
  NEUTRAL,
  NO_COMMANDS,
  opposingTeam,
  reactorHealth,
  TEAMS,
} from '../../sim';
import { deviceCentre, rowWithId, step, strutLine, takesFoundations, TEAM_NAMES } from '../../sim';
import type { LossCause, GameMap, Rules } from '../../sim';
import { compileRules, type Ruleset } from '../compile';
import { ContentError } from '../problems';

export interface MapProblem {
  /** Names the place too. */
  readonly message: string;
  /** In metres. A fault of the file as a whole has none. */
  readonly at?: { readonly x: number; readonly y: number };
  /** Probably a slip, but the map can be played. */
  readonly isWarning?: boolean;
}

/** A fort must stand for its build grace, and this much more. */
const STANDING_TICKS = 6 * TICKS_PER_SECOND;
/** A mod's grace may last for a day. */
const LONGEST_GRACE_TICKS = 30 * TICKS_PER_SECOND;
const COLLAPSES: readonly LossCause[] = ['snapped', 'bent', 'fallen', 'cut-off'];
/** How far from the ground a foundation may be, and a mine from its ore. */
const SLACK: Distance = METRE / 4;
/** A pier's foot is at most this far from water. */
const PIER_REACH: Distance = 4 * METRE;
const PROBE_STEP: Distance = METRE / 2;

/** Another map in place of a ruleset's own, and without what scenarios added to that one. */
export function withMap(ruleset: Ruleset, map: unknown): Ruleset {
  return { ...ruleset, Scenario: { RemovedForts: [], Nodes: [], Struts: [], Devices: [] }, Map: map };
}

/** Why a ruleset's map cannot be played; empty if it can. */
export function findMapProblems(ruleset: Ruleset): MapProblem[] {
  return reviewMap(ruleset).filter(({ isWarning }) => !isWarning);
}

/** A map's problems and warnings. It runs the forts for a while, to see them stand. */
export function reviewMap(ruleset: Ruleset): MapProblem[] {
  const map = ruleset.Map as { victory?: unknown } | null | undefined;
  const isContest = map?.victory === undefined || map.victory === true;
  let rules: Rules;
  try {
    // Without its victory check it compiles with no reactor, and so that problem too can be given a place.
    const isTable = typeof map === 'object' && map !== null && !Array.isArray(map);
    rules = compileRules(
      isContest && isTable ? { ...ruleset, Map: { ...map, victory: false } } : ruleset,
      () => '',
    );
  } catch (error) {
    if (error instanceof ContentError) return error.problems.map(({ message }) => ({ message }));
    throw error;
  }
  return [
    ...(isContest ? findContestProblems(rules) : []),
    ...findCollapses(rules),
    ...findStrayFortParts(rules),
    ...findStrayThings(rules),
  ];
}

function problem(what: string, { x, y }: Point, advice: string): MapProblem {
  return {
    message: `${what}, at x = ${Math.round((10 * x) / METRE) / 10}: ${advice}`,
    at: { x: x / METRE, y: y / METRE },
  };
}

const isFlooded = (map: GameMap, x: Distance) => groundPointAt(map, x).y < (map.waterLevel ?? -Infinity);

function holdsAnywhere(from: Distance, to: Distance, holds: (x: Distance) => boolean): boolean {
  for (let x = from; x <= to; x += PROBE_STEP) if (holds(x)) return true;
  return false;
}

function findContestProblems(rules: Rules): MapProblem[] {
  const { map } = rules;
  const world = createWorld(rules);
  const problems = TEAMS.flatMap((team) => {
    const zone = map.zones[team];
    const middle = groundPointAt(map, Math.round((zone.from + zone.to) / 2));
    const name = `the ${TEAM_NAMES[team]} side`;
    return [
      reactorHealth(world, rules, team) === 0 &&
        problem(`${name} starts with no reactor`, middle, 'build it a fort that holds one'),
      !map.ore.some((x) => isWithin(zone, x) && !isFlooded(map, x)) &&
        problem(`${name} has no ore in reach`, middle, 'paint some on dry ground in its build zone'),
      !holdsAnywhere(zone.from, zone.to, (x) => takesFoundations(map, groundPointAt(map, x))) &&
        problem(`${name} has no ground to build on`, middle, 'its build zone is all rock or water'),
    ];
  });
  const [{ to: near }, { from: far }] = map.zones;
  const isTooFar = far - near > MAX_SHOT_RANGE;
  return [
    ...problems,
    isTooFar &&
      problem(
        'the build zones are out of range',
        groundPointAt(map, near),
        `bring them within ${MAX_SHOT_RANGE / METRE} m`,
      ),
  ].filter((each) => each !== false);
}

/** The first piece that each fort loses with nobody touching it. */
export function findCollapses(rules: Rules): MapProblem[] {
  const world = createWorld(rules);
  const start = createWorld(rules);
  const firstLosses = new Map<number, MapProblem>();
  const ticks =
    rules.scenario.nodes.length > 0
      ? Math.min(rules.physics.graceTicks, LONGEST_GRACE_TICKS) + STANDING_TICKS
      : 0;
  while (world.tick < ticks && firstLosses.size < TEAMS.length) {
    step(world, rules, NO_COMMANDS, (event) => {
      if (event.kind !== 'strut-lost' && event.kind !== 'device-lost') return;
      if (firstLosses.has(event.team) || event.team === NEUTRAL || !COLLAPSES.includes(event.cause)) return;
      const what = `the ${TEAM_NAMES[event.team]} fort falls by itself after ${Math.ceil((world.tick + 1) / TICKS_PER_SECOND)} s`;
      // Where the author sees it, and not where it had swung to.
      const at =
        event.kind === 'strut-lost'
          ? midpoint(strutLine(start, rowWithId(start.struts, event.id)))
          : deviceCentre(start, rowWithId(start.devices, event.id));
      firstLosses.set(
        event.team,
        problem(what, at, 'brace it into triangles, and keep it clear of the ground'),
      );
    });
  }
  return [...firstLosses.values()];
}

/** The first of each kind for each side. Scripts may pin their own foundations anywhere, so theirs are let be. */
function findStrayFortParts({ map, scenario, devices }: Rules): MapProblem[] {
  return TEAMS.flatMap((team) => {
    const fort = `the ${TEAM_NAMES[team]} fort`;
    const footings = scenario.nodes.filter(
      ({ name, foundation }) => foundation && name.startsWith(`${TEAM_NAMES[team]}-fort-`),
    );
    const outside = footings.find(({ x }) => !isWithin(map.zones[team], x));
    const adrift = footings.find((foot) => Math.abs(foot.y - nearestSurface(map, foot).y) > SLACK);
    const unsound = footings.find((foot) => !takesFoundations(map, nearestSurface(map, foot)));
    const grounded = scenario.devices.flatMap((device) =>
      'x' in device && device.team === team
        ? { ...devices[device.kind], ...groundPointAt(map, device.x) }
        : [],
    );
    const dryMine = grounded.find(
      ({ onOre, x }) => onOre && !map.ore.some((ore) => Math.abs(ore - x) <= SLACK),
    );
    const intruder = grounded.find(
      ({ x }) => isWithin(map.zones[opposingTeam(team)], x) && !isWithin(map.zones[team], x),
    );
    return [
      outside && problem(`${fort} stands outside its build zone`, outside, 'move the fort or the zone'),
      adrift && problem(`a foundation of ${fort} is off the ground`, adrift, 'build it again'),
      unsound && problem(`${fort} is founded on rock or under water`, unsound, 'give it dry soil'),
      dryMine &&
        problem(`a mine of ${fort} has no ore under it`, dryMine, 'paint ore there, or remove the mine'),
      intruder && {
        ...problem(
          `the ${TEAM_NAMES[team]} side's ${intruder.name.toLowerCase()} is in the other side's build zone`,
          intruder,
          `unless you mean that, move ${intruder.onOre ? 'its ore' : 'it'} or the zone`,
        ),
        isWarning: true,
      },
    ].filter((each) => each !== undefined);
  });
}

function findStrayThings({ map }: Rules): MapProblem[] {
  const { spawns, troughs, outposts, piers } = map;
  const ends = groundBounds(map);
  const ashore = { "a sapper's spawn point": spawns, 'a trough': troughs, 'an outpost': outposts };
  const hasWaterNear = (pier: Distance) =>
    holdsAnywhere(pier - PIER_REACH, pier + PIER_REACH, (x) => isFlooded(map, x));
  const each = (
    places: readonly Distance[],
    isWrong: (x: Distance) => boolean,
    what: string,
    advice: string,
  ) => places.filter(isWrong).map((x) => problem(what, groundPointAt(map, x), advice));
  return [
    ...Object.entries({ ...ashore, 'a pier': piers }).flatMap(([name, places]) =>
      each(places, (x) => !isWithin(ends, x), `${name} is past the end of the terrain`, 'move it in'),
    ),
    ...Object.entries(ashore).flatMap(([name, places]) =>
      each(places, (x) => isFlooded(map, x), `${name} is under water`, 'move it to dry ground'),
    ),
    ...each(piers, (x) => !hasWaterNear(x), 'a pier has no water', 'move it to a shore'),
  ];
}
