// The field's fixed places and its props. A match and the editor both draw them from here.
import { METRE } from '../../fixed';
import { NEUTRAL, parkingSpotsOf, teamDirection, type GameMap, type Team } from '../../sim';
import { FLAGS, PLACES, PROPS } from '../art/field-art';
import type { Brush } from '../brush';
import { Figure, type Stance } from '../figure';
import { DARK_TIMBER, light, TEAM_COLOURS, WHITE } from '../palette';
import type { Presentation } from '../presentation';
import { above, onGround, toPoint, type Vec } from '../space';

const FLAG_FRAMES_PER_SECOND = 11;
const DECK_ABOVE_WATER_METRES = 0.42;

export function drawFlag(brush: Brush, at: Vec, team: Team, seconds: number, stance?: Stance): void {
  const waves = FLAGS[team];
  const step = Math.floor(seconds * FLAG_FRAMES_PER_SECOND + 3 * team) % waves.length;
  new Figure(brush, at, stance).draw(waves[step], team === NEUTRAL ? WHITE : TEAM_COLOURS[team]);
}

export function drawDugout(brush: Brush, at: Vec, team: Team, stance?: Stance): void {
  new Figure(brush, at, { facing: teamDirection(team), ...stance })
    .draw(PLACES.dugout)
    .draw(PLACES.awning, TEAM_COLOURS[team]);
}

/** `claim` runs from -1 to 1, and is positive for the left side. The claimant's flag climbs as the white one comes down. */
export function drawOutpost(brush: Brush, at: Vec, claim: number, seconds: number, stance?: Stance): void {
  const tower = new Figure(brush, at, stance).draw(PLACES.outpost);
  const pole = tower.joint(104, 0).draw(PLACES.flagpole);
  const hoist = (team: Team, part: number) =>
    drawFlag(brush, pole.place(3, -70 - 298 * part), team, seconds, { ...stance, scale: 1.35 });
  if (Math.abs(claim) < 1) hoist(NEUTRAL, 1 - Math.abs(claim));
  if (claim !== 0) hoist(claim > 0 ? 0 : 1, Math.abs(claim));
}

export function drawTrough(brush: Brush, at: Vec, stance?: Stance): void {
  new Figure(brush, at, stance).draw(PLACES.trough);
}

export function drawPier(brush: Brush, { world, rules }: Presentation, at: Vec, stance?: Stance): void {
  const boat = rules.field.vehicles.find(({ travels }) => travels === 'water');
  const berths = boat ? parkingSpotsOf(world, rules, boat, toPoint(at).x).map((x) => x / METRE) : [];
  if (berths.length > 0) drawJetty(brush, rules.map, at.x, berths);
  new Figure(brush, at, stance).draw(PLACES.lifebelt);
}

/** A deck from the shore to the middle berth, and a mooring post at each of the others. */
function drawJetty(brush: Brush, map: GameMap, foot: number, berths: readonly number[]) {
  const deck = (map.waterLevel ?? 0) / METRE + DECK_ABOVE_WATER_METRES;
  const end = berths[(berths.length - 1) >> 1];
  const drawPost = (x: number) => {
    const bed = onGround(map, x);
    if (bed.y >= deck) return;
    brush.bar('plank', above(bed, -0.1), { x, y: deck }, 0.2, DARK_TIMBER);
    new Figure(brush, { x, y: deck }).draw(PLACES.bollard);
  };
  for (const x of berths.slice((berths.length + 1) >> 1)) drawPost(x);
  for (let back = 0; back <= Math.abs(end - foot); back++) {
    const x = end - Math.sign(end - foot) * back;
    if (back % 2 === 0) drawPost(x);
    if (onGround(map, x).y < deck) new Figure(brush, { x, y: deck }).draw(PLACES.deck);
  }
}

export interface PropLook {
  readonly colour: number;
  readonly radius: number;
  readonly isCover: boolean;
  readonly isExplosive?: boolean;
  /** From 0 when whole to 1 when broken. */
  readonly wear?: number;
}

export function drawProp(brush: Brush, at: Vec, look: PropLook, stance: Stance = {}): void {
  const { colour, radius, isCover, isExplosive, wear = 0 } = look;
  const sized = { ...stance, scale: radius };
  const dome = new Figure(brush, at, sized);
  if (isCover) {
    dome.draw(PROPS.rock, light(colour));
    if (wear > 0)
      new Figure(brush, at, { ...sized, alpha: Math.min(0.3 + 1.5 * wear, 1) }).draw(PROPS.cracks);
    return;
  }
  dome.draw(PROPS.heap, colour).draw(PROPS.junk);
  if (isExplosive) dome.joint(8, 0, 0.14).draw(PROPS.drum);
}
