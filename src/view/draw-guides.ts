// Draws the player's aids: highlights, build previews and aiming lines. `pixel` is a screen pixel in metres.
import { METRE } from '../fixed';
import { deviceKindOf, materialOf, predictShot, type Aim, type CommandPlan } from '../sim';
import type { SpriteBatch } from './sprite-batch';
import { drawDevice, restingBarrelAngle } from './draw-devices';
import { drawStrut, strutThickness } from './draw-struts';
import { ACCENT, BAD_RED, GOOD_GREEN, INK, mixColours, tintByStress, WHITE } from './palette';
import type { MatchPresentation } from './presentation';
import { lerpPoint, distance, segmentEndsInMetres, aimRadians, polarOffset, pointToMetres } from './space';
import type { Vec } from './space';

/** The aiming line shows this much of a shot's flight: finding the range is the player's skill. */
const PREVIEW_TICKS = 36;
const PREVIEW_METRES = 36;
const ARC_RADIUS_PX = 70;

export type PickTarget =
  | { readonly kind: 'joint' | 'strut' | 'device'; readonly row: number }
  | { readonly kind: 'ground'; readonly at: Vec };

export function drawPickHighlight(
  batch: SpriteBatch,
  presentation: MatchPresentation,
  target: PickTarget,
  colour = WHITE,
): void {
  const { world, rules } = presentation;
  if (target.kind === 'strut') {
    const thickness = strutThickness(materialOf(world, rules, target.row));
    batch.bar('line', ...presentation.strutEnds(target.row), thickness * 1.7, colour, 0.45);
  } else if (target.kind === 'device') {
    const { radius } = deviceKindOf(world, rules, target.row);
    batch.spot('ring', presentation.devices.at[target.row], (2.7 * radius) / METRE, colour, 0.9);
  } else {
    const at = target.kind === 'ground' ? target.at : presentation.nodes.at[target.row];
    batch.spot('dot', at, 0.5, colour, 0.4);
    batch.spot('ring', at, 0.56, colour);
  }
}

/** `stresses` are the forecast for the plan's struts, in their order. */
export function drawBuildPreview(
  batch: SpriteBatch,
  { rules }: MatchPresentation,
  facing: number,
  plan: CommandPlan,
  stresses: readonly number[],
): void {
  plan.struts?.forEach(({ line, material: index }, at) => {
    const material = rules.materials[index];
    const ends = segmentEndsInMetres(line);
    batch.bar('line', ...ends, strutThickness(material) * 1.6, plan.refusal ? BAD_RED : WHITE, 0.55);
    const tint = plan.refusal ? 0x888888 : tintByStress(material.colour, stresses[at] ?? 0);
    drawStrut(batch, material, ends, tint, 0.85);
    for (const end of ends) batch.spot('joint', end, 0.26, plan.refusal ? BAD_RED : WHITE, 0.9);
  });
  if (!plan.device) return;
  const device = rules.devices[plan.device.kind];
  const pose = { at: pointToMetres(plan.device.centre), radius: device.radius / METRE, facing };
  batch.spot('glow', pose.at, pose.radius * 4, plan.refusal ? BAD_RED : GOOD_GREEN, 0.8);
  drawDevice(batch, plan.device.kind, { ...pose, heading: restingBarrelAngle(device, facing), alpha: 0.75 });
}

function drawDots(
  batch: SpriteBatch,
  path: readonly Vec[],
  pixel: number,
  tint: number,
  alpha: number,
  metres = Infinity,
) {
  const gap = 13 * pixel;
  let travelled = 0;
  let next = gap;
  for (let at = 1; at < path.length; at++) {
    const length = distance(path[at - 1], path[at]);
    for (; next <= Math.min(travelled + length, metres, gap * 400); next += gap) {
      const dot = lerpPoint(path[at - 1], path[at], (next - travelled) / length);
      batch.spot('dot', dot, 6.5 * pixel, INK, alpha * 0.5);
      batch.spot('dot', dot, 4.5 * pixel, tint, alpha);
    }
    travelled += length;
  }
}

export function drawLastShotPath(
  batch: SpriteBatch,
  presentation: MatchPresentation,
  gun: number,
  pixel: number,
): void {
  const path = presentation.shots.aimedShots.get(presentation.world.devices.id[gun])?.path;
  if (path) drawDots(batch, path, pixel, WHITE, 0.45);
}

export function drawAimGuide(
  batch: SpriteBatch,
  presentation: MatchPresentation,
  gun: number,
  aim: Aim,
  isClear: boolean,
  pixel: number,
): void {
  const { world, rules } = presentation;
  const { weapon } = deviceKindOf(world, rules, gun);
  if (!weapon) return;
  const centre = presentation.devices.at[gun];
  const facing = world.facingOf(world.devices.fort[gun]);
  const onArc = (part: number) => {
    const elevation = weapon.minAngle + (weapon.maxAngle - weapon.minAngle) * part;
    return polarOffset(centre, aimRadians(facing, elevation), ARC_RADIUS_PX * pixel);
  };
  const steps = 12;
  for (let step = 0; step < steps; step++)
    batch.bar('line', onArc(step / steps), onArc((step + 1) / steps), 3 * pixel, WHITE, 0.7);
  for (const edge of [0, 1]) batch.bar('line', centre, onArc(edge), 2 * pixel, WHITE, 0.5);

  const { points } = predictShot(world, rules, gun, aim, PREVIEW_TICKS);
  const tint = isClear ? mixColours(ACCENT, WHITE, 0.2) : BAD_RED;
  drawDots(batch, points.map(pointToMetres), pixel, tint, 1, PREVIEW_METRES);
}
