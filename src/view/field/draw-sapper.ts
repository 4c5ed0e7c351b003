import { clamp, METRE, TICKS_PER_SECOND } from '../../fixed';
import { NO_ID, NO_ROW, rowWithId, type Player, type Team } from '../../sim';
import { SAPPER } from '../art/sapper-art';
import type { Brush } from '../brush';
import { Figure } from '../figure';
import { dark, TEAM_COLOURS, WHITE } from '../palette';
import type { Presentation } from '../presentation';
import { slopeAt } from '../space';

/** The radius of the body that the pictures are drawn for. */
const DRAWN_RADIUS_METRES = 0.42;
const HIP_HEIGHT = 40;
const FALL_SECONDS = 0.45;
const LYING_SECONDS = 4;

/** Angles are radians, and a positive one swings a limb back or leans the body forward. */
interface SapperPose {
  readonly lean: number;
  /** Hip and knee, of the far leg and then the near one. */
  readonly legs: readonly (readonly [number, number])[];
  /** The far arm, and the near one. */
  readonly arms: readonly [number, number];
  /** From upright in the near hand, if it is held at all. */
  readonly pick?: number;
  readonly isBareheaded?: boolean;
}

export function drawSapperFigure(hips: Figure, team: Team, pose: SapperPose): void {
  const { lean, legs, arms, pick, isBareheaded } = pose;
  const colour = TEAM_COLOURS[team];
  const trunk = hips.joint(0, 0, lean);
  const drawLeg = ([hip, knee]: readonly [number, number], tint: number) =>
    hips.joint(0, 0, hip).draw(SAPPER.thigh, tint).joint(0, 19, knee).draw(SAPPER.shin, tint);
  const drawArm = (turn: number, tint: number) =>
    trunk.joint(0, -25, turn).draw(SAPPER.sleeve, tint).joint(0, 23);

  drawArm(arms[0], dark(colour)).draw(SAPPER.hand);
  legs.forEach((leg, at) => drawLeg(leg, at + 1 < legs.length ? dark(WHITE) : WHITE));
  trunk.draw(SAPPER.pack).draw(SAPPER.coat, colour);
  const head = trunk.joint(1, -31, -0.4 * lean).draw(SAPPER.head);
  if (!isBareheaded) head.joint(0, -19, -0.08).draw(SAPPER.helmet, colour).draw(SAPPER.lamp);
  const hand = drawArm(arms[1], colour);
  if (pick !== undefined) hand.joint(0, 0, pick - arms[1]).draw(SAPPER.pick);
  hand.draw(SAPPER.hand);
}

export function scaleOfSapper({ rules }: Presentation): number {
  return rules.field.sapper.radius / METRE / DRAWN_RADIUS_METRES;
}

/** From 0 as a blow lands to 1 as the next does; undefined while it is not swinging. */
function swingOf({ world, rules, seconds }: Presentation, player: Player) {
  const { quarry, nextSwingTick } = world.sappers;
  const part = 1 - (nextSwingTick[player] + 1 - seconds * TICKS_PER_SECOND) / rules.field.sapper.swingTicks;
  // The blow that ends its quarry is followed through.
  if (quarry[player] === NO_ID && (part > 0.3 || nextSwingTick[player] === 0)) return undefined;
  return clamp(part, 0, 1);
}

/** The pick goes up slowly and comes down fast. Riders swing it too. */
export function withSwing(pose: SapperPose, shown: Presentation, player: Player): SapperPose {
  const part = swingOf(shown, player);
  if (part === undefined) return pose;
  const raised = part < 0.75 ? Math.sin((Math.PI / 2) * (part / 0.75)) ** 2 : 1 - ((part - 0.75) / 0.25) ** 2;
  const arm = -1.3 - 1.6 * raised;
  return { ...pose, lean: 0.4 - 0.6 * raised, arms: [arm + 0.2, arm], pick: 1.35 - 2.2 * raised };
}

function facingOfSapper(shown: Presentation, player: Player) {
  const { sappers, props } = shown.world;
  const [prop, enemy] = [props, sappers].map((table) => rowWithId(table, sappers.quarry[player]));
  const towards = enemy !== NO_ROW ? sappers.x[enemy] : prop !== NO_ROW ? props.x[prop] : sappers.x[player];
  return Math.sign(towards - sappers.x[player]) || sappers.facing[player];
}

export function drawWalker(brush: Brush, shown: Presentation, player: Player): void {
  const facing = facingOfSapper(shown, player);
  const gait = shown.gaits.of(shown.world.sappers.id[player]);
  const effort = Math.min(Math.abs(gait.velocity) / 2, 1);
  const phase = gait.phase * facing;
  const legs = [0, 1].map((leg) => {
    const step = phase + leg * Math.PI;
    const bend = effort * (0.25 + 1.1 * Math.max(Math.cos(step), 0));
    return [(1 - effort) * (0.32 * leg - 0.16) - effort * (0.2 + 0.75 * Math.sin(step)), bend] as const;
  });
  const breath = 0.03 * Math.sin(shown.seconds * 2.2 + player);
  const arms = [effort * 0.9 * Math.sin(phase), -0.7 + breath - 0.15 * effort * Math.sin(phase)] as const;
  const pose = withSwing({ lean: 0.2 * effort + breath, legs, arms, pick: 0.55 + 2 * breath }, shown, player);

  const stance = { facing, scale: scaleOfSapper(shown) };
  const feet = new Figure(brush, shown.sappers.at[player], stance);
  const hips = feet.joint(0, -HIP_HEIGHT + effort * (2 - 5 * Math.abs(Math.sin(phase))));
  drawSapperFigure(hips, shown.world.teamOfPlayer(player), pose);
  const part = swingOf(shown, player) ?? 1;
  if (part < 0.3)
    new Figure(brush, feet.place(14, -56), { ...stance, alpha: 0.8 * (1 - part / 0.3) }).draw(SAPPER.swoosh);
}

/** It topples backwards, lies a while and fades. All of it follows from the state, so a rollback undoes it. */
export function drawFallen(brush: Brush, shown: Presentation, player: Player): void {
  const { world, rules, seconds } = shown;
  const since =
    seconds - (world.sappers.returnTick[player] - rules.field.sapper.returnTicks) / TICKS_PER_SECOND;
  if (since > LYING_SECONDS) return;
  const fallen = clamp(since / FALL_SECONDS, 0, 1);
  const at = shown.sappers.at[player];
  const spot = new Figure(brush, at, {
    facing: world.sappers.facing[player],
    tilt: fallen * slopeAt(rules.map, at.x, 0.5),
    scale: scaleOfSapper(shown),
    alpha: Math.min(LYING_SECONDS - since, 1),
  });
  const kick = Math.sin(Math.PI * fallen);
  const hips = spot.joint(-40 * fallen, -HIP_HEIGHT + 24 * fallen - 40 * kick, -1.5 * fallen);
  const legs = [
    [-0.7 * fallen, 1.3 * fallen],
    [-kick, 0.2],
  ] as const;
  const arms = [-2.8 * fallen, -2 * kick] as const;
  drawSapperFigure(hips, world.teamOfPlayer(player), { lean: 0, legs, arms, isBareheaded: true });
}
