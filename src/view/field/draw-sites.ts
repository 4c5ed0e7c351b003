// Draws the field's buildings and props, for both a match and the editor.
import { METRE } from '../../fixed';
import { isCover, NEUTRAL_TEAM, parkingSpotsOf, propKindOf, radiusOfProp, teamDirection } from '../../sim';
import type { GameMap, Team } from '../../sim';
import { FLAG_SPRITES, PROP_SPRITES, FIELD_BUILDING_SPRITES } from '../art/field-art';
import type { SpriteBatch } from '../sprite-batch';
import { SpriteNode, type SpriteNodePose } from '../sprite-node';
import { DARK_BROWN, lighten, TEAM_COLOURS, WHITE } from '../palette';
import type { MatchPresentation } from '../presentation';
import { groundPoint, pointAbove, groundTiltRadians, toSimPoint, type Vec } from '../space';

const FLAG_FRAMES_PER_SECOND = 11;
const DECK_ABOVE_WATER_METRES = 0.42;

/** Draws the field's buildings and props, which stand behind the forts. */
export function drawFieldBuildingsAndProps(batch: SpriteBatch, presentation: MatchPresentation): void {
  const { world, rules, seconds } = presentation;
  const { map, field } = rules;
  const groundAt = (x: number) => groundPoint(map, x / METRE);
  const resting = (x: number, reach: number) => ({ tilt: groundTiltRadians(map, x / METRE, reach) });
  map.spawns.forEach((x, fort) => drawDugout(batch, groundAt(x), world.teamOf(fort), resting(x, 1)));
  for (const x of map.troughs) drawTrough(batch, groundAt(x), resting(x, 0.6));
  for (const x of map.piers) drawPier(batch, presentation, groundAt(x));
  map.outposts.forEach((x, row) =>
    drawOutpost(batch, groundAt(x), world.outposts.claimTicks[row] / field.captureTicks, seconds),
  );

  const { props } = world;
  for (let row = 0; row < props.count; row++) {
    const kind = propKindOf(world, rules, row);
    const radius = radiusOfProp(world, rules, row) / METRE;
    const wear = 1 - props.hitsLeft[row] / kind.hits;
    const isExplosive = props.isExplosive[row] !== 0;
    const prop = { colour: kind.colour, radius, wear, isCover: isCover(kind), isExplosive };
    const pose = { ...resting(props.x[row], radius), facing: props.id[row] & 1 ? 1 : -1 };
    drawProp(batch, groundAt(props.x[row]), prop, pose);
  }
}

export function drawFlag(
  batch: SpriteBatch,
  at: Vec,
  team: Team,
  seconds: number,
  pose?: SpriteNodePose,
): void {
  const waves = FLAG_SPRITES[team];
  const step = Math.floor(seconds * FLAG_FRAMES_PER_SECOND + 3 * team) % waves.length;
  new SpriteNode(batch, at, pose).draw(waves[step], team === NEUTRAL_TEAM ? WHITE : TEAM_COLOURS[team]);
}

export function drawDugout(batch: SpriteBatch, at: Vec, team: Team, pose?: SpriteNodePose): void {
  new SpriteNode(batch, at, { facing: teamDirection(team), ...pose })
    .draw(FIELD_BUILDING_SPRITES.dugout)
    .draw(FIELD_BUILDING_SPRITES.awning, TEAM_COLOURS[team]);
}

/** `claim` runs from -1 to 1, positive for the left team. The team's flag climbs as the white one comes down. */
export function drawOutpost(
  batch: SpriteBatch,
  at: Vec,
  claim: number,
  seconds: number,
  pose?: SpriteNodePose,
): void {
  const tower = new SpriteNode(batch, at, pose).draw(FIELD_BUILDING_SPRITES.outpost);
  const pole = tower.child(104, 0).draw(FIELD_BUILDING_SPRITES.flagpole);
  const hoist = (team: Team, part: number) =>
    drawFlag(batch, pole.point(3, -70 - 298 * part), team, seconds, { ...pose, scale: 1.35 });
  if (Math.abs(claim) < 1) hoist(NEUTRAL_TEAM, 1 - Math.abs(claim));
  if (claim !== 0) hoist(claim > 0 ? 0 : 1, Math.abs(claim));
}

export function drawTrough(batch: SpriteBatch, at: Vec, pose?: SpriteNodePose): void {
  new SpriteNode(batch, at, pose).draw(FIELD_BUILDING_SPRITES.trough);
}

export function drawPier(
  batch: SpriteBatch,
  { world, rules }: MatchPresentation,
  at: Vec,
  pose?: SpriteNodePose,
): void {
  const boat = rules.field.vehicles.find(({ travels }) => travels === 'water');
  const berths = boat ? parkingSpotsOf(world, rules, boat, toSimPoint(at).x).map((x) => x / METRE) : [];
  if (berths.length > 0) drawJetty(batch, rules.map, at.x, berths);
  new SpriteNode(batch, at, pose).draw(FIELD_BUILDING_SPRITES.lifebelt);
}

/** Draws a deck from the shore to the middle berth, and a mooring post at each of the others. */
function drawJetty(batch: SpriteBatch, map: GameMap, foot: number, berths: readonly number[]) {
  const deck = (map.waterLevel ?? 0) / METRE + DECK_ABOVE_WATER_METRES;
  const end = berths[(berths.length - 1) >> 1];
  const drawPost = (x: number) => {
    const bed = groundPoint(map, x);
    if (bed.y >= deck) return;
    batch.bar('plank', pointAbove(bed, -0.1), { x, y: deck }, 0.2, DARK_BROWN);
    new SpriteNode(batch, { x, y: deck }).draw(FIELD_BUILDING_SPRITES.bollard);
  };
  for (const x of berths.slice((berths.length + 1) >> 1)) drawPost(x);
  for (let back = 0; back <= Math.abs(end - foot); back++) {
    const x = end - Math.sign(end - foot) * back;
    if (back % 2 === 0) drawPost(x);
    if (groundPoint(map, x).y < deck) new SpriteNode(batch, { x, y: deck }).draw(FIELD_BUILDING_SPRITES.deck);
  }
}

export interface PropAppearance {
  readonly colour: number;
  readonly radius: number;
  readonly isCover: boolean;
  readonly isExplosive?: boolean;
  /** From 0 when whole to 1 when broken. */
  readonly wear?: number;
}

export function drawProp(batch: SpriteBatch, at: Vec, prop: PropAppearance, pose: SpriteNodePose = {}): void {
  const { colour, radius, isExplosive, wear = 0 } = prop;
  const sized = { ...pose, scale: radius };
  const dome = new SpriteNode(batch, at, sized);
  if (prop.isCover) {
    dome.draw(PROP_SPRITES.rock, lighten(colour));
    if (wear > 0)
      new SpriteNode(batch, at, { ...sized, alpha: Math.min(0.3 + 1.5 * wear, 1) }).draw(PROP_SPRITES.cracks);
    return;
  }
  dome.draw(PROP_SPRITES.heap, colour).draw(PROP_SPRITES.junk);
  if (isExplosive) dome.child(8, 0, 0.14).draw(PROP_SPRITES.drum);
}
