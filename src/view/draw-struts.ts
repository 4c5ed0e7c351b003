import { clamp, METRE, ONE } from '../fixed';
import { isStrutSwitchedOff, materialOf, stressOf, topologyOf, type Material } from '../sim';
import { crackSpriteName, damageStageOf, JOINT_SPRITE_NAMES, strutSpriteName } from './art/strut-art';
import type { SpriteBatch } from './sprite-batch';
import { drawPieTimer, drawRepairIcon } from './draw-status-icons';
import { ACCENT, BAD_RED, BEIGE, INK, mixColours, TEAM_COLOURS, tintByStress, WHITE } from './palette';
import type { MatchPresentation } from './presentation';
import { lerpPoint, distance, pointAbove, type Vec } from './space';

const ROPE_SEGMENTS = 8;
/** The thinnest rigid strut is drawn at least this wide, at any zoom. */
const MIN_PIXELS = 2;
/** Above the first stress a strut shows which way it is strained. Above the second it flashes. */
const MARKED_STRESS = 0.45;
const CRITICAL_STRESS = 0.75;
const MIN_MARKED_PIXELS = 5;
/** The tongues of flame on a burning strut. Fewer are drawn where they would be only a few pixels apart. */
const TONGUES = { max: 6, min: 1, pixelsApart: 9 };
const FLAME_LAYERS = [
  { size: 0.85, colour: 0xf2541b, minPixels: 0 },
  { size: 0.58, colour: 0xffa726, minPixels: 0 },
  { size: 0.32, colour: 0xfff0a0, minPixels: 6 },
] as const;
const SOOT = 0x2a1c18;

export function strutThickness({ tensionOnly, foreground, burnRate }: Material): number {
  return tensionOnly ? 0.1 : !foreground ? 0.17 : burnRate > 0 ? 0.27 : 0.34;
}

function drawnThicknessOf({ pixel }: SpriteBatch, material: Material) {
  return strutThickness(material) * Math.max((MIN_PIXELS * pixel) / 0.17, 1);
}

/** Draws one strut, built or previewed. A rope shorter than its `restMetres` sags. */
export function drawStrut(
  batch: SpriteBatch,
  material: Material,
  ends: readonly [Vec, Vec],
  tint: number,
  alpha = 1,
  restMetres = 0,
): void {
  const frame = strutSpriteName(material);
  const thickness = drawnThicknessOf(batch, material);
  if (!material.tensionOnly) return batch.bar(frame, ends[0], ends[1], thickness, tint, alpha);
  // A parabola of span s and sag d is about s + 8d²/3s long.
  const span = distance(...ends);
  const slack = Math.max(restMetres - span, 0);
  const sag = Math.min(Math.sqrt((3 * Math.max(span, restMetres / 2) * slack) / 8), restMetres / 2);
  const pointAt = (segment: number) => {
    const part = segment / ROPE_SEGMENTS;
    return pointAbove(lerpPoint(ends[0], ends[1], part), -4 * sag * part * (1 - part));
  };
  for (let segment = 0; segment < ROPE_SEGMENTS; segment++) {
    batch.bar(frame, pointAt(segment), pointAt(segment + 1), thickness, tint, alpha);
  }
}

/** Draws the foreground or background struts. `forecast` holds stresses, by id, to show in place of the real ones. */
export function drawStruts(
  batch: SpriteBatch,
  presentation: MatchPresentation,
  isForeground: boolean,
  forecast?: ReadonlyMap<number, number>,
): void {
  const { world, rules, seconds } = presentation;
  const { struts, tick } = world;
  for (let strut = 0; strut < struts.count; strut++) {
    const material = materialOf(world, rules, strut);
    if (material.foreground !== isForeground) continue;
    const ends = presentation.strutEnds(strut);
    // A rope may sag into view.
    if (!material.tensionOnly && !batch.mayShow(ends[0], ends[1])) continue;
    const stress = forecast?.get(struts.id[strut]) ?? stressOf(world, rules, strut) / ONE;
    const damage = 1 - struts.hp[strut] / material.hitPoints;
    const thickness = drawnThicknessOf(batch, material);
    // Cracks are too fine to see from afar, so what is damaged also darkens.
    const colour = damage > 0 ? mixColours(material.colour, SOOT, 0.5 * damage) : material.colour;
    let tint = tintByStress(colour, stress);
    if (Math.abs(stress) > CRITICAL_STRESS)
      batch.bar('line', ends[0], ends[1], 2.6 * thickness, WHITE, 0.6 + 0.3 * Math.sin(seconds * 12));
    if (struts.burnTicks[strut] > 0)
      tint = mixColours(tint, 0x3a1206, 0.45 + 0.2 * Math.sin(seconds * 17 + strut));

    const restMetres = struts.restLength[strut] / METRE;
    if (tick < struts.readyTick[strut]) {
      const built = 1 - (struts.readyTick[strut] - tick) / Math.max(material.buildTicks, 1);
      if (material.tensionOnly) drawStrut(batch, material, ends, tint, 0.4, restMetres);
      else batch.bar('scaffold', ...ends, 1.15 * thickness, tintByStress(BEIGE, stress));
      drawStrut(batch, material, [ends[0], lerpPoint(...ends, built)], tint);
    } else if (isStrutSwitchedOff(world, rules, strut)) {
      // An open door has slid back into its ends, and a dead shield is only its emitters.
      drawStrut(batch, material, [ends[0], lerpPoint(...ends, 0.2)], tint);
      drawStrut(batch, material, [lerpPoint(...ends, 0.8), ends[1]], tint);
      batch.bar('line', ...ends, 0.04, INK, 0.5);
    } else {
      drawStrut(batch, material, ends, tint, material.shield ? 0.8 : 1, restMetres);
      const stage = damageStageOf(1 - damage);
      if (material.tensionOnly) continue;
      if (stage > 0 && thickness > MIN_MARKED_PIXELS * batch.pixel)
        batch.bar(crackSpriteName(stage), ...ends, thickness);
      if (Math.abs(stress) > MARKED_STRESS) drawStrain(batch, ends, thickness, stress);
    }
  }
}

/** Arrows show which way a strut is strained. From afar, where arrows blur and outlines dull the tint, a line does. */
function drawStrain(batch: SpriteBatch, ends: readonly [Vec, Vec], thickness: number, stress: number) {
  if (thickness > MIN_MARKED_PIXELS * batch.pixel)
    batch.bar(stress < 0 ? 'squeezed' : 'stretched', ...ends, thickness);
  else batch.bar('line', ...ends, 1.3 * thickness, tintByStress(WHITE, stress));
}

export function drawJoints(batch: SpriteBatch, presentation: MatchPresentation): void {
  const { nodes } = presentation.world;
  const size = Math.max(0.33, 4.5 * batch.pixel);
  presentation.nodes.at.forEach((at, joint) => {
    if (!batch.mayShow(at)) return;
    if (nodes.foundation[joint] !== 0) batch.stamp('footing', pointAbove(at, -0.17), 0.62, 0.5, 0xb5b3ac);
    const team = presentation.world.teamOf(nodes.fort[joint]);
    batch.spot(JOINT_SPRITE_NAMES[team], at, size, TEAM_COLOURS[team]);
  });
}

/** Draws the struts' flames, repair icons and grace timers. */
export function drawStrutStatus(batch: SpriteBatch, presentation: MatchPresentation): void {
  const { world, rules, seconds } = presentation;
  const { struts, tick } = world;
  const middleOf = (strut: number) => lerpPoint(...presentation.strutEnds(strut), 0.5);
  for (let strut = 0; strut < struts.count; strut++) {
    if (struts.burnTicks[strut] > 0)
      drawFlames(batch, presentation.strutEnds(strut), seconds, struts.id[strut]);
    if (struts.repairTicks[strut] > 0) drawRepairIcon(batch, middleOf(strut), seconds);
  }
  for (const strut of topologyOf(world, rules).unbraced) {
    const left = (struts.graceEndTick[strut] - tick) / rules.physics.graceTicks;
    if (left > 0) drawPieTimer(batch, middleOf(strut), left, left < 0.25 ? BAD_RED : ACCENT);
  }
}

/** `arch` and `wave` use parabolas in place of sines, of which a blaze would need thousands in a frame. */
const arch = (part: number) => 4 * part * (1 - part);
function wave(turns: number) {
  const halves = 2 * (turns - Math.floor(turns));
  return halves < 1 ? arch(halves) : -arch(halves - 1);
}

/** Each tongue of flame starts on the strut, and thins as it climbs. */
function drawFlames(batch: SpriteBatch, ends: readonly [Vec, Vec], seconds: number, id: number) {
  if (!batch.mayShow(ends[0], ends[1])) return;
  batch.spot('glow', lerpPoint(...ends, 0.5), 2.4, 0xff8a2a, 0.4);
  const count = clamp(Math.round(1 / (TONGUES.pixelsApart * batch.pixel)), TONGUES.min, TONGUES.max);
  const tongues = [];
  for (let tongue = 0; tongue < count; tongue++) {
    const cycle = seconds * 1.7 + tongue * 0.382 + Math.abs(id % 7) / 7;
    const age = cycle - Math.floor(cycle);
    const height = arch(Math.sqrt(age));
    const { x, y } = lerpPoint(ends[0], ends[1], (tongue + 0.5) / count);
    tongues.push({
      x: x + 0.1 * wave(tongue * 0.64),
      y: y + 0.4 * age * age,
      width: (tongue % 2 ? -1 : 1) * height * (0.7 - 0.3 * age),
      height,
      lean: 0.2 * wave(seconds * 1.1 + tongue * 0.32),
    });
  }
  for (const { size, colour, minPixels } of FLAME_LAYERS) {
    if (size < minPixels * batch.pixel) break;
    for (const { x, y, width, height, lean } of tongues)
      batch.stamp('flame', { x, y: y + 0.3 * size * height }, size * width, size * height, colour, 1, lean);
  }
}
