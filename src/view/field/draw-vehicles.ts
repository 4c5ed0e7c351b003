import { clamp, METRE, TICKS_PER_SECOND } from '../../fixed';
import { boatHullSegments, vehicleKindInRow, type BoatKind, type HorseKind } from '../../sim';
import { SAPPER_ART } from '../art/sapper-art';
import { BOAT_ART, BOAT_ART_RADIUS_METRES, HORSE_ART, HORSE_SEAT_METRES } from '../art/vehicle-art';
import type { SpriteBatch } from '../sprite-batch';
import { SpriteNode } from '../sprite-node';
import { darken, INK, mixColours, TEAM_COLOURS, WHITE } from '../palette';
import type { MatchPresentation } from '../presentation';
import { segmentEndsInMetres, angleBetweenPoints, rowPositionInMetres, groundTiltRadians } from '../space';
import type { Vec } from '../space';
import { drawFlag } from './draw-sites';
import { drawSapperFigure, sapperScale, withPickSwing } from './draw-sapper';

/** Where each leg hangs, and when in the cycle it reaches: diagonal pairs at a walk, and hind then fore at a gallop. */
const LEGS = [
  { x: -42, isNear: false, walk: 0.5, gallop: 0.1 },
  { x: 40, isNear: false, walk: 0.08, gallop: 0.55 },
  { x: -42, isNear: true, walk: 0, gallop: 0 },
  { x: 40, isNear: true, walk: 0.58, gallop: 0.43 },
];

const STROKES_PER_SECOND = 0.9;
const OUTLINE_STRUTS = 5;

export function drawVehicle(batch: SpriteBatch, presentation: MatchPresentation, row: number): void {
  const kind = vehicleKindInRow(presentation.world, presentation.rules, row);
  if (kind.travels === 'land') drawHorse(batch, presentation, row, kind);
  else drawBoat(batch, presentation, row, kind);
}

function drawHorse(batch: SpriteBatch, presentation: MatchPresentation, row: number, kind: HorseKind) {
  const { world, rules, seconds } = presentation;
  const { vehicles } = world;
  const [at, player, facing] = [presentation.vehicles.at[row], vehicles.player[row], vehicles.facing[row]];
  const team = world.teamOfPlayer(player);
  const cycle = presentation.walkCycles.of(vehicles.id[row]);
  const [speed, phase] = [Math.abs(cycle.velocity), cycle.phase * facing];
  const walkSpeed = (kind.walkSpeed * TICKS_PER_SECOND) / METRE;
  const effort = Math.min(Math.sqrt(speed / walkSpeed), 1);
  const gallop = clamp((speed - 1.1 * walkSpeed) / 2, 0, 1);
  const coat = mixColours(kind.colour, WHITE, 0.12);

  const tilt = groundTiltRadians(rules.map, at.x, 0.5);
  const scale = kind.seatHeight / METRE / HORSE_SEAT_METRES;
  const bounce = effort * (1 - gallop) * 2.5 * Math.cos(2 * phase) + gallop * 7 * Math.sin(phase + 0.6);
  const pitch = 0.11 * gallop * Math.cos(phase + 2.2);
  const body = new SpriteNode(batch, at, { facing, tilt, scale }).child(0, -83 + 3 * effort + bounce, pitch);
  const drawLegs = (isNear: boolean) => {
    for (const leg of LEGS.filter((each) => each.isNear === isNear)) {
      const step = phase - 2 * Math.PI * (leg.walk + (leg.gallop - leg.walk) * gallop);
      const swing = -effort * (0.48 + 0.42 * gallop) * Math.sin(step);
      const lift = effort * Math.max(Math.cos(step), 0);
      // A hind leg folds forwards from its hock, and a foreleg backwards from its knee.
      const [upper, lower] =
        leg.x < 0 ? [0.28 + 0.3 * lift, -0.3 - 0.8 * lift] : [-0.5 * lift, (1.2 + 0.5 * gallop) * lift];
      const tint = isNear ? coat : darken(coat);
      const haunch = body.child(leg.x + (isNear ? 0 : 7), 10, swing + upper);
      haunch.child(0, 36, lower).draw(HORSE_ART.shank, tint);
      haunch.draw(HORSE_ART.haunch, tint);
    }
  };

  const isRidden = vehicles.isRidden[row] !== 0;
  const isWeary = vehicles.hay[row] < kind.hungryBelow || vehicles.stamina[row] <= kind.gallopStamina;
  const grazing = isRidden ? 0 : clamp(3 * Math.sin(seconds * 0.5 + player), 0, 1);
  const nod = 0.4 * gallop + 0.08 * effort * Math.sin(phase) + Math.max(1.35 * grazing, isWeary ? 0.6 : 0);
  drawLegs(false);
  const tailAngle = 0.2 + 0.4 * effort + 0.7 * gallop + 0.16 * Math.sin(seconds * 3 + phase);
  body.child(-59, -14, tailAngle).draw(HORSE_ART.tail, coat);
  body.draw(HORSE_ART.body, coat);
  const head = body.child(40, -8, nod).draw(HORSE_ART.head, coat);
  drawLegs(true);
  body.draw(HORSE_ART.blanket, TEAM_COLOURS[team]).draw(HORSE_ART.saddle);
  if (!isRidden) return;

  const seat = new SpriteNode(batch, body.point(-2, -30), {
    facing,
    tilt: tilt / 2,
    scale: sapperScale(rules),
  });
  const lean = 0.08 + 0.5 * gallop - pitch;
  batch.bar('line', seat.child(0, 0, lean).point(20, -14), head.point(48, -24), 0.03, INK);
  const pose = { lean, legs: [[-0.95, 1.15]], arms: [-1.2, -1.1] } as const;
  drawSapperFigure(seat, team, withPickSwing(pose, presentation, player));
}

function drawBoat(batch: SpriteBatch, presentation: MatchPresentation, row: number, kind: BoatKind) {
  const { world, rules, seconds } = presentation;
  const { vehicles, sappers } = world;
  const [player, facing] = [vehicles.player[row], vehicles.facing[row]];
  const team = world.teamOfPlayer(player);
  const struts = boatHullSegments(world, row).map(segmentEndsInMetres);
  const [keel, drawn] = [rowPositionInMetres(vehicles, row), presentation.vehicles.at[row]];
  // The simulation's water is flat, so the bobbing is only drawn.
  const at = { x: drawn.x, y: drawn.y + 0.03 * Math.sin(seconds * 1.9 + player) };
  const toDrawn = ({ x, y }: Vec) => ({ x: x - keel.x + at.x, y: y - keel.y + at.y });
  const tilt =
    Math.atan(Math.tan(angleBetweenPoints(...struts[0]))) + 0.025 * Math.sin(seconds * 1.4 + player);
  const scale = kind.radius / METRE / BOAT_ART_RADIUS_METRES;
  const boat = new SpriteNode(batch, at, { facing, tilt, scale });

  const isRidden = vehicles.isRidden[row] !== 0;
  const isRowing = isRidden && (sappers.heldDirection[player] !== 0 || sappers.isSent[player] !== 0);
  const stroke = 2 * Math.PI * STROKES_PER_SECOND * seconds;
  const [pull, lift] = isRowing ? [Math.sin(stroke), Math.max(-Math.cos(stroke), 0)] : [0.5, 1];
  boat.draw(BOAT_ART.gear);
  drawFlag(batch, boat.point(-126, -142), team, seconds, { scale: 0.55 * scale, facing: -facing });
  if (isRidden) {
    const seat = new SpriteNode(batch, boat.point(-16, -50), { facing, tilt, scale: sapperScale(rules) });
    const arm = -1.25 - 0.3 * pull;
    const pose = { lean: 0.1 + 0.35 * pull, legs: [], arms: [arm, arm] } as const;
    drawSapperFigure(seat, team, withPickSwing(pose, presentation, player));
  }
  boat.draw(BOAT_ART.hull, kind.colour);
  for (const [from, to] of struts.slice(OUTLINE_STRUTS))
    batch.bar('plank', toDrawn(from), toDrawn(to), 0.09, darken(kind.colour));
  boat.draw(BOAT_ART.gunwale, TEAM_COLOURS[team]);
  for (const [joint] of struts.slice(0, OUTLINE_STRUTS))
    new SpriteNode(batch, toDrawn(joint)).draw(BOAT_ART.bolt);
  boat.child(6, -62, isRidden ? (0.75 + 0.35 * lift) * pull : 1.4).draw(SAPPER_ART.oar);

  const { velocity } = presentation.walkCycles.of(vehicles.id[row]);
  const bow = { x: at.x + Math.sign(velocity) * 1.05 * scale, y: (rules.map.waterLevel ?? 0) / METRE + 0.05 };
  const size = Math.min(Math.abs(velocity) / 2.5, 1) * (1 + 0.12 * Math.sin(seconds * 11));
  new SpriteNode(batch, bow, { facing: Math.sign(velocity), scale: size }).draw(BOAT_ART.foam);
}
