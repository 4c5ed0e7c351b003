import { METRE, ONE } from '../fixed';
import { frameOf, materialOf, stressOf, type Material } from '../sim';
import { crackFrame, DAMAGE_STAGES, strutFrame, TIMER_STEPS, timerFrame } from './art/part-art';
import type { Brush } from './brush';
import { ACCENT, BAD, INK, mix, TEAM_COLOURS, tintByStress, WHITE } from './palette';
import type { Presentation } from './presentation';
import { along, distance, type Vec } from './space';

const ROPE_PIECES = 8;

export function thicknessOf({ tensionOnly, foreground, burnRate }: Material): number {
  return tensionOnly ? 0.1 : !foreground ? 0.17 : burnRate > 0 ? 0.24 : 0.3;
}

/** One strut of a material, real or ghost. A rope shorter than its `restMetres` sags. */
export function drawMember(
  brush: Brush,
  material: Material,
  [from, to]: readonly [Vec, Vec],
  tint: number,
  alpha = 1,
  restMetres = 0,
): void {
  if (!material.tensionOnly)
    return brush.bar(strutFrame(material), from, to, thicknessOf(material), tint, alpha);
  // A parabola of span s and sag d is about s + 8d²/3s long.
  const span = distance(from, to);
  const sag = Math.min(
    Math.sqrt((3 * Math.max(span, restMetres / 2) * Math.max(restMetres - span, 0)) / 8),
    restMetres / 2,
  );
  const pointAt = (piece: number) => {
    const part = piece / ROPE_PIECES;
    const { x, y } = along(from, to, part);
    return { x, y: y - 4 * sag * part * (1 - part) };
  };
  for (let piece = 0; piece < ROPE_PIECES; piece++) {
    brush.bar(strutFrame(material), pointAt(piece), pointAt(piece + 1), thicknessOf(material), tint, alpha);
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
    const stress = forecast?.get(struts.id[strut]) ?? stressOf(world, rules, strut) / ONE;
    let tint = tintByStress(material.colour, stress);
    if (struts.burnTicks[strut] > 0)
      tint = mix(tint, 0x3a1206, 0.45 + 0.2 * Math.sin(shown.seconds * 17 + strut));

    const restMetres = struts.restLength[strut] / METRE;
    if (tick < struts.readyTick[strut]) {
      const built = 1 - (struts.readyTick[strut] - tick) / Math.max(material.buildTicks, 1);
      drawMember(brush, material, ends, mix(tint, WHITE, 0.5), 0.45, restMetres);
      drawMember(brush, material, [ends[0], along(...ends, built)], tint);
    } else if (tick < struts.holeEndTick[strut]) {
      // An open door has slid back into its ends, and a dead shield is only its emitters.
      drawMember(brush, material, [ends[0], along(...ends, 0.2)], tint);
      drawMember(brush, material, [along(...ends, 0.8), ends[1]], tint);
      brush.bar('line', ...ends, 0.04, INK, 0.5);
    } else {
      drawMember(brush, material, ends, tint, material.shield ? 0.8 : 1, restMetres);
      const stage = Math.min(
        Math.ceil((0.97 - struts.hp[strut] / material.hitPoints) * DAMAGE_STAGES),
        DAMAGE_STAGES,
      );
      if (stage > 0 && !material.tensionOnly) brush.bar(crackFrame(stage), ...ends, thicknessOf(material));
    }
  }
}

export function drawJoints(brush: Brush, shown: Presentation): void {
  const { nodes } = shown.world;
  shown.nodes.at.forEach((at, node) => {
    if (nodes.foundation[node] !== 0)
      brush.stamp('footing', { x: at.x, y: at.y - 0.17 }, 0.62, 0.5, 0xb5b3ac);
    brush.spot('joint', at, 0.29, mix(TEAM_COLOURS[nodes.team[node]], WHITE, 0.25));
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
  for (const strut of frameOf(world, rules).unbraced) {
    const left = (struts.graceEndTick[strut] - tick) / rules.physics.graceTicks;
    if (left > 0) drawTimer(brush, along(...shown.strutEnds(strut), 0.5), left, left < 0.25 ? BAD : ACCENT);
  }
}

export function drawTimer(brush: Brush, at: Vec, part: number, colour: number): void {
  brush.spot(timerFrame(Math.min(Math.max(Math.ceil(part * TIMER_STEPS), 1), TIMER_STEPS)), at, 0.38, colour);
}

export function drawWrench(brush: Brush, at: Vec, seconds: number): void {
  brush.spot('wrench', at, 0.45, WHITE, 1, 0.5 * Math.sin(seconds * 9));
}

function drawFlames(brush: Brush, ends: readonly [Vec, Vec], seconds: number, id: number): void {
  brush.spot('glow', along(...ends, 0.5), 2.2, 0xff8a2a, 0.3);
  for (const part of [0.2, 0.5, 0.8]) {
    const phase = seconds * 11 + id * 1.7 + part * 20;
    const height = 0.68 + 0.16 * Math.sin(phase) + 0.08 * Math.sin(phase * 2.3);
    const { x, y } = along(...ends, part);
    const lean = 0.15 * Math.sin(phase * 0.7);
    brush.stamp('flame', { x, y: y + height * 0.35 }, 0.46, height, 0xff6a1e, 0.92, lean);
    brush.stamp('flame', { x, y: y + height * 0.18 }, 0.27, height * 0.58, 0xffdc5e, 1, lean);
  }
}
