import { METRE } from '../../fixed';
import { hullSegmentsOf, type Boat } from '../../sim';
import { SAPPER } from '../art/sapper-art';
import { BOAT, BOAT_RADIUS_METRES } from '../art/vehicle-art';
import type { Brush } from '../brush';
import { Figure } from '../figure';
import { dark, TEAM_COLOURS } from '../palette';
import type { Presentation } from '../presentation';
import { endsOf, headingOf, toMetres, type Vec } from '../space';
import { drawFlag } from './draw-places';
import { drawSapperFigure, scaleOfSapper, withSwing } from './draw-sapper';

const STROKES_PER_SECOND = 0.9;
const OUTLINE_STRUTS = 5;

export function drawBoat(brush: Brush, shown: Presentation, row: number, kind: Boat): void {
  const { world, rules, seconds } = shown;
  const { vehicles, sappers } = world;
  const [player, facing] = [vehicles.player[row], vehicles.facing[row]];
  const team = shown.world.teamOfPlayer(player);
  const struts = hullSegmentsOf(world, row).map(endsOf);
  const [keel, drawn] = [toMetres({ x: vehicles.x[row], y: vehicles.y[row] }), shown.vehicles.at[row]];
  // The simulation's water is flat, so the bobbing is only drawn.
  const at = { x: drawn.x, y: drawn.y + 0.03 * Math.sin(seconds * 1.9 + player) };
  const onShow = ({ x, y }: Vec) => ({ x: x - keel.x + at.x, y: y - keel.y + at.y });
  const tilt = Math.atan(Math.tan(headingOf(...struts[0]))) + 0.025 * Math.sin(seconds * 1.4 + player);
  const scale = kind.radius / METRE / BOAT_RADIUS_METRES;
  const boat = new Figure(brush, at, { facing, tilt, scale });

  const isRidden = vehicles.isRidden[row] !== 0;
  const isRowing = isRidden && (sappers.heldDirection[player] !== 0 || sappers.isSent[player] !== 0);
  const stroke = 2 * Math.PI * STROKES_PER_SECOND * seconds;
  const [pull, lift] = isRowing ? [Math.sin(stroke), Math.max(-Math.cos(stroke), 0)] : [0.5, 1];
  boat.draw(BOAT.gear);
  drawFlag(brush, boat.place(-126, -142), team, seconds, { scale: 0.55 * scale, facing: -facing });
  if (isRidden) {
    const seat = new Figure(brush, boat.place(-16, -50), { facing, tilt, scale: scaleOfSapper(shown) });
    const arm = -1.25 - 0.3 * pull;
    drawSapperFigure(
      seat,
      team,
      withSwing({ lean: 0.1 + 0.35 * pull, legs: [], arms: [arm, arm] }, shown, player),
    );
  }
  boat.draw(BOAT.hull, kind.colour);
  for (const [from, to] of struts.slice(OUTLINE_STRUTS))
    brush.bar('plank', onShow(from), onShow(to), 0.09, dark(kind.colour));
  boat.draw(BOAT.gunwale, TEAM_COLOURS[team]);
  for (const [joint] of struts.slice(0, OUTLINE_STRUTS)) new Figure(brush, onShow(joint)).draw(BOAT.bolt);
  boat.joint(6, -62, isRidden ? (0.75 + 0.35 * lift) * pull : 1.4).draw(SAPPER.oar);

  const { velocity } = shown.gaits.of(vehicles.id[row]);
  const bow = { x: at.x + Math.sign(velocity) * 1.05 * scale, y: (rules.map.waterLevel ?? 0) / METRE + 0.05 };
  const size = Math.min(Math.abs(velocity) / 2.5, 1) * (1 + 0.12 * Math.sin(seconds * 11));
  new Figure(brush, bow, { facing: Math.sign(velocity), scale: size }).draw(BOAT.foam);
}
