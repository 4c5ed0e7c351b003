// Draws the field between the forts. `pixel` is a screen pixel in metres.
import { METRE } from '../../fixed';
import { isInDugout, NO_ROW, ALL_PLAYERS, rowsOf, vehicleKindInRow, vehicleRiddenBy } from '../../sim';
import { PROP_SPRITES } from '../art/field-art';
import { SAPPER_ART } from '../art/sapper-art';
import type { SpriteBatch } from '../sprite-batch';
import { drawHealthBar, drawPieTimer, drawRepairIcon } from '../draw-status-icons';
import { SpriteNode } from '../sprite-node';
import { BAD_RED, BEIGE, ENERGY_YELLOW, GOOD_GREEN, INK, TEAM_COLOURS } from '../palette';
import type { MatchPresentation } from '../presentation';
import { polarOffset, groundPoint, pointAbove, rowPositionInMetres } from '../space';
import { drawDeadSapper, drawSapperOnFoot } from './draw-sapper';
import { drawVehicle } from './draw-vehicles';

/** A sapper gets a pin once a metre is fewer pixels than this. */
const PIN_BELOW_PIXELS = 30;
const PIN_PIXELS = 26;

/** Draws the charges, vehicles and sappers, which are in front of the forts. */
export function drawUnits(batch: SpriteBatch, presentation: MatchPresentation): void {
  const { world } = presentation;
  for (const charge of rowsOf(world.charges)) drawCharge(batch, presentation, charge);
  for (const row of rowsOf(world.vehicles)) drawVehicle(batch, presentation, row);
  for (const player of ALL_PLAYERS) {
    if (world.sappers.hp[player] <= 0) drawDeadSapper(batch, presentation, player);
    else if (vehicleRiddenBy(world, player) === NO_ROW) drawSapperOnFoot(batch, presentation, player);
  }
}

const fuseLeft = ({ world, rules }: MatchPresentation, charge: number) =>
  (world.charges.blastTick[charge] - world.tick) / rules.field.fuseTicks;

function drawCharge(batch: SpriteBatch, presentation: MatchPresentation, charge: number) {
  const { world, seconds } = presentation;
  const at = pointAbove(rowPositionInMetres(world.charges, charge), 0.2);
  const bundle = new SpriteNode(batch, at, { tilt: -0.2, scale: 1.2 });
  const fuseAt = (part: number) => bundle.point(14 * Math.sin(7 * part) + 20 * part, -24 - 55 * part);
  const left = fuseLeft(presentation, charge);
  for (const [thickness, colour] of [
    [0.09, INK],
    [0.045, BEIGE],
  ])
    for (let part = 0; part < left; part += 0.1)
      batch.bar('line', fuseAt(part), fuseAt(Math.min(part + 0.11, left)), thickness, colour);
  bundle.draw(PROP_SPRITES.charge);
  batch.spot('glow', fuseAt(left), 0.9, ENERGY_YELLOW, 0.7);
  batch.spot('flash', fuseAt(left), 0.36 + 0.08 * Math.sin(seconds * 31), 0xfff1b8, 1, seconds * 9);
}

/** Draws health bars, capture and fuse timers, and sappers' pins, which keep their size on the screen. */
export function drawFieldBarsAndPins(
  batch: SpriteBatch,
  presentation: MatchPresentation,
  pixel: number,
): void {
  const { world, rules, seconds } = presentation;
  const { sappers, vehicles, outposts, charges } = world;
  rules.map.outposts.forEach((x, row) => {
    const claim = outposts.claimTicks[row] / rules.field.captureTicks;
    const at = pointAbove(groundPoint(rules.map, x / METRE), 3.6 + 12 * pixel);
    if (claim !== 0 && Math.abs(claim) < 1)
      drawPieTimer(batch, at, Math.abs(claim), TEAM_COLOURS[claim > 0 ? 0 : 1], Math.max(0.6, 20 * pixel));
  });
  for (const row of rowsOf(charges)) {
    const at = rowPositionInMetres(charges, row);
    const [size, pulse] = [Math.max(0.5, 18 * pixel), seconds % 1];
    const defused = charges.defuseTicks[row] / rules.field.defuseTicks;
    batch.spot('ring', at, size * (1.5 + 3 * pulse), BAD_RED, 1 - pulse);
    const part = defused || fuseLeft(presentation, row);
    drawPieTimer(batch, pointAbove(at, -0.3 - size / 2), part, defused ? GOOD_GREEN : BAD_RED, size);
    if (defused) drawRepairIcon(batch, polarOffset(at, 0.6, 0.5), seconds);
  }
  presentation.vehicles.at.forEach((at, row) => {
    const health = vehicles.hp[row] / vehicleKindInRow(world, rules, row).hitPoints;
    drawHealthBar(batch, pointAbove(at, -0.25), health, pixel);
  });
  for (const player of ALL_PLAYERS) {
    if (sappers.hp[player] <= 0) continue;
    const top = pointAbove(presentation.sappers.at[player], 1.4);
    drawHealthBar(batch, top, sappers.hp[player] / rules.field.sapper.hitPoints, pixel);
    const alpha =
      Math.min((PIN_BELOW_PIXELS * pixel - 1) * 4, 1) * (isInDugout(world, rules, player) ? 0.55 : 1);
    const pin = new SpriteNode(batch, pointAbove(top, 3 * pixel), { scale: PIN_PIXELS * pixel, alpha });
    if (alpha > 0) pin.draw(SAPPER_ART.pin, TEAM_COLOURS[world.teamOfPlayer(player)]);
  }
}
