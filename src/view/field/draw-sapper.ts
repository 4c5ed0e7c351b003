import { clamp, METRE, TICKS_PER_SECOND } from '../../fixed';
import { NO_ID, NO_ROW, rowWithId, type Player, type Rules, type Team } from '../../sim';
import { SAPPER_ART } from '../art/sapper-art';
import type { SpriteBatch } from '../sprite-batch';
import { SpriteNode } from '../sprite-node';
import { darken, TEAM_COLOURS, WHITE } from '../palette';
import type { MatchPresentation } from '../presentation';
import { groundTiltRadians } from '../space';

/** The sapper's radius that the sprites are drawn for. */
const DRAWN_RADIUS_METRES = 0.42;
const HIP_HEIGHT = 40;
const FALL_SECONDS = 0.45;
const LYING_SECONDS = 4;

/** Angles are radians, and a positive one swings a limb back or leans the body forward. */
interface SapperPose {
  readonly lean: number;
  /** The hip and knee angles of the far leg, and then of the near one. */
  readonly legs: readonly (readonly [number, number])[];
  /** The angles of the far arm and the near one. */
  readonly arms: readonly [number, number];
  /** The pick's angle from upright, in the near hand. If undefined, no pick is drawn. */
  readonly pick?: number;
  readonly isBareheaded?: boolean;
}

export function drawSapperFigure(hips: SpriteNode, team: Team, pose: SapperPose): void {
  const { lean, legs, arms, pick, isBareheaded } = pose;
  const colour = TEAM_COLOURS[team];
  const trunk = hips.child(0, 0, lean);
  const drawLeg = ([hip, knee]: readonly [number, number], tint: number) =>
    hips.child(0, 0, hip).draw(SAPPER_ART.thigh, tint).child(0, 19, knee).draw(SAPPER_ART.shin, tint);
  const drawArm = (turn: number, tint: number) =>
    trunk.child(0, -25, turn).draw(SAPPER_ART.sleeve, tint).child(0, 23);

  drawArm(arms[0], darken(colour)).draw(SAPPER_ART.hand);
  legs.forEach((leg, at) => drawLeg(leg, at + 1 < legs.length ? darken(WHITE) : WHITE));
  trunk.draw(SAPPER_ART.pack).draw(SAPPER_ART.coat, colour);
  const head = trunk.child(1, -31, -0.4 * lean).draw(SAPPER_ART.head);
  if (!isBareheaded) head.child(0, -19, -0.08).draw(SAPPER_ART.helmet, colour).draw(SAPPER_ART.lamp);
  const hand = drawArm(arms[1], colour);
  if (pick !== undefined) hand.child(0, 0, pick - arms[1]).draw(SAPPER_ART.pick);
  hand.draw(SAPPER_ART.hand);
}

export function sapperScale(rules: Rules): number {
  return rules.field.sapper.radius / METRE / DRAWN_RADIUS_METRES;
}

/** The pick's swing, from 0 as a blow lands to 1 as the next does. Undefined while the sapper is not swinging. */
function swingOf({ world, rules, seconds }: MatchPresentation, player: Player) {
  const { quarry, nextSwingTick } = world.sappers;
  const part = 1 - (nextSwingTick[player] + 1 - seconds * TICKS_PER_SECOND) / rules.field.sapper.swingTicks;
  // The blow that destroys the target is followed through.
  if (quarry[player] === NO_ID && (part > 0.3 || nextSwingTick[player] === 0)) return undefined;
  return clamp(part, 0, 1);
}

/** The pick goes up slowly and comes down fast. Riders swing it too. */
export function withPickSwing(pose: SapperPose, presentation: MatchPresentation, player: Player): SapperPose {
  const part = swingOf(presentation, player);
  if (part === undefined) return pose;
  const raised = part < 0.75 ? Math.sin((Math.PI / 2) * (part / 0.75)) ** 2 : 1 - ((part - 0.75) / 0.25) ** 2;
  const arm = -1.3 - 1.6 * raised;
  return { ...pose, lean: 0.4 - 0.6 * raised, arms: [arm + 0.2, arm], pick: 1.35 - 2.2 * raised };
}

function facingOfSapper(presentation: MatchPresentation, player: Player) {
  const { sappers, props } = presentation.world;
  const [prop, enemy] = [props, sappers].map((table) => rowWithId(table, sappers.quarry[player]));
  const towards = enemy !== NO_ROW ? sappers.x[enemy] : prop !== NO_ROW ? props.x[prop] : sappers.x[player];
  return Math.sign(towards - sappers.x[player]) || sappers.facing[player];
}

export function drawSapperOnFoot(batch: SpriteBatch, presentation: MatchPresentation, player: Player): void {
  const facing = facingOfSapper(presentation, player);
  const { world, rules, seconds } = presentation;
  const cycle = presentation.walkCycles.of(world.sappers.id[player]);
  const effort = Math.min(Math.abs(cycle.velocity) / 2, 1);
  const phase = cycle.phase * facing;
  const legs = [0, 1].map((leg) => {
    const step = phase + leg * Math.PI;
    const bend = effort * (0.25 + 1.1 * Math.max(Math.cos(step), 0));
    return [(1 - effort) * (0.32 * leg - 0.16) - effort * (0.2 + 0.75 * Math.sin(step)), bend] as const;
  });
  const breath = 0.03 * Math.sin(seconds * 2.2 + player);
  const arms = [effort * 0.9 * Math.sin(phase), -0.7 + breath - 0.15 * effort * Math.sin(phase)] as const;
  const pose = { lean: 0.2 * effort + breath, legs, arms, pick: 0.55 + 2 * breath };

  const nodePose = { facing, scale: sapperScale(rules) };
  const feet = new SpriteNode(batch, presentation.sappers.at[player], nodePose);
  const hips = feet.child(0, -HIP_HEIGHT + effort * (2 - 5 * Math.abs(Math.sin(phase))));
  drawSapperFigure(hips, world.teamOfPlayer(player), withPickSwing(pose, presentation, player));
  const part = swingOf(presentation, player) ?? 1;
  const alpha = 0.8 * (1 - part / 0.3);
  if (part < 0.3) new SpriteNode(batch, feet.point(14, -56), { ...nodePose, alpha }).draw(SAPPER_ART.swoosh);
}

/** A dead sapper topples, lies a while and fades. That follows from the state alone, so a rollback undoes it. */
export function drawDeadSapper(batch: SpriteBatch, presentation: MatchPresentation, player: Player): void {
  const { world, rules, seconds } = presentation;
  const since =
    seconds - (world.sappers.returnTick[player] - rules.field.sapper.returnTicks) / TICKS_PER_SECOND;
  if (since > LYING_SECONDS) return;
  const fallen = clamp(since / FALL_SECONDS, 0, 1);
  const at = presentation.sappers.at[player];
  const spot = new SpriteNode(batch, at, {
    facing: world.sappers.facing[player],
    tilt: fallen * groundTiltRadians(rules.map, at.x, 0.5),
    scale: sapperScale(rules),
    alpha: Math.min(LYING_SECONDS - since, 1),
  });
  const kick = Math.sin(Math.PI * fallen);
  const hips = spot.child(-40 * fallen, -HIP_HEIGHT + 24 * fallen - 40 * kick, -1.5 * fallen);
  const legs = [
    [-0.7 * fallen, 1.3 * fallen],
    [-kick, 0.2],
  ] as const;
  const arms = [-2.8 * fallen, -2 * kick] as const;
  drawSapperFigure(hips, world.teamOfPlayer(player), { lean: 0, legs, arms, isBareheaded: true });
}
