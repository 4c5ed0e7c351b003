import { clamp, METRE, ONE } from '../fixed';
import { isStrutSwitchedOff, materialOf, stressOf, topologyOf, type Material } from '../sim';
import { crackFrame, damageStageOf, JOINT_FRAMES, strutFrame } from './art/strut-art';
import type { Brush } from './brush';
import { drawTimer, drawWrench } from './draw-marks';
import { ACCENT, BAD, CANVAS, INK, mix, TEAM_COLOURS, tintByStress, WHITE } from './palette';
import type { Presentation } from './presentation';
import { above, along, distance, type Vec } from './space';

const ROPE_PIECES = 8;
/** However far off it is, the thinnest of rigid struts is drawn about this wide. */
const LEAST_PIXELS = 2;
/** From this stress on, a strut shows which way it is strained; and from the next, that it is about to go. */
const MARKED_STRESS = 0.45;
const CRITICAL_STRESS = 0.75;
const LEAST_MARKED_PIXELS = 5;
/** Of flame on a strut. Those that would be only a few pixels apart are left out. */
const TONGUES = { most: 6, fewest: 1, pixelsApart: 9 };
const FLAME_LAYERS = [
  { size: 0.85, colour: 0xf2541b, leastPixels: 0 },
  { size: 0.58, colour: 0xffa726, leastPixels: 0 },
  { size: 0.32, colour: 0xfff0a0, leastPixels: 6 },
] as const;
const SOOT = 0x2a1c18;

export function thicknessOf({ tensionOnly, foreground, burnRate }: Material): number {
  return tensionOnly ? 0.1 : !foreground ? 0.17 : burnRate > 0 ? 0.27 : 0.34;
}

function drawnThicknessOf({ pixel }: Brush, material: Material) {
  return thicknessOf(material) * Math.max((LEAST_PIXELS * pixel) / 0.17, 1);
}

/** One strut of a material, real or ghost. A rope shorter than its `restMetres` sags. */
export function drawMember(
  brush: Brush,
  material: Material,
  ends: readonly [Vec, Vec],
  tint: number,
  alpha = 1,
  restMetres = 0,
): void {
  const frame = strutFrame(material);
  const thickness = drawnThicknessOf(brush, material);
  if (!material.tensionOnly) return brush.bar(frame, ends[0], ends[1], thickness, tint, alpha);
  // A parabola of span s and sag d is about s + 8d²/3s long.
  const span = distance(...ends);
  const slack = Math.max(restMetres - span, 0);
  const sag = Math.min(Math.sqrt((3 * Math.max(span, restMetres / 2) * slack) / 8), restMetres / 2);
  const pointAt = (piece: number) => {
    const part = piece / ROPE_PIECES;
    return above(along(ends[0], ends[1], part), -4 * sag * part * (1 - part));
  };
  for (let piece = 0; piece < ROPE_PIECES; piece++) {
    brush.bar(frame, pointAt(piece), pointAt(piece + 1), thickness, tint, alpha);
  }
}

/** Draws the struts of one depth. `forecast` holds stresses, by id, to show in place of the present ones. */
export function drawStruts(
  brush: Brush,
  shown: Presentation,
  isForeground: boolean,
  forecast?: ReadonlyMap<number, number>,
): void {
  const { world, rules } = shown;
  const { struts, tick } = world;
  for (let strut = 0; strut < struts.count; strut++) {
    const material = materialOf(world, rules, strut);
    if (material.foreground !== isForeground) continue;
    const ends = shown.strutEnds(strut);
    // A rope may sag into view.
    if (!material.tensionOnly && !brush.mayShow(ends[0], ends[1])) continue;
    const stress = forecast?.get(struts.id[strut]) ?? stressOf(world, rules, strut) / ONE;
    const harm = 1 - struts.hp[strut] / material.hitPoints;
    const thickness = drawnThicknessOf(brush, material);
    // Cracks are too fine to see from afar, so what is damaged also darkens.
    let tint = tintByStress(harm > 0 ? mix(material.colour, SOOT, 0.5 * harm) : material.colour, stress);
    if (Math.abs(stress) > CRITICAL_STRESS)
      brush.bar('line', ends[0], ends[1], 2.6 * thickness, WHITE, 0.6 + 0.3 * Math.sin(shown.seconds * 12));
    if (struts.burnTicks[strut] > 0)
      tint = mix(tint, 0x3a1206, 0.45 + 0.2 * Math.sin(shown.seconds * 17 + strut));

    const restMetres = struts.restLength[strut] / METRE;
    if (tick < struts.readyTick[strut]) {
      const built = 1 - (struts.readyTick[strut] - tick) / Math.max(material.buildTicks, 1);
      if (material.tensionOnly) drawMember(brush, material, ends, tint, 0.4, restMetres);
      else brush.bar('scaffold', ...ends, 1.15 * thickness, tintByStress(CANVAS, stress));
      drawMember(brush, material, [ends[0], along(...ends, built)], tint);
    } else if (isStrutSwitchedOff(world, rules, strut)) {
      // An open door has slid back into its ends, and a dead shield is only its emitters.
      drawMember(brush, material, [ends[0], along(...ends, 0.2)], tint);
      drawMember(brush, material, [along(...ends, 0.8), ends[1]], tint);
      brush.bar('line', ...ends, 0.04, INK, 0.5);
    } else {
      drawMember(brush, material, ends, tint, material.shield ? 0.8 : 1, restMetres);
      const stage = damageStageOf(1 - harm);
      if (material.tensionOnly) continue;
      if (stage > 0 && thickness > LEAST_MARKED_PIXELS * brush.pixel)
        brush.bar(crackFrame(stage), ...ends, thickness);
      if (Math.abs(stress) > MARKED_STRESS) drawStrain(brush, ends, thickness, stress);
    }
  }
}

/** Close up, arrows say which way it is strained. From afar they would be a blur, and its outline would muddy its colour. */
function drawStrain(brush: Brush, ends: readonly [Vec, Vec], thickness: number, stress: number) {
  if (thickness > LEAST_MARKED_PIXELS * brush.pixel)
    brush.bar(stress < 0 ? 'squeezed' : 'stretched', ...ends, thickness);
  else brush.bar('line', ...ends, 1.3 * thickness, tintByStress(WHITE, stress));
}

export function drawJoints(brush: Brush, shown: Presentation): void {
  const { nodes } = shown.world;
  const size = Math.max(0.33, 4.5 * brush.pixel);
  shown.nodes.at.forEach((at, node) => {
    if (!brush.mayShow(at)) return;
    if (nodes.foundation[node] !== 0) brush.stamp('footing', above(at, -0.17), 0.62, 0.5, 0xb5b3ac);
    const team = shown.world.teamOf(nodes.fort[node]);
    brush.spot(JOINT_FRAMES[team], at, size, TEAM_COLOURS[team]);
  });
}

/** Flames, repairs and grace timers. */
export function drawStrutStates(brush: Brush, shown: Presentation): void {
  const { world, rules, seconds } = shown;
  const { struts, tick } = world;
  for (let strut = 0; strut < struts.count; strut++) {
    if (struts.burnTicks[strut] > 0) drawFlames(brush, shown.strutEnds(strut), seconds, struts.id[strut]);
    if (struts.repairTicks[strut] > 0) drawWrench(brush, along(...shown.strutEnds(strut), 0.5), seconds);
  }
  for (const strut of topologyOf(world, rules).unbraced) {
    const left = (struts.graceEndTick[strut] - tick) / rules.physics.graceTicks;
    if (left > 0) drawTimer(brush, along(...shown.strutEnds(strut), 0.5), left, left < 0.25 ? BAD : ACCENT);
  }
}

/** Parabolas in place of sines, of which a blaze would need thousands in a frame. */
const arch = (part: number) => 4 * part * (1 - part);
function wave(turns: number) {
  const halves = 2 * (turns - Math.floor(turns));
  return halves < 1 ? arch(halves) : -arch(halves - 1);
}

/** Each tongue is born on the strut, and climbs as it thins. */
function drawFlames(brush: Brush, ends: readonly [Vec, Vec], seconds: number, id: number) {
  if (!brush.mayShow(ends[0], ends[1])) return;
  brush.spot('glow', along(...ends, 0.5), 2.4, 0xff8a2a, 0.4);
  const count = clamp(Math.round(1 / (TONGUES.pixelsApart * brush.pixel)), TONGUES.fewest, TONGUES.most);
  const tongues = [];
  for (let tongue = 0; tongue < count; tongue++) {
    const cycle = seconds * 1.7 + tongue * 0.382 + Math.abs(id % 7) / 7;
    const age = cycle - Math.floor(cycle);
    const height = arch(Math.sqrt(age));
    const { x, y } = along(ends[0], ends[1], (tongue + 0.5) / count);
    tongues.push({
      x: x + 0.1 * wave(tongue * 0.64),
      y: y + 0.4 * age * age,
      width: (tongue % 2 ? -1 : 1) * height * (0.7 - 0.3 * age),
      height,
      lean: 0.2 * wave(seconds * 1.1 + tongue * 0.32),
    });
  }
  for (const { size, colour, leastPixels } of FLAME_LAYERS) {
    if (size < leastPixels * brush.pixel) break;
    for (const { x, y, width, height, lean } of tongues)
      brush.stamp('flame', { x, y: y + 0.3 * size * height }, size * width, size * height, colour, 1, lean);
  }
}
