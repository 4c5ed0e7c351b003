// A seed's mod and map: the shipped game on a crowded map, with fields redrawn from the schema.
import { readContentFromDisk } from '../../../src/cli/content-files';
import { compileRules, ContentError } from '../../../src/content';
import { rulesetSchema } from '../../../src/content/compile';
import { WORLD_EDGE_METRES } from '../../../src/content/map/terrain';
import { SeededRandom } from '../../../src/fixed';
import { anyValue, entrySchemaOf, fieldsOf, redraw } from './values';

const { ruleset: BASE } = readContentFromDisk({ map: 'meadow' });
const namesIn = (...lists) => lists.flat().map(({ SaveName }) => SaveName);
const SCHEMA = rulesetSchema({
  materials: namesIn(BASE.Materials),
  devices: namesIn(BASE.Devices, BASE.Weapons),
  projectiles: namesIn(BASE.Projectiles),
  pictures: [],
}).entries;
const MOD_TABLES = Object.keys(SCHEMA).filter((table) => !['Map', 'Scenario', 'Pictures'].includes(table));

/** From the middle of the map to either end, in metres. */
const HALF_WIDTH = 24;
/** From the left end to the middle, 2 m apart: two shores, and a pond between them. */
const HALF_PROFILE = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1.5, -3, -3];
const MAX_TRIES = 8;

/** Everything is within a few steps or an easy shot of everything else, so that a few seconds see it all used. */
function crowdedMap(random: SeededRandom) {
  const x = random.pick([0, 0, HALF_WIDTH - WORLD_EDGE_METRES, WORLD_EDGE_METRES - HALF_WIDTH]);
  const y = random.pick([0, 0, 3 - WORLD_EDGE_METRES, WORLD_EDGE_METRES - 3, WORLD_EDGE_METRES]);
  const both = (...offsets) => offsets.flatMap((offset) => [x - offset, x + offset]);
  const heights = [...HALF_PROFILE, ...HALF_PROFILE.toReversed().slice(1)].map((height) => y + height);
  const home = random.pick([7, 7, HALF_WIDTH]);
  const onTheGround = { kind: random.pick(namesIn(BASE.Devices, BASE.Weapons)), x: x - HALF_WIDTH };
  const map = {
    ...BASE.Map,
    terrain: { left: x - HALF_WIDTH, sampleCount: heights.length, spacing: 2, verticalScale: 1, heights },
    waterLevel: y - random.pick([0, 0.5]),
    zones: { left: { from: x - HALF_WIDTH, to: x - 6 }, right: { from: x + 6, to: x + HALF_WIDTH } },
    victory: random.chance(25),
    spawns: { left: x - home, right: x + home },
    ore: both(HALF_WIDTH, 12),
    troughs: both(home),
    piers: both(6),
    outposts: both(9.5),
    scatter: [{ from: x - HALF_WIDTH, to: x }],
    props: both(10.5).map((at) => ({ kind: random.pick(namesIn(BASE.Props)), x: at })),
    scenery: [],
    forts: random.chance(30) ? [{ team: 'left', nodes: [], struts: [], devices: [onTheGround] }] : [],
  };
  return { map, middle: { x, y } };
}

/** For each team a row of braced rooms, with a reactor, guns and other devices on their roofs. */
function armedForts(middle, random: SeededRandom) {
  const scenario = { RemovedForts: [], Nodes: [], Struts: [], Devices: [] };
  const floor = Math.min(middle.y, WORLD_EDGE_METRES - 1.5);
  const join = (A, B, Material) => scenario.Struts.push({ A, B, Material });
  const material = (usual) => (random.chance(75) ? usual : random.pick(namesIn(BASE.Materials)));
  for (const [Team, outward] of [
    ['left', -1],
    ['right', 1],
    ...(random.chance(20) ? [['neutral', 0.25]] : []),
  ]) {
    const guns = Array.from({ length: 5 }, () => random.pick(namesIn(BASE.Weapons)));
    const kinds = [...guns, random.pick(namesIn(BASE.Devices)), 'workshop', 'reactor'];
    let last;
    for (let post = 0; post <= kinds.length; post++) {
      const X = middle.x + outward * 9 + Math.sign(outward) * 1.5 * post;
      const foot = scenario.Nodes.push({ X, Y: floor, Team, Foundation: true });
      const top = scenario.Nodes.push({ X, Y: Math.min(floor + 1.5 + 0.6 * post, WORLD_EDGE_METRES) });
      join(foot, top, material('wood'));
      if (last) {
        join(last.foot, top, material('bracing'));
        scenario.Devices.push({ Kind: kinds[post - 1], Strut: join(last.top, top, material('wood')) });
      }
      last = { foot, top };
    }
  }
  // Loose weights and beams, anywhere that a script may put them.
  for (let piece = random.below(3); piece > 0; piece--) {
    const node = anyValue(entrySchemaOf(SCHEMA.Scenario.entries.Nodes), random);
    const beside = { ...node, X: node.X - (Math.sign(node.X) || 1) * random.pick([0.011, 1, 14.9]) };
    const Strut = join(scenario.Nodes.push(node), scenario.Nodes.push(beside), material('wood'));
    scenario.Devices.push({ Kind: random.pick(namesIn(BASE.Devices, BASE.Weapons)), Strut });
  }
  return scenario;
}

function redrawMap(map, random: SeededRandom, percent) {
  const { terrain: terrainSchema, forts: _, ...others } = fieldsOf(SCHEMA.Map);
  const terrain = redraw(terrainSchema.wrapped, map.terrain, random, percent);
  // The heights must agree with their count and their scale, and the ground must end inside the world.
  terrain.enabled = true;
  terrain.heights = terrain.heights.length < 2 ? map.terrain.heights : terrain.heights;
  terrain.sampleCount = terrain.heights.length;
  const tallest = WORLD_EDGE_METRES / terrain.verticalScale;
  terrain.heights = terrain.heights.map((height) => Math.min(Math.max(height, -tallest), tallest));
  terrain.left = Math.min(terrain.left, WORLD_EDGE_METRES - (terrain.sampleCount - 1) * terrain.spacing);
  return { ...redraw({ entries: others }, map, random, percent), terrain };
}

/** The first of a seed's draws that the loader accepts. */
export function anyContent(seed) {
  const random = new SeededRandom(seed);
  let content;
  while (!content) content = draw(random);
  return content;
}

function draw(random: SeededRandom) {
  const { map, middle } = crowdedMap(random);
  // The meadow has the forts that the computer player knows how to build on.
  const plain = random.chance(15) ? BASE : { ...BASE, Map: map, Scenario: armedForts(middle, random) };
  const ruleset = { ...plain, Map: redrawMap(plain.Map, random, random.pick([0, 5, 20])) };
  for (const table of MOD_TABLES) {
    const percent = random.pick([0, 3, 15, 50, 100]);
    ruleset[table] = Array.isArray(plain[table])
      ? plain[table].map((entry) => redraw(entrySchemaOf(SCHEMA[table]), entry, random, percent))
      : redraw(SCHEMA[table], plain[table], random, percent);
  }
  if (random.chance(5)) ruleset.Vehicles = [];
  if (random.chance(5)) Object.assign(ruleset, { Props: [], Map: { ...ruleset.Map, props: [] } });
  if (random.chance(5)) Object.assign(ruleset, withoutDevices(ruleset, random.chance(50)));

  // The entry that the loader rejects is reset, so that one bad draw does not discard all the others.
  for (let tried = 0; tried < MAX_TRIES; tried++) {
    const blamed = [];
    try {
      const sent = JSON.parse(JSON.stringify(ruleset));
      return { ruleset: sent, rules: compileRules(sent, (path) => String(blamed.push(path))), modNames: [] };
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
    }
    for (const [table, at] of blamed) {
      if (table === 'Scenario') putBackOne(ruleset, plain, random);
      else if (typeof at === 'number' && ruleset[table][at] !== plain[table][at])
        ruleset[table] = ruleset[table].with(at, plain[table][at]);
      else if (table === 'Props') ruleset.Sapper = plain.Sapper;
      else ruleset[table] = plain[table];
    }
  }
  return undefined;
}

/** A game of struts alone, or with one kind of device and no gun. */
function withoutDevices({ Materials, Devices, Map, Scenario }, keepsOne) {
  const unlocked = (entry) => ({ ...entry, Requires: undefined });
  return {
    Materials: Materials.map(unlocked),
    Devices: Devices.slice(0, Number(keepsOne)).map(unlocked),
    Weapons: [],
    Map: { ...Map, victory: false, forts: [] },
    Scenario: { ...Scenario, Devices: [] },
  };
}

/** A fort is refused for joints that are too light, or for having no reactor. */
function putBackOne(ruleset, plain, random: SeededRandom) {
  const at = random.below(plain.Materials.length);
  if (random.chance(30)) ruleset.Physics = { ...ruleset.Physics, MinimumMass: 100 };
  else if (random.chance(20)) ruleset.Map = { ...ruleset.Map, victory: false };
  else ruleset.Materials = ruleset.Materials.with(at, plain.Materials[at]);
}
