// Finds why a well-formed map cannot be played.
import { METRE, midpoint, TICKS_PER_SECOND, type Distance, type Point } from '../../fixed';
import {
  createWorld,
  deviceCentre,
  groundBounds,
  groundPointAt,
  isInXRange,
  MAX_SHOT_RANGE,
  nearestSurface,
  NEUTRAL_TEAM,
  NO_COMMANDS,
  opposingTeam,
  teamBestReactorHealth,
  rowWithId,
  step,
  strutLine,
  takesFoundations,
  TEAM_NAMES,
  TEAMS,
  type GameMap,
  type LossCause,
  type Rules,
} from '../../sim';
import { compileRules, type UncompiledRuleset } from '../compile';
import { catchContentError, ContentError } from '../problems';
import { saveNameFieldsOf } from '../schema/values';
import type { MapDocument } from './document';

export interface MapProblem {
  /** Says what is wrong, where, and how to fix it. */
  readonly message: string;
  /** The place, in metres. A fault of the whole file has none. */
  readonly at?: { readonly x: number; readonly y: number };
  /** Set if this is probably a mistake, but the map can be played. */
  readonly isWarning?: boolean;
}

/** A fort must stand for its build grace, and this much more. */
const STANDING_TICKS = 6 * TICKS_PER_SECOND;
/** The check waits no longer than this, since a mod's build grace may last for a day. */
const MAX_GRACE_TICKS = 30 * TICKS_PER_SECOND;
const COLLAPSE_CAUSES: readonly LossCause[] = ['snapped', 'bent', 'fallen', 'cut-off'];
/** How far from the ground a foundation may be, and a mine from its ore. */
const MAX_OFFSET: Distance = METRE / 4;
/** A pier's foot is at most this far from water. */
const MAX_PIER_TO_WATER: Distance = 4 * METRE;
const PROBE_STEP: Distance = METRE / 2;

/** The ruleset with another map, and without its scenario, which was written for the old one. */
export function rulesetWithMap(ruleset: UncompiledRuleset, map: unknown): UncompiledRuleset {
  return { ...ruleset, Scenario: { RemovedForts: [], Nodes: [], Struts: [], Devices: [] }, Map: map };
}

/** Why a ruleset's map cannot be played; empty if it can. */
export function findMapProblems(ruleset: UncompiledRuleset): MapProblem[] {
  return findMapProblemsAndWarnings(ruleset).filter(({ isWarning }) => !isWarning);
}

/** Finds a map's problems and warnings. It simulates the forts for a while, to see whether they stand. */
export function findMapProblemsAndWarnings(ruleset: UncompiledRuleset): MapProblem[] {
  const map = ruleset.Map as { victory?: unknown } | null | undefined;
  const needsReactors = map?.victory === undefined || map.victory === true;
  const isTable = typeof map === 'object' && map !== null && !Array.isArray(map);
  // With `victory` off a map compiles without a reactor, so that this problem too can be given a place.
  const lenient = needsReactors && isTable ? { ...ruleset, Map: { ...map, victory: false } } : ruleset;
  const rules = catchContentError(() => compileRules(lenient, () => ''));
  if (rules instanceof ContentError) return rules.problems.map(({ message }) => ({ message }));
  return [
    ...(needsReactors ? findCompetitionProblems(rules) : []),
    ...findSelfCollapsingForts(rules),
    ...findMisplacedFortParts(rules),
    ...findMisplacedMarkers(rules),
  ];
}

function problem(what: string, { x, y }: Point, advice: string): MapProblem {
  return {
    message: `${what}, at x = ${Math.round((10 * x) / METRE) / 10}: ${advice}`,
    at: { x: x / METRE, y: y / METRE },
  };
}

const isFlooded = (map: GameMap, x: Distance) => groundPointAt(map, x).y < (map.waterLevel ?? -Infinity);

function isTrueAnywhere(from: Distance, to: Distance, test: (x: Distance) => boolean): boolean {
  for (let x = from; x <= to; x += PROBE_STEP) if (test(x)) return true;
  return false;
}

function findCompetitionProblems(rules: Rules): MapProblem[] {
  const { map } = rules;
  const world = createWorld(rules);
  const problems = TEAMS.flatMap((team) => {
    const zone = map.zones[team];
    const middle = groundPointAt(map, Math.round((zone.from + zone.to) / 2));
    const name = `the ${TEAM_NAMES[team]} side`;
    return [
      teamBestReactorHealth(world, rules, team) === 0 &&
        problem(`${name} starts with no reactor`, middle, 'build it a fort that holds one'),
      !map.ore.some((x) => isInXRange(zone, x) && !isFlooded(map, x)) &&
        problem(`${name} has no ore in reach`, middle, 'paint some on dry ground in its build zone'),
      !isTrueAnywhere(zone.from, zone.to, (x) => takesFoundations(map, groundPointAt(map, x))) &&
        problem(`${name} has no ground to build on`, middle, 'its build zone is all rock or water'),
    ];
  });
  const [{ to: near }, { from: far }] = map.zones;
  const advice = `bring them within ${MAX_SHOT_RANGE / METRE} m`;
  if (far - near > MAX_SHOT_RANGE)
    problems.push(problem('the build zones are out of range', groundPointAt(map, near), advice));
  return problems.filter((each) => each !== false);
}

/** Reports the first piece that each fort loses with nobody touching it. */
export function findSelfCollapsingForts(rules: Rules): MapProblem[] {
  const world = createWorld(rules);
  const start = createWorld(rules);
  const firstLosses = new Map<number, MapProblem>();
  const endTick = Math.min(rules.physics.graceTicks, MAX_GRACE_TICKS) + STANDING_TICKS;
  while (rules.scenario.nodes.length > 0 && world.tick < endTick && firstLosses.size < TEAMS.length) {
    step(world, rules, NO_COMMANDS, (event) => {
      if (event.kind !== 'strut-lost' && event.kind !== 'device-lost') return;
      if (
        firstLosses.has(event.team) ||
        event.team === NEUTRAL_TEAM ||
        !COLLAPSE_CAUSES.includes(event.cause)
      )
        return;
      const what = `the ${TEAM_NAMES[event.team]} fort falls by itself after ${Math.ceil((world.tick + 1) / TICKS_PER_SECOND)} s`;
      // The place where the piece was built, not where it had swung to.
      const at =
        event.kind === 'strut-lost'
          ? midpoint(strutLine(start, rowWithId(start.struts, event.id)))
          : deviceCentre(start, rowWithId(start.devices, event.id));
      const advice = 'brace it into triangles, and keep it clear of the ground';
      firstLosses.set(event.team, problem(what, at, advice));
    });
  }
  return [...firstLosses.values()];
}

/** Reports the first of each kind for each team. A scenario may put its own foundations anywhere. */
function findMisplacedFortParts({ map, scenario, devices }: Rules): MapProblem[] {
  return TEAMS.flatMap((team) => {
    const fort = `the ${TEAM_NAMES[team]} fort`;
    const foundations = scenario.nodes.filter(
      ({ name, foundation }) => foundation && name.startsWith(`${TEAM_NAMES[team]}-fort-`),
    );
    const outside = foundations.find(({ x }) => !isInXRange(map.zones[team], x));
    const floating = foundations.find((foot) => Math.abs(foot.y - nearestSurface(map, foot).y) > MAX_OFFSET);
    const onBadGround = foundations.find((foot) => !takesFoundations(map, nearestSurface(map, foot)));
    const grounded = scenario.devices.flatMap((device) =>
      'x' in device && device.team === team
        ? { ...devices[device.kind], ...groundPointAt(map, device.x) }
        : [],
    );
    const orelessMine = grounded.find(
      ({ onOre, x }) => onOre && !map.ore.some((ore) => Math.abs(ore - x) <= MAX_OFFSET),
    );
    const inEnemyZone = grounded.find(
      ({ x }) => isInXRange(map.zones[opposingTeam(team)], x) && !isInXRange(map.zones[team], x),
    );
    return [
      outside && problem(`${fort} stands outside its build zone`, outside, 'move the fort or the zone'),
      floating && problem(`a foundation of ${fort} is off the ground`, floating, 'build it again'),
      onBadGround && problem(`${fort} is founded on rock or under water`, onBadGround, 'give it dry soil'),
      orelessMine &&
        problem(`a mine of ${fort} has no ore under it`, orelessMine, 'paint ore there, or remove the mine'),
      inEnemyZone && {
        ...problem(
          `the ${TEAM_NAMES[team]} side's ${inEnemyZone.name.toLowerCase()} is in the other side's build zone`,
          inEnemyZone,
          `unless you mean that, move ${inEnemyZone.onOre ? 'its ore' : 'it'} or the zone`,
        ),
        isWarning: true,
      },
    ].filter((each) => each !== undefined);
  });
}

function findMisplacedMarkers({ map }: Rules): MapProblem[] {
  const { spawns, troughs, outposts, piers } = map;
  const ends = groundBounds(map);
  const ashore = { "a sapper's spawn point": spawns, 'a trough': troughs, 'an outpost': outposts };
  const hasWaterNear = (pier: Distance) =>
    isTrueAnywhere(pier - MAX_PIER_TO_WATER, pier + MAX_PIER_TO_WATER, (x) => isFlooded(map, x));
  const report = (xs: readonly Distance[], isWrong: (x: Distance) => boolean, what: string, advice: string) =>
    xs.filter(isWrong).map((x) => problem(what, groundPointAt(map, x), advice));
  return [
    ...Object.entries({ ...ashore, 'a pier': piers }).flatMap(([name, places]) =>
      report(places, (x) => !isInXRange(ends, x), `${name} is past the end of the terrain`, 'move it in'),
    ),
    ...Object.entries(ashore).flatMap(([name, places]) =>
      report(places, (x) => isFlooded(map, x), `${name} is under water`, 'move it to dry ground'),
    ),
    ...report(piers, (x) => !hasWaterNear(x), 'a pier has no water', 'move it to a shore'),
  ];
}

/** The SaveNames of the materials, devices and props that a map uses and `ruleset` lacks. */
export function findEntriesMissingForMap(
  { forts, props }: MapDocument,
  ruleset: UncompiledRuleset,
): string[] {
  const lacking = (used: readonly string[], ...tables: string[]) => {
    const known = tables.flatMap((table) => saveNameFieldsOf(ruleset[table]));
    return [...new Set(used)].filter((saveName) => !known.includes(saveName));
  };
  const materials = forts.flatMap(({ struts }) => struts.map(({ material }) => material));
  const devices = forts.flatMap((fort) => fort.devices.map(({ kind }) => kind));
  const propKinds = props.map(({ kind }) => kind);
  return [
    ...lacking(materials, 'Materials'),
    ...lacking(devices, 'Devices', 'Weapons'),
    ...lacking(propKinds, 'Props'),
  ];
}
