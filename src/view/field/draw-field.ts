// All that is between the forts. `pixel` is a screen pixel in metres.
import { METRE } from '../../fixed';
import {
  isCover,
  isInDugout,
  NO_ROW,
  PLAYERS,
  propOf,
  radiusOfProp,
  rowsOf,
  vehicleOf,
  vehicleRiddenBy,
} from '../../sim';
import { PROPS } from '../art/field-art';
import { SAPPER } from '../art/sapper-art';
import type { Brush } from '../brush';
import { drawHealth, drawTimer, drawWrench } from '../draw-marks';
import { Figure } from '../figure';
import { BAD, CANVAS, ENERGY, GOOD, INK, TEAM_COLOURS } from '../palette';
import type { Presentation } from '../presentation';
import { above, moved, onGround, rowPosition, slopeAt } from '../space';
import { drawDugout, drawOutpost, drawPier, drawProp, drawTrough } from './draw-places';
import { drawFallen, drawWalker } from './draw-sapper';
import { drawVehicle } from './draw-vehicles';

/** A sapper gets a pin once a metre is fewer pixels than this. */
const PIN_BELOW_PIXELS = 30;
const PIN_PIXELS = 26;

/** What stands behind the forts. */
export function drawPlaces(brush: Brush, shown: Presentation): void {
  const { world, rules, seconds } = shown;
  const { map, field } = rules;
  const groundAt = (x: number) => onGround(map, x / METRE);
  const resting = (x: number, reach: number) => ({ tilt: slopeAt(map, x / METRE, reach) });
  map.spawns.forEach((x, fort) => drawDugout(brush, groundAt(x), world.teamOf(fort), resting(x, 1)));
  for (const x of map.troughs) drawTrough(brush, groundAt(x), resting(x, 0.6));
  for (const x of map.piers) drawPier(brush, shown, groundAt(x));
  map.outposts.forEach((x, row) =>
    drawOutpost(brush, groundAt(x), world.outposts.claimTicks[row] / field.captureTicks, seconds),
  );

  const { props } = world;
  for (let row = 0; row < props.count; row++) {
    const kind = propOf(world, rules, row);
    const radius = radiusOfProp(world, rules, row) / METRE;
    const wear = 1 - props.hitsLeft[row] / kind.hits;
    const isExplosive = props.isExplosive[row] !== 0;
    const look = { colour: kind.colour, radius, wear, isCover: isCover(kind), isExplosive };
    const stance = { ...resting(props.x[row], radius), facing: props.id[row] & 1 ? 1 : -1 };
    drawProp(brush, groundAt(props.x[row]), look, stance);
  }
}

/** What moves in front of them. */
export function drawUnits(brush: Brush, shown: Presentation): void {
  const { world } = shown;
  for (const charge of rowsOf(world.charges)) drawCharge(brush, shown, charge);
  for (const row of rowsOf(world.vehicles)) drawVehicle(brush, shown, row);
  for (const player of PLAYERS) {
    if (world.sappers.hp[player] <= 0) drawFallen(brush, shown, player);
    else if (vehicleRiddenBy(world, player) === NO_ROW) drawWalker(brush, shown, player);
  }
}

const fuseLeft = ({ world, rules }: Presentation, charge: number) =>
  (world.charges.blastTick[charge] - world.tick) / rules.field.fuseTicks;

function drawCharge(brush: Brush, shown: Presentation, charge: number) {
  const { world, seconds } = shown;
  const at = above(rowPosition(world.charges, charge), 0.2);
  const bundle = new Figure(brush, at, { tilt: -0.2, scale: 1.2 });
  const fuseAt = (part: number) => bundle.place(14 * Math.sin(7 * part) + 20 * part, -24 - 55 * part);
  const left = fuseLeft(shown, charge);
  for (const [thickness, colour] of [
    [0.09, INK],
    [0.045, CANVAS],
  ])
    for (let part = 0; part < left; part += 0.1)
      brush.bar('line', fuseAt(part), fuseAt(Math.min(part + 0.11, left)), thickness, colour);
  bundle.draw(PROPS.charge);
  brush.spot('glow', fuseAt(left), 0.9, ENERGY, 0.7);
  brush.spot('flash', fuseAt(left), 0.36 + 0.08 * Math.sin(seconds * 31), 0xfff1b8, 1, seconds * 9);
}

/** Health, claims, fuses and pins, which keep their size on the screen. */
export function drawFieldStates(brush: Brush, shown: Presentation, pixel: number): void {
  const { world, rules, seconds } = shown;
  const { sappers, vehicles, outposts, charges } = world;
  rules.map.outposts.forEach((x, row) => {
    const claim = outposts.claimTicks[row] / rules.field.captureTicks;
    const at = above(onGround(rules.map, x / METRE), 3.6 + 12 * pixel);
    if (claim !== 0 && Math.abs(claim) < 1)
      drawTimer(brush, at, Math.abs(claim), TEAM_COLOURS[claim > 0 ? 0 : 1], Math.max(0.6, 20 * pixel));
  });
  for (const row of rowsOf(charges)) {
    const at = rowPosition(charges, row);
    const [size, pulse] = [Math.max(0.5, 18 * pixel), seconds % 1];
    const defused = charges.defuseTicks[row] / rules.field.defuseTicks;
    brush.spot('ring', at, size * (1.5 + 3 * pulse), BAD, 1 - pulse);
    drawTimer(brush, above(at, -0.3 - size / 2), defused || fuseLeft(shown, row), defused ? GOOD : BAD, size);
    if (defused) drawWrench(brush, moved(at, 0.6, 0.5), seconds);
  }
  shown.vehicles.at.forEach((at, row) =>
    drawHealth(brush, above(at, -0.25), vehicles.hp[row] / vehicleOf(world, rules, row).hitPoints, pixel),
  );
  for (const player of PLAYERS) {
    if (sappers.hp[player] <= 0) continue;
    const top = above(shown.sappers.at[player], 1.4);
    drawHealth(brush, top, sappers.hp[player] / rules.field.sapper.hitPoints, pixel);
    const alpha =
      Math.min((PIN_BELOW_PIXELS * pixel - 1) * 4, 1) * (isInDugout(world, rules, player) ? 0.55 : 1);
    const pin = new Figure(brush, above(top, 3 * pixel), { scale: PIN_PIXELS * pixel, alpha });
    if (alpha > 0) pin.draw(SAPPER.pin, TEAM_COLOURS[world.teamOfPlayer(player)]);
  }
}
